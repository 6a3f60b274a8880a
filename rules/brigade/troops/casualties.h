#pragma once

#include <string_view>

#include "rules/brigade/house_rules/house_rules.h"
#include "rules/table/state/resolution.h"

// B1: casualties, and the loss of a brigade.
namespace garrison::brigade {

int casualties_of(const Position& position, const pb::Part& brigade);
// Whether the brigade is at its arm's limit of casualties. A spent brigade routs, and is removed
// once its friends have tested.
bool is_spent(const Position& position, const HouseRules& house, const pb::Part& brigade);

void add_casualties(Resolution& resolution, PartId id, int casualties, std::string_view rule);
// Routs a brigade that has just become spent.
void break_spent_brigade(Resolution& resolution, PartId id);
// Takes a brigade off the table as destroyed. In the event, `why` follows the brigade's name.
void remove_brigade(Resolution& resolution, PartId id, std::string_view rule, std::string_view why);

}  // namespace garrison::brigade
