#pragma once

#include <vector>

#include "clients/cli/orders/order_form.h"

namespace garrison::cli::skirmish {

// The typed orders that answer a charge, and that fight at and inside a section.
std::vector<OrderForm> assault_forms();

}  // namespace garrison::cli::skirmish
