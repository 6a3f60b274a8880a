#pragma once

#include <string>

#include "rules/table/marches/march_rules.h"

// T17: the order to march troops on, and its suggestion.
namespace garrison {

Judgement judge_arrival(const View& view, const MarchRules& rules, const pb::Arrive& order);

// Offers to march on all the troops that are due and have room, if any have.
void offer_arrival(const View& view, const MarchRules& rules, pb::Options& options);

// What ending the phase does to the troops that are still due, as a sentence that starts with a
// space; empty if there are none.
std::string arrivals_remark(const View& view);

// Marches on as suggested the troops that the side has left off. Those with no room wait.
void bring_on_the_rest(Resolution& resolution, const MarchRules& rules, Side side);

}  // namespace garrison
