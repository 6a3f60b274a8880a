#pragma once

#include <optional>
#include <span>

#include "rules/bots/skirmish/campaign.h"

// Each kind of decision has a file of its own. Whatever these return is legal.
namespace garrison::skirmish::bot {

// billets.cpp
pb::Order deploy(const Appraisal& now, Random& random);

// answers.cpp
pb::Order answer(const Appraisal& now, Random& random);

// charges.cpp
std::optional<pb::Order> next_charge(const Appraisal& now, std::span<const Errand> errands);

// marches.cpp
std::optional<pb::Order> next_march(const Appraisal& now, std::span<const Errand> errands);

// doorways.cpp: guarding openings, and getting through them.
std::optional<pb::Order> next_at_the_doors(const Appraisal& now);

// rooms.cpp: the ground plan.
std::optional<pb::Order> next_on_a_plan(const Appraisal& now, std::span<const Errand> errands);

}  // namespace garrison::skirmish::bot
