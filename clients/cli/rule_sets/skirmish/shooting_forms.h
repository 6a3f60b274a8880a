#pragma once

#include <vector>

#include "clients/cli/orders/order_form.h"

namespace garrison::cli::skirmish {

// The typed order to shoot.
std::vector<OrderForm> shooting_forms();

}  // namespace garrison::cli::skirmish
