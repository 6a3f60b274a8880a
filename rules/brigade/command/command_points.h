#pragma once

#include <map>

#include "rules/brigade/command/generals.h"
#include "rules/table/rule_set/rule_set.h"

// B20, H9: the points that a general has for orders, which only his side knows.
namespace garrison::brigade {

// Rolls for each of the side's generals who has a brigade to order, as its move begins.
void give_command_points(Resolution& resolution, const HouseRules& house, Side side);

// Takes away the points that are left, and lets each of the side's generals move again.
void close_commands(Resolution& resolution, Side side);

// What an order costs each command.
using Costs = std::map<CommandId, int>;

// The cost of an order to one brigade; empty if it has no general.
Costs cost_of_order(const Position& position, const HouseRules& house, const pb::Part& brigade);

Result<> check_can_pay(const View& view, const Costs& costs);

// The order with its costs, which have been checked, and what it does to generals. The action
// refers to `house`.
Judgement under_command(const View& view, const HouseRules& house, Costs costs, Judgement order);

}  // namespace garrison::brigade
