#pragma once

#include <cstdint>
#include <set>

#include "rules/game/game.h"
#include "rules/scenario/file/fields.h"
#include "rules/table/vocabulary.h"

// Checks that the things in a scenario fit together. Each check reports through the `Fields`
// of the thing just read.
namespace garrison {

void check_on_table(Fields& fields, const pb::Scenario& scenario, const Rect& area);
// Terrain may run off the table, as a road or river does.
void check_terrain(Fields& fields, const pb::Scenario& scenario, const Rect& shape);
// These two check the section or zone that was added last against the earlier ones.
// `misplaced` gathers the sections that a complaint has named, and no later one is blamed for them.
void check_last_section(Fields& fields, const pb::Scenario& scenario,
                        std::set<std::uint32_t>& misplaced);
void check_last_zone(Fields& fields, const pb::Scenario& scenario, Side side);
void check_deployment_sections(Fields& fields, const pb::Scenario& scenario, Side side);
// Checks the limit on pieces of water, and that both sides can deploy. The scenario must have
// nothing else wrong.
void check_game_can_start(Fields& file, const Game& game);

}  // namespace garrison
