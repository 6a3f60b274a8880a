#include "server/report/svg_map.h"

#include <algorithm>

#include "rules/table/geometry/geometry.h"

// The SVG's units are the table's, but its y runs down the page, so every y is negated.
namespace garrison::server {
namespace {

// Letters are in proportion to the table, so that they come out the same size on the page.
int letter_height(const pb::Scenario& scenario) {
  return std::max(scenario.width(), scenario.depth()) / 56;
}

void add_rect(Markup& svg, const pb::Rect& rect, std::string_view kind) {
  svg.add(
      R"svg(<rect class="{}" x="{}" y="{}" width="{}" height="{}" transform="translate({} {}) rotate({})"/>)svg",
      kind, -rect.width() / 2, -rect.depth() / 2, rect.width(), rect.depth(), rect.centre().x(),
      -rect.centre().y(), rect.facing());
}

void add_text(Markup& svg, Point at, std::string_view kind, std::string_view text) {
  svg.add(R"(<text class="{}" x="{}" y="{}">{}</text>)", kind, at.x, -at.y, text);
}

std::string_view terrain_class(pb::Terrain::Kind kind) {
  if (kind == pb::Terrain::KIND_WOODS) return "woods";
  if (kind == pb::Terrain::KIND_WATER) return "water";
  return kind == pb::Terrain::KIND_ROAD ? "road" : "rough";
}

const pb::Unit& unit_of(const pb::Scenario& scenario, const pb::Part& part) {
  return with_id(scenario.units(), part.unit());
}

std::string caption_of(const pb::Scenario& scenario, const pb::Part& part) {
  const std::string count = part.models() > 1 ? fmt::format(" ×{}", part.models()) : "";
  return counter_of(scenario, unit_of(scenario, part)) + count +
         (report_terms(scenario).is_running(part) ? " !" : "");
}

void add_walls(Markup& svg, const pb::Scenario& scenario, const pb::Section& section,
               const State& state) {
  const auto& damage = state.get_or_blank<pb::Damage>(SectionId{section.id()});
  std::string kind = report_terms(scenario).is_roofless(section) ? "yard" : "house";
  for (const pb::Part& part : state.parts()) {
    if (part.section() == section.id()) kind = fmt::format("house held {}", class_of(part.side()));
  }
  if (damage.points_lost() > 0) kind += " damaged";
  add_rect(svg, section.shape(), damage.fallen() || section.plain() ? "rubble" : kind);
}

void add_openings(Markup& svg, const pb::Scenario& scenario, const State& state) {
  for (const pb::Opening& opening : scenario.openings()) {
    if (opening.passes() == pb::SIZE_UNSPECIFIED ||
        state.get_or_blank<pb::Damage>(SectionId{opening.section()}).fallen()) {
      continue;
    }
    const Rect gap{from_message(opening.at()), Length{70}, Length{22}, opening.facing()};
    add_rect(svg, to_message(gap), opening.kind() == pb::Opening::KIND_WINDOW ? "window" : "door");
  }
}

// Writes the section's name, and under that whoever is inside.
void add_caption(Markup& svg, const pb::Scenario& scenario, const pb::Section& section,
                 const State& state) {
  std::vector<const pb::Part*> inside;
  for (const pb::Part& part : state.parts()) {
    if (part.section() == section.id()) inside.push_back(&part);
  }
  const int leading = letter_height(scenario) * 6 / 5;
  Point at = from_message(section.shape().centre());
  at.y += leading * static_cast<int>(inside.size()) / 2;
  add_text(svg, at, "place", section.name());
  for (const pb::Part* part : inside) {
    at.y -= leading;
    add_text(svg, at, fmt::format("tag {}", class_of(part->side())), caption_of(scenario, *part));
  }
}

void add_march(Markup& svg, const pb::Event& event) {
  const pb::Route& route = event.has_entered() ? event.entered().route() : event.moved().route();
  if (route.points_size() < 2 || route.length() == 0) return;
  const bool flees = event.moved().manner() == pb::Moved::MANNER_RUN ||
                     event.moved().manner() == pb::Moved::MANNER_RETIRE;
  svg.add(R"(<polyline class="march {} {}" points=")", class_of(event.side()),
          flees ? "flight" : "");
  for (const pb::Point& point : route.points()) svg.add("{},{} ", point.x(), -point.y());
  svg.add(R"("/>)");
}

void add_troops(Markup& svg, const pb::Scenario& scenario, const pb::Part& part) {
  svg.add("<g><title>{}</title>", unit_of(scenario, part).name());
  add_rect(svg, part.footprint(), fmt::format("troops {}", class_of(part.side())));
  add_text(svg, from_message(part.footprint().centre()),
           fmt::format("tag {}", class_of(part.side())), caption_of(scenario, part));
  svg.add("</g>");
}

}  // namespace

Markup map_definitions(const pb::Scenario& scenario) {
  Markup svg;
  svg.add(R"(<svg width="0" height="0" aria-hidden="true"><defs><g id="ground">)");
  add_rect(svg,
           to_message(Rect{{scenario.width() / 2, scenario.depth() / 2},
                           Length{scenario.width()},
                           Length{scenario.depth()}}),
           "field");
  for (const bool roads : {false, true}) {
    for (const pb::Terrain& terrain : scenario.terrain()) {
      if ((terrain.kind() == pb::Terrain::KIND_ROAD) == roads)
        add_rect(svg, terrain.shape(), terrain_class(terrain.kind()));
    }
  }
  for (const pb::Army* army : {&scenario.red(), &scenario.blue()}) {
    if (army->has_exit()) add_rect(svg, army->exit().area(), "exit");
  }
  return svg.add("</g></defs></svg>\n");
}

Markup map_of(const pb::Scenario& scenario, const TurnHistory::Turn& turn, const Markup& overlay) {
  Markup svg;
  svg.add(
      R"(<svg class="map" role="img" aria-label="The table" viewBox="0 {} {} {}" font-size="{}"><use href="#ground"/>)",
      -scenario.depth(), scenario.width(), scenario.depth(), letter_height(scenario));
  for (const pb::Section& section : scenario.sections())
    add_walls(svg, scenario, section, turn.state);
  add_openings(svg, scenario, turn.state);
  for (const pb::Event& event : turn.events) {
    add_march(svg, event);
    if ((event.has_fought() || event.has_round_decided()) && event.has_at()) {
      svg.add(R"(<circle class="fight" cx="{}" cy="{}" r="{}"/>)", event.at().x(), -event.at().y(),
              3 * letter_height(scenario));
    }
  }
  svg.append(overlay);
  for (const pb::Section& section : scenario.sections())
    add_caption(svg, scenario, section, turn.state);
  for (const pb::Part& part : turn.state.parts()) {
    if (part.section() == 0) add_troops(svg, scenario, part);
  }
  return svg.add("</svg>\n");
}

std::string counter_of(const pb::Scenario& scenario, const pb::Unit& unit) {
  const auto place = std::ranges::count_if(scenario.units(), [&unit](const pb::Unit& other) {
    return other.side() == unit.side() && other.id() <= unit.id();
  });
  return fmt::format("{}{}", unit.side() == kRed ? 'R' : 'B', place);
}

std::string_view class_of(Side side) {
  return side == kPublic ? "" : name_of(role_of(side));
}

}  // namespace garrison::server
