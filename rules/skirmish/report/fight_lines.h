#pragma once

#include <span>
#include <vector>

#include "rules/game/report_terms.h"

// The odds and dice of stored events.
namespace garrison::skirmish {

std::vector<FightLine> fight_lines_of(const pb::Scenario& scenario,
                                      std::span<const pb::Event* const> events);
std::vector<Trial> trials_in(const pb::Event& event);

}  // namespace garrison::skirmish
