#pragma once

#include "rules/table/rule_set/rule_set.h"

// T8: both sides deploy at once, unseen.
namespace garrison {

// Sets the status to await the sides that have yet to deploy.
void await_deployment(Resolution& resolution, std::span<const Side> sides);

Judgement judge_deployment(const View& view, const RuleSet& rules, const pb::Deploy& order);

}  // namespace garrison
