#pragma once

#include <string_view>

#include "clients/cli/orders/order_form.h"

namespace garrison::cli {

// T19. A rule set gives the usage, which lists `with GENERAL` if it has generals.
OrderForm together_form(std::string_view usage, LandmarksOf landmarks_of);

}  // namespace garrison::cli
