#pragma once

#include "rules/game/report_terms.h"

namespace garrison::skirmish {

// What an event amounts to, in the terms of the report. `before` is the true state before its
// order.
Deed deed_of(const pb::Scenario& scenario, const pb::Event& event, const Pieces& before);

}  // namespace garrison::skirmish
