#include "server/report/maps/troop_labels.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/unicode.h"
#include "server/report/maps/palette.h"

namespace garrison::server {
namespace {

// The first word of all of a side's units, if they share it: "Austrian ". Colour says as much.
std::string shared_start_of(const pb::Scenario& scenario, Side side) {
  std::string start;
  int units = 0;
  for (const pb::Unit& unit : scenario.units()) {
    if (unit.side() != side) continue;
    if (units++ == 0) start = unit.name().substr(0, unit.name().find(' ') + 1);
    if (!unit.name().starts_with(start) || unit.name() == start) return "";
  }
  return units > 1 ? start : "";
}

std::string tag_of(const pb::Scenario& scenario, const pb::Unit& unit) {
  const auto place = std::ranges::count_if(scenario.units(), [&unit](const pb::Unit& other) {
    return other.side() == unit.side() && other.id() <= unit.id();
  });
  return fmt::format("{}{}", unit.side() == kRed ? 'R' : 'B', place);
}

}  // namespace

TroopLabels::TroopLabels(const TurnHistory& history, MapCanvas& canvas)
    : history_(history),
      canvas_(canvas),
      shared_start_{shared_start_of(history.scenario, kRed),
                    shared_start_of(history.scenario, kBlue)} {}

void TroopLabels::add(const Troops& troops) {
  constexpr std::size_t kLongestName = 22;
  constexpr double kUnderTheName = 9;
  constexpr double kReach = 150;
  if (!canvas_.shows(troops.place)) return;
  const pb::Unit& unit = history_.unit(troops.unit);
  const std::string name = unit.name().substr(shared_start_[unit.side()].size());
  const std::string tag = tag_of(history_.scenario, unit);
  const auto style = troops.unseen ? Lettering::Style::kUnseenTroops : Lettering::Style::kTroops;
  MapCanvas::Label label{.subject = troops.place, .reach = kReach};
  if (troops.inside) label.inside = kUnderTheName;
  if (decode_utf8(name).size() <= kLongestName)
    label.wordings.push_back({name + troops.remark, style, unit.side()});
  if (name.size() > tag.size()) label.wordings.push_back({tag + troops.remark, style, unit.side()});
  const std::optional<std::size_t> used = canvas_.label(label);
  if (used && label.wordings[*used].words != name + troops.remark) tags_used_[troops.unit] = tag;
}

std::string TroopLabels::count_of(UnitId unit, int models) const {
  return history_.unit(unit).models() > 1 ? fmt::format(" ×{}", models) : "";
}

Text TroopLabels::key() const {
  std::vector<Text> entries;
  for (const auto& [id, tag] : tags_used_) {
    const pb::Unit& unit = history_.unit(id);
    entries.push_back(
        phrase("{} is {}", {Text(tag, Text::Style::kStrong, unit.side()), unit.name()}));
  }
  Text key;
  add_sentence(key, list_of(entries, entries.size()));
  return key;
}

void draw_troops_in_the_open(MapCanvas& canvas, const ReportTerms& terms, const Pieces& state) {
  for (const pb::Part& part : state.parts()) {
    if (part.section() != 0) continue;
    const Rect footprint = from_message(part.footprint());
    const std::string_view colour = palette::of(part.side());
    canvas.rect(footprint, terms.is_running(part) ? Paint{"#fff", colour, 1.5, "3 2"}
                                                  : Paint{colour, "#fff", 0.75});
    canvas.keep_labels_off(footprint);
  }
}

}  // namespace garrison::server
