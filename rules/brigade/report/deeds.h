#pragma once

#include "rules/game/report_terms.h"

namespace garrison::brigade {

Deed deed_of(const pb::Scenario& scenario, const pb::Event& event, const Pieces& before);

}  // namespace garrison::brigade
