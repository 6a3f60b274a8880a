#pragma once

#include "rules/scenario/fields.h"

// Checks that the things in a scenario fit together. Each complains through the table just read.
namespace garrison {

void check_on_table(Fields& fields, const pb::Scenario& scenario, const Rect& area);
// Terrain may run off the table, as a road or river does.
void check_terrain(Fields& fields, const pb::Scenario& scenario, const Rect& shape);
void check_last_section(Fields& fields, const pb::Scenario& scenario);
void check_last_zone(Fields& fields, const pb::Scenario& scenario, Side side);
void check_deployment_sections(Fields& fields, const pb::Scenario& scenario, Side side);
// For a scenario with nothing else wrong: both sides must be able to deploy.
void check_playable(Fields& file, const pb::Scenario& scenario);

}  // namespace garrison
