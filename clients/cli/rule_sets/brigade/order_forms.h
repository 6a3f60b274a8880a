#pragma once

#include <vector>

#include "clients/cli/orders/order_form.h"

namespace garrison::cli::brigade {

// Every order of the brigade rules, as it is typed.
std::vector<OrderForm> order_forms(LandmarksOf landmarks_of);

}  // namespace garrison::cli::brigade
