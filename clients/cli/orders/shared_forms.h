#pragma once

#include <string_view>
#include <vector>

#include "clients/cli/orders/order_form.h"

// The typed forms of the orders that every rule set has.
namespace garrison::cli {

// A rule set gives the usage of these two, which lists the clauses that its rules have a use for.
// The usage of `deploy` begins with an empty line, since the verb may stand alone.
OrderForm deploy_form(std::string_view usage);
OrderForm move_form(std::string_view usage, LandmarksOf landmarks_of);

OrderForm arrive_form();
OrderForm end_form();
OrderForm concede_form();

}  // namespace garrison::cli
