#pragma once

#include <functional>

#include "rules/game/report_terms.h"
#include "server/report/maps/canvas.h"

// What every map has: the ground and the buildings.
namespace garrison::server {

// The part of the table round what is of interest, in a shape that suits a page.
Bounds window_round(const pb::Scenario& scenario, Bounds interest, Length margin);
Bounds whole_table(const pb::Scenario& scenario);

void draw_ground(MapCanvas& canvas, const pb::Scenario& scenario);

// A section's paint when nobody is shown in it.
Paint bare_paint(const ReportTerms& terms, const Pieces& state, const pb::Section& section);
Paint held_paint(Side side);
void draw_sections(MapCanvas& canvas, const pb::Scenario& scenario, const Pieces& state,
                   const std::function<Paint(const pb::Section&)>& paint_of);

// With `labels_below`, it leaves room under the name for that many labels of troops.
void label_section(MapCanvas& canvas, const pb::Section& section, std::size_t labels_below = 0);
void label_ground(MapCanvas& canvas, const pb::Scenario& scenario);

// The table with no troops. `overlay` draws on it, under the labels.
Drawing bare_map(const pb::Scenario& scenario, const std::function<void(MapCanvas&)>& overlay);

}  // namespace garrison::server
