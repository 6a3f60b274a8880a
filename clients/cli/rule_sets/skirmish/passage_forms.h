#pragma once

#include <vector>

#include "clients/cli/orders/order_form.h"

namespace garrison::cli::skirmish {

// The typed orders that go into, out of and through buildings.
std::vector<OrderForm> passage_forms();

}  // namespace garrison::cli::skirmish
