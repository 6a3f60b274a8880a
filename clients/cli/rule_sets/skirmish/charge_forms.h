#pragma once

#include <vector>

#include "clients/cli/orders/order_form.h"

namespace garrison::cli::skirmish {

// The typed orders that charge troops or walls, and that follow up a win.
std::vector<OrderForm> charge_forms();

}  // namespace garrison::cli::skirmish
