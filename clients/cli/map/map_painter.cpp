#include "clients/cli/map/map_painter.h"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>
#include <utility>

#include "clients/cli/display/beliefs.h"
#include "clients/cli/display/labels.h"
#include "clients/cli/map/ground_painter.h"
#include "clients/cli/map/rampart_painter.h"
#include "clients/cli/map/symbols.h"
#include "clients/cli/match/view_queries.h"
#include "rules/game/report_terms.h"
#include "rules/registry/rule_sets.h"
#include "server/report/history/stretches.h"

namespace garrison::cli {
namespace {

constexpr int kLeastNameColumns = 4;

// 0 for north, 1 for east.
int nearest_quarter(int bearing) {
  return normal_angle(bearing + 45) / 90;
}

// A box is clearer than a slope so slight that it would hardly show.
bool is_upright(const pb::Section& section) {
  constexpr int kSlight = 12;
  return normal_angle(section.shape().facing() + kSlight) % 90 <= 2 * kSlight;
}

// Unlike `Line::wrapped`, this never breaks a word, so a line may come out too long.
Text wrapped_between_words(const std::string& words, int columns) {
  Text lines(1);
  std::istringstream stream(words);
  for (std::string word; stream >> word;) {
    if (!lines.back().empty() && lines.back().width() + 1 + Line(word).width() > columns)
      lines.emplace_back();
    lines.back().join(" ", word);
  }
  return lines;
}

// What to write inside a section, and whether that includes its tag.
std::pair<Text, bool> title_of(const pb::Section& section, Size room) {
  if (room.rows <= 0) return {{}, false};
  const Line name(section.name());
  const bool has_wide_characters = std::cmp_not_equal(name.width(), name.glyphs().size());
  if (room.columns < kLeastNameColumns || has_wide_characters) return {{tag_of(section)}, true};
  Text lines = wrapped_between_words(tag_of(section) + " " + section.name(), room.columns);
  const bool has_tag = std::ssize(lines) <= room.rows;
  if (!has_tag) lines = wrapped_between_words(section.name(), room.columns);
  if (std::ssize(lines) > room.rows) lines = {name};
  for (Line& line : lines) line = line.cut_to(room.columns);
  return {lines, has_tag};
}

// Paints one layer over another, from the ground up.
class MapPainter {
 public:
  MapPainter(const View& view, const Presentation& presentation, const Highlights& highlights,
             const Projection& projection)
      : view_(view),
        layout_(view.layout()),
        presentation_(presentation),
        terms_(rule_set_named(layout_.scenario().rules())->make_report_terms(layout_.scenario())),
        highlights_(highlights),
        projection_(projection),
        canvas_(projection.size()) {
    for (const pb::Part& part : view.parts()) {
      if (!is_redeployed(part)) parts_.push_back(&part);
    }
    for (const pb::Part& part : highlights.preview.parts()) {
      if (view.status().phase() == pb::PHASE_DEPLOYMENT) parts_.push_back(&part);
    }
  }

  Canvas paint() && {
    paint_ground(view_, projection_, canvas_);
    const std::vector<Marker> markers = presentation_.markers(view_);
    for (const Marker& marker : markers) paint_reach_of(marker);
    paint_reach();
    const auto& sections = layout_.scenario().sections();
    for (const pb::Section& section : sections) clear_floor(section);
    const auto& ramparts = layout_.scenario().ramparts();
    for (const pb::Rampart& rampart : ramparts)
      paint_rampart(view_, presentation_, rampart, projection_, canvas_);
    for (const pb::Section& section : sections) paint_walls(section);
    paint_routes();
    for (const pb::Part* part : parts_) paint_footprint(*part);
    for (const WallMark& mark : presentation_.wall_marks(view_)) paint_wall_mark(mark);
    for (const pb::Section& section : sections)
      section.rampart() != 0 ? number_on_line(section) : label_section(section);
    for (const pb::Section& section : sections) {
      if (section.rampart() != 0)
        label_beside(section, pb::FACE_REAR, manning(section), projection_, canvas_);
    }
    for (const pb::Part* part : parts_) label_troops(*part);
    for (const pb::Rampart& rampart : ramparts) {
      label_beside(server::section_to_name(layout_.scenario(), rampart), pb::FACE_FRONT,
                   {rampart.name()}, projection_, canvas_);
    }
    for (const Marker& marker : markers)
      canvas_.label(projection_.cell_of(marker.at), marker.label);
    return std::move(canvas_);
  }

 private:
  [[nodiscard]] bool is_redeployed(const pb::Part& part) const {
    return view_.status().phase() == pb::PHASE_DEPLOYMENT && !highlights_.preview.parts().empty() &&
           highlights_.preview.parts(0).side() == part.side();
  }

  void paint_reach_of(const Marker& marker) {
    constexpr int kDegreesBetweenDots = 10;
    const pb::Part* chosen = view_.find<pb::Part>(PartId{highlights_.options.part()});
    if (chosen == nullptr || layout_.unit(unit_of(*chosen)).command() != raw(marker.command))
      return;
    for (int way = 0; way < 360; way += kDegreesBetweenDots)
      canvas_.put(projection_.cell_of(step(marker.at, way, marker.reach)),
                  symbols::kCommandReach.glyph);
  }

  void paint_reach() {
    for (const pb::Polygon& polygon : highlights_.options.reach()) {
      for (const Cell cell : projection_.cells_in(from_message(polygon.corners()))) {
        if (canvas_.is_blank(cell)) canvas_.put(cell, symbols::kReach.glyph);
      }
    }
  }

  void clear_floor(const pb::Section& section) {
    Glyph floor;
    if (section.plain()) floor = symbols::kRough.glyph;
    if (has_fallen(view_, id_of(section)))
      floor = (section.rampart() != 0 ? symbols::kBreach : symbols::kRubble).glyph;
    paint_rect(from_message(section.shape()), floor, projection_, canvas_);
  }

  // The corner cells of a nearly upright section's walls, or of the least box round any other.
  [[nodiscard]] std::pair<Cell, Cell> box_of(const pb::Section& section) const {
    Rect shape = from_message(section.shape());
    if (is_upright(section)) shape.facing = nearest_quarter(shape.facing) * 90;
    const Bounds bounds = Shape(shape).bounds();
    const Cell first = projection_.cell_of({bounds.low.x, bounds.high.y});
    const Cell last = projection_.cell_of({bounds.high.x, bounds.low.y});
    return {first, {std::max(last.column, first.column + 1), std::max(last.row, first.row + 1)}};
  }

  void paint_walls(const pb::Section& section) {
    if (has_fallen(view_, id_of(section)) || section.rampart() != 0) return;
    const std::span<const Point> corners = layout_.shape(id_of(section)).corners();
    if (const auto covering = presentation_.remarks_on_section(view_, section).walls) {
      paint_outline(corners, *covering, projection_, canvas_);
      return;
    }
    Style style = section.plain() || terms_->is_roofless(section) ? Style::kFaint : Style::kPlain;
    if (view_.get_or_blank<pb::Damage>(id_of(section)).points_lost() > 0) style = Style::kWarning;
    if (is_upright(section)) {
      const auto [first, last] = box_of(section);
      canvas_.box(first, last, style);
      return;
    }
    Point from = corners.back();
    for (const Point to : corners) {
      for (const Cell dot : cells_between(projection_.dot_of(from), projection_.dot_of(to))) {
        canvas_.plot(dot, style);
      }
      from = to;
    }
  }

  void paint_routes() {
    for (const pb::Route& route : highlights_.preview.routes())
      paint_line(from_message(route.points()), symbols::kRoute.glyph, projection_, canvas_);
  }

  // The mark's cell is on the wall as drawn, and clear of the corners.
  [[nodiscard]] Cell cell_of(const WallMark& mark) const {
    const Cell cell = projection_.cell_of(mark.at);
    const pb::Section& section = layout_.section(mark.section);
    if (section.rampart() != 0) return cell_on_rampart(section, mark.at, projection_);
    if (!is_upright(section)) return cell;
    const auto [first, last] = box_of(section);
    const auto between = [](int at, int low, int high) {
      return std::max(std::min(at, high - 1), low + 1);
    };
    const int wall = nearest_quarter(mark.facing);
    if (wall % 2 == 0)
      return {between(cell.column, first.column, last.column), wall == 0 ? first.row : last.row};
    return {wall == 1 ? last.column : first.column, between(cell.row, first.row, last.row)};
  }

  void paint_wall_mark(const WallMark& mark) {
    const Cell cell = mark.is_outside ? cell_toward(cell_of(mark), mark.facing) : cell_of(mark);
    if (mark.has_priority || !canvas_.is_pinned(cell)) canvas_.pin(cell, mark.glyph);
  }

  void paint_footprint(const pb::Part& part) {
    if (part.section() != 0) return;
    paint_rect(from_message(part.footprint()),
               {part.side() == kRed ? U'▓' : U'▒', style_of(part.side())}, projection_, canvas_);
  }

  [[nodiscard]] Line counter(const pb::Part& part, std::string_view suffix) const {
    const bool is_real = view_.find<pb::Part>(PartId{part.id()}) == &part;
    const std::string tag = is_real ? tag_of(view_, part) : tag_of(layout_, UnitId{part.unit()});
    const bool chosen = is_real && part.id() == highlights_.options.part();
    return Line().add(tag + std::string(suffix),
                      chosen ? Style::kChosen : counter_style(part.side()));
  }

  // "⚑r4" for each leader who is with the part.
  [[nodiscard]] Line leaders_with(const pb::Part& part) const {
    Line leaders;
    for (const pb::Part* other : parts_) {
      if (other->host() == part.id())
        leaders.append(Line(symbols::kLeader.glyph)).append(counter(*other, ""));
    }
    return leaders;
  }

  void label_troops(const pb::Part& part) {
    if (!takes_up_ground(part)) return;
    const std::string_view suffix =
        presentation_.has_facing(part) ? arrow(part.footprint().facing()) : "";
    Line label = counter(part, presentation_.counter_mark(layout_.unit(unit_of(part)), part) +
                                   std::string(terms_->is_running(part) ? "!" : suffix));
    label.append(presentation_.remarks_on_part(view_, part).marks).append(leaders_with(part));
    canvas_.label(projection_.cell_of(from_message(part.footprint().centre())), label);
  }

  // The troops' tag, with their leaders' and their number if there is room for them.
  [[nodiscard]] Line occupant(const pb::Part& part, int columns) const {
    const Line leaders = leaders_with(part);
    Line counted = counter(part, fmt::format("×{}", part.models())).append(leaders);
    if (presentation_.counts_models && counted.width() <= columns) return counted;
    Line line = counter(part, "");
    const bool has_room = leaders.empty() || line.width() + leaders.width() <= columns;
    return line.append(has_room ? leaders : Line(symbols::kLeader.glyph));
  }

  // Who is inside, as far as the view knows.
  [[nodiscard]] Text occupants(const pb::Section& section, int columns) const {
    Text lines;
    for (const pb::Part* part : parts_) {
      if (part->section() == section.id() && part->host() == 0)
        lines.push_back(occupant(*part, columns));
    }
    const Line guess = lines.empty() ? supposed_in(view_, section) : Line();
    if (!guess.empty()) lines.push_back(guess);
    return lines;
  }

  [[nodiscard]] Line damage_mark(const pb::Section& section) const {
    const auto& damage = view_.get_or_blank<pb::Damage>(id_of(section));
    if (damage.points_lost() == 0 || damage.fallen()) return {};
    return Line(symbols::kDamage.glyph).add(std::to_string(damage.points_lost()), Style::kWarning);
  }

  void number_on_line(const pb::Section& section) {
    canvas_.label(projection_.cell_of(from_message(section.shape().centre())),
                  Line(std::to_string(server::number_on_rampart(layout_.scenario(), section)))
                      .append(presentation_.remarks_on_section(view_, section).marks));
  }

  // What is written behind a rampart's section, no wider than the section is drawn.
  [[nodiscard]] Text manning(const pb::Section& section) const {
    const auto [first, last] = box_of(section);
    const bool runs_across = nearest_quarter(section.shape().facing()) % 2 == 0;
    Text lines = occupants(section, last.column - first.column - (runs_across ? 1 : 0));
    if (const Line damage = damage_mark(section); !damage.empty()) lines.push_back(damage);
    return lines;
  }

  void label_section(const pb::Section& section) {
    const auto [first, last] = box_of(section);
    Size inside{last.column - first.column - 1, last.row - first.row - 1};
    if (!is_upright(section)) inside.columns = inside.columns * 2 / 3;
    const Text troops = occupants(section, inside.columns);
    const int spare_rows = inside.rows - static_cast<int>(troops.size());

    auto [lines, has_tag] = title_of(section, {inside.columns, spare_rows});
    if (!has_tag) canvas_.label({first.column + 2, first.row}, tag_of(section));
    canvas_.label(
        {last.column - 1, last.row},
        damage_mark(section).append(presentation_.remarks_on_section(view_, section).marks));
    append(lines, troops);
    Cell cell{(first.column + last.column + 1) / 2,
              first.row + 1 + std::max(inside.rows - static_cast<int>(lines.size()), 0) / 2};
    for (const Line& line : lines) {
      canvas_.label(cell, line);
      ++cell.row;
    }
  }

  const View& view_;
  const Layout& layout_;
  const Presentation& presentation_;
  std::unique_ptr<const ReportTerms> terms_;
  const Highlights& highlights_;
  const Projection& projection_;
  Canvas canvas_;
  std::vector<const pb::Part*> parts_;
};

}  // namespace

Canvas paint_map(const View& view, const Presentation& presentation, const Highlights& highlights,
                 const Projection& projection) {
  return MapPainter(view, presentation, highlights, projection).paint();
}

}  // namespace garrison::cli
