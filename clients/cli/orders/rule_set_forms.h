#pragma once

#include <vector>

#include "clients/cli/orders/forms.h"

namespace garrison::cli {

// Both rule sets: deploying and moving; ending a phase and conceding.
std::vector<OrderForm> marching_forms(bool skirmish);
std::vector<OrderForm> closing_forms();

std::vector<OrderForm> brigade_forms();

std::vector<OrderForm> skirmish_forms();
// The skirmish orders for the fighting at and inside a section.
std::vector<OrderForm> assault_forms();

}  // namespace garrison::cli
