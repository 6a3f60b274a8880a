#include "clients/cli/rule_sets/skirmish/ground_plan.h"

#include <fmt/core.h>

#include <algorithm>

#include "clients/cli/display/labels.h"
#include "clients/cli/map/symbols.h"
#include "clients/cli/match/view_queries.h"
#include "clients/cli/rule_sets/skirmish/openings.h"
#include "clients/cli/rule_sets/skirmish/pieces.h"
#include "clients/cli/rule_sets/skirmish/remarks.h"
#include "clients/cli/text/canvas.h"
#include "rules/table/geometry/geometry_text.h"

namespace garrison::cli::skirmish {
namespace {

constexpr int kSquareColumns = 4;
// The top left corner of the walls, leaving room for the names of rows and columns.
constexpr Cell kPlanCorner{.column = 3, .row = 1};
constexpr int kLeastListColumns = 36;

// The section on whose plan the order is played; none for any other order.
SectionId plan_of(const pb::Order& order) {
  return SectionId{order.has_advance() ? order.advance().section()
                                       : order.place_models().section()};
}

Cell cell_of(const pb::Square& square) {
  return {kPlanCorner.column + 2 + square.column() * kSquareColumns,
          kPlanCorner.row + 1 + square.row()};
}

// The square inside an opening, and the wall that it is in, as seen from one of its sections.
std::pair<pb::Square, pb::Face> threshold(const pb::Opening& opening, SectionId section) {
  if (opening.section() == raw(section)) return {opening.square(), opening.face()};
  return {opening.far_square(), opening.far_face()};
}

Cell wall_cell(const pb::Opening& opening, SectionId section, Cell far_corner) {
  const auto [square, face] = threshold(opening, section);
  const Cell inside = cell_of(square);
  if (face == pb::FACE_FRONT) return {inside.column, kPlanCorner.row};
  if (face == pb::FACE_REAR) return {inside.column, far_corner.row};
  return {face == pb::FACE_LEFT ? kPlanCorner.column : far_corner.column, inside.row};
}

void draw_on(Canvas& canvas, const pb::Square& square, Line mark) {
  Cell cell = cell_of(square);
  for (const Glyph glyph : mark.pad_to(kSquareColumns - 1).glyphs())
    canvas.put({cell.column++, cell.row}, glyph);
}

void draw_proposed(Canvas& canvas, const Layout& layout, const pb::Square& square, UnitId unit) {
  draw_on(canvas, square, Line(tag_of(layout, unit) + "+", Style::kChosen));
}

void draw_step(Canvas& canvas, const View& view, const pb::Plan& plan,
               const pb::Advance::Step& step) {
  const pb::Part* arriving = view.find<pb::Part>(PartId{step.arrival().part()});
  UnitId unit{arriving != nullptr ? arriving->unit() : 0};
  for (const pb::PlanModel& model : plan.models()) {
    if (step.has_from() && cell_of(model.square()) == cell_of(step.from()))
      unit = UnitId{model.unit()};
  }
  if (!view.layout().has(unit)) return;
  if (step.has_from()) draw_on(canvas, step.from(), {"○", Style::kFaint});
  if (step.has_to()) draw_proposed(canvas, view.layout(), step.to(), unit);
}

bool is_leader(const View& view, const pb::PlanModel& model) {
  return view.layout().unit(UnitId{model.unit()}).skirmish().leader();
}

void draw_models(Canvas& canvas, const View& view, SectionId section, const pb::Option& proposed) {
  const pb::Assault* assault = assault_on(view, section);
  const pb::Plan plan = assault != nullptr ? assault->plan() : pb::Plan{};
  for (const pb::PlanModel& model : plan.models()) {
    Line mark(tag_of(view.layout(), UnitId{model.unit()}), counter_style(model.side()));
    if (is_leader(view, model) && mark.width() < kSquareColumns - 1)
      mark.append(Line(symbols::kLeader.glyph));
    draw_on(canvas, model.square(), mark);
  }
  if (plan_of(proposed.order()) != section) return;
  for (const pb::Square& square : proposed.leeway().keep_off()) {
    canvas.put(cell_of(square), {U'×', Style::kFaint});
  }
  for (const pb::PlaceModels::Spot& spot : proposed.order().place_models().spots()) {
    draw_proposed(canvas, view.layout(), spot.square(), UnitId{spot.unit()});
  }
  for (const pb::Advance::Step& step : proposed.order().advance().steps()) {
    draw_step(canvas, view, plan, step);
  }
}

Text draw_floor(const View& view, const pb::Section& section, const pb::Option& proposed) {
  const pb::SkirmishSection& floor = section.skirmish();
  const Cell far_corner{kPlanCorner.column + 1 + floor.columns() * kSquareColumns,
                        kPlanCorner.row + 1 + floor.rows()};
  Canvas canvas({far_corner.column + 1, far_corner.row + 1});
  canvas.box(kPlanCorner, far_corner, Style::kPlain);
  pb::Square square;
  for (square.set_row(0); square.row() < floor.rows(); square.set_row(square.row() + 1)) {
    for (int column = 0; column < floor.columns(); ++column) {
      square.set_column(column);
      const Cell cell = cell_of(square);
      const std::string name = square_tag(square);
      const std::size_t digits = name.find_first_of("123456789");
      canvas.put(cell, {U'·', Style::kFaint});
      canvas.write({cell.column, 0}, {name.substr(0, digits), Style::kFaint});
      canvas.write({0, cell.row}, {fmt::format("{:>2}", name.substr(digits)), Style::kFaint});
    }
  }
  // Where two openings share a square, the way in is drawn last.
  for (const bool lets_in : {false, true}) {
    for (const std::uint32_t id : floor.openings()) {
      const pb::Opening& opening = opening_of(view.layout(), id);
      const bool is_way_in = opening.passes() != pb::SIZE_UNSPECIFIED || has_ladder(view, opening);
      if (is_way_in != lets_in || is_idle_place(view, opening)) continue;
      canvas.put(wall_cell(opening, id_of(section), far_corner), glyph_of(view, opening));
    }
  }
  draw_models(canvas, view, id_of(section), proposed);
  return canvas.text();
}

Line group_label(const Layout& layout, std::uint32_t models, std::uint32_t unit,
                 std::string_view doing) {
  return {fmt::format("{} {} {}", models, tag_of(layout, UnitId{unit}), doing),
          style_of(layout.unit(UnitId{unit}).side())};
}

// The troops seen at an opening or, with an `opening` of 0, on the parapet.
Line troops_at(const View& view, SectionId section, std::uint32_t opening) {
  Line troops;
  for (const pb::Shooters& seen : view.all<pb::Shooters>()) {
    if (seen.section() != raw(section) || seen.opening() != opening) continue;
    troops.join(", ", group_label(view.layout(), seen.models(), seen.unit(), "in view"));
  }
  const pb::Assault* assault = assault_on(view, section);
  if (assault == nullptr) return troops;
  for (const pb::Front& front : assault->fronts()) {
    if (front.opening() != opening) continue;
    for (const pb::Group& group : front.attackers()) {
      troops.join(", ", group_label(view.layout(), group.models(), group.unit(), "attacking"));
    }
    for (const pb::Group& group : front.guards()) {
      troops.join(", ", group_label(view.layout(), group.models(), group.unit(), "guarding"));
    }
  }
  return troops;
}

Line remarks_on(const View& view, const pb::Opening& opening, SectionId section) {
  Line remarks;
  if (opening.kind() == pb::Opening::KIND_GATEWAY) remarks.add(state_of_gate(view, opening));
  if (const pb::Barrier* barrier = barrier_in(view, opening)) {
    remarks.join(", ", {fmt::format("T{}, damage {} of {}", opening.barred().toughness(),
                                    barrier->points_lost(), opening.barred().damage_points()),
                        style_of(barrier->owner())});
  }
  if (is_on_fire(view, opening)) remarks.join(", ", {"on fire", Style::kWarning});
  if (has_ladder(view, opening)) remarks.join(", ", "a ladder");
  if (opening.leads_to() != 0 && view.layout().section(section).rampart() != 0) {
    const SectionId beyond{opening.section() == raw(section) ? opening.leads_to()
                                                             : opening.section()};
    remarks.join(", ",
                 has_fallen(view, beyond) ? "to the breach" : "to " + view.layout().name(beyond));
  }
  if (opening.passes() > pb::SIZE_MAN) {
    remarks.join(", ", "fits " + enum_words(pb::Size_Name(opening.passes())));
  }
  return remarks.join(", ", troops_at(view, section, opening.id()));
}

Text list_openings(const View& view, const pb::Section& section, int columns) {
  std::vector<Row> rows;
  std::vector<std::string> places;
  for (const std::uint32_t id : section.skirmish().openings()) {
    const pb::Opening& opening = opening_of(view.layout(), id);
    if (opening.kind() == pb::Opening::KIND_PARAPET) places.push_back(opening_tag(opening));
    if (is_idle_place(view, opening)) continue;
    const auto [square, face] = threshold(opening, id_of(section));
    const int bearing = from_message(section.shape()).outward(face);
    rows.push_back({Line(glyph_of(view, opening))
                        .add(fmt::format(" {} {}", opening_tag(opening), opening.name())),
                    {fmt::format("{} {}", square_tag(square), arrow(bearing)), Style::kFaint},
                    remarks_on(view, opening, id_of(section))});
  }
  Line parapet("  parapet");
  if (!places.empty()) parapet.add(", " + places.front());
  if (places.size() > 1) parapet.add("–" + places.back());
  if (section.skirmish().parapet())
    rows.push_back({parapet, "", troops_at(view, id_of(section), 0)});
  return in_columns(rows, columns);
}

Line heading_of(const View& view, const pb::Section& section) {
  const pb::SkirmishSection& floor = section.skirmish();
  const pb::Structure& structure = floor.structure();
  Line heading(tag_of(section) + " " + section.name(), Style::kBold);
  heading.add(fmt::format(": room for {}, {}, T{}, damage {} of {}; {} at the top",
                          floor.capacity(), structure.name(), structure.toughness(),
                          view.get_or_blank<pb::Damage>(id_of(section)).points_lost(),
                          structure.damage_points(), compass_point(section.shape().facing())));
  if (section.rampart() != 0) heading.add(", which is outside");
  heading.join("; ", remarks_on_section(view, section).words);
  const pb::Assault* assault = assault_on(view, id_of(section));
  if (assault != nullptr && assault->won())
    heading.add("; openings won", style_of(assault->attacker()));
  return heading;
}

}  // namespace

std::string square_tag(const pb::Square& square) {
  return fmt::format("{}{}", letters(square.column()), square.row() + 1);
}

Text draw_ground_plan(const View& view, SectionId section, int columns,
                      const pb::Option& proposed) {
  const pb::Section& building = view.layout().section(section);
  if (building.plain()) return {building.name() + " is only difficult ground."};
  if (has_fallen(view, section))
    return {building.name() + (building.rampart() != 0 ? " is breached." : " is rubble.")};

  Text text = heading_of(view, building).wrapped(columns);
  const Text floor = draw_floor(view, building, proposed);
  const int spare = columns - width_of(floor) - 3;
  if (spare >= kLeastListColumns) {
    Text list{""};
    append(list, list_openings(view, building, spare));
    append(text, side_by_side(floor, list, 3));
  } else {
    append(text, floor);
    append(text, list_openings(view, building, columns));
  }
  const pb::Assault* assault = assault_on(view, section);
  if (assault != nullptr &&
      std::ranges::any_of(assault->plan().models(),
                          [&](const pb::PlanModel& model) { return is_leader(view, model); }))
    text.push_back(Line(symbols::kLeader.glyph).add(" leader", Style::kFaint));
  if (plan_of(proposed.order()) == section) {
    text.emplace_back(proposed.order().has_advance() ? "+ as proposed  ○ would be left"
                                                     : "+ as proposed  × keep off",
                      Style::kFaint);
  }
  return text;
}

std::optional<Text> draw_proposed_plan(const View& view, const pb::Option& proposed, int columns) {
  const SectionId section = plan_of(proposed.order());
  if (section == SectionId::kNone) return std::nullopt;
  return draw_ground_plan(view, section, columns, proposed);
}

Text draw_plans_in_play(const View& view, Size room) {
  Text text;
  for (const pb::Assault& assault : view.all<pb::Assault>()) {
    if (!assault.has_plan()) continue;
    const Text plan = draw_ground_plan(view, SectionId{assault.section()}, room.columns);
    if (static_cast<int>(text.size() + plan.size()) <= room.rows) append(text, plan);
  }
  return text;
}

}  // namespace garrison::cli::skirmish
