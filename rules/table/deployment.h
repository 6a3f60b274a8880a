#pragma once

#include "rules/table/rule_set.h"

// T8: both sides deploy at once, unseen.
namespace garrison {

// Who has yet to deploy.
void await_deployment(Play& play, std::span<const Side> sides);

Judgement judge_deployment(const View& view, const RuleSet& rules, const pb::Deploy& order);
// Nothing if the roster cannot be fitted into the side's zones.
std::optional<pb::Deploy> suggest_deployment(const View& view, const RuleSet& rules,
                                             Random& random);

}  // namespace garrison
