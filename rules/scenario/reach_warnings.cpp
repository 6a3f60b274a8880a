#include "rules/scenario/reach_warnings.h"

#include <fmt/core.h>

#include <set>
#include <string>

#include "base/text.h"
#include "rules/table/arrivals/entries.h"
#include "rules/table/deployment/partial_deployment.h"
#include "rules/table/state/timetable.h"

namespace garrison {
namespace {

// `place` is a section or an objective, and `reached` tells whether a side can get to it. Returns
// whether it warned.
template <typename Place, typename Test>
bool warn_if_shut_out(Fields& file, const Layout& layout, const Place& place, int line,
                      std::string_view what, const Test& reached) {
  std::vector<std::string> shut_out;
  for (const Side side : kSides) {
    if (points_for(place, side) > 0 && !reached(side)) shut_out.push_back(layout.name(side));
  }
  if (shut_out.empty()) return false;
  file.warn_at(line, fmt::format("{} \"{}\": it is worth points to {}, whose troops have no way in",
                                 what, place.name(), listed(shut_out)));
  return true;
}

// Returns the sections that it warned of.
std::set<std::uint32_t> warn_of_objectives(Fields& file, const Layout& layout, const Access& access,
                                           const ReachLines& lines) {
  std::set<std::uint32_t> warned;
  for (const pb::Section& section : layout.scenario().sections()) {
    const auto reached = [&](Side side) { return access.can_reach(side, id_of(section)); };
    if (warn_if_shut_out(file, layout, section, lines.sections.at(section.id() - 1), "section",
                         reached))
      warned.insert(section.id());
  }
  for (const pb::Objective& objective : layout.scenario().objectives()) {
    const auto reached = [&](Side side) {
      return access.can_reach(side, from_message(objective.shape()));
    };
    warn_if_shut_out(file, layout, objective, lines.objectives.at(objective.id() - 1), "objective",
                     reached);
  }
  return warned;
}

void warn_of_exit(Fields& file, const pb::Army& army, const Access& access, Side side,
                  const ReachLines& lines) {
  if (!army.has_exit() || access.can_reach(side, from_message(army.exit().area()))) return;
  file.warn_at(lines.exits[side], fmt::format("exit: no troops of {} can get to it", army.name()));
}

void warn_of_blocked_entries(Fields& file, const Game& game, Side side, const ReachLines& lines) {
  const View view = game.view(game.opening(), role_of(side));
  const PartialDeployment nothing(view, game.rules());
  for (const pb::Reinforcement& each : timetable_of(view, side).reinforcements()) {
    for (const std::uint32_t unit : each.units()) {
      pb::Placement placement;
      placement.set_unit(unit);
      placement.set_models(game.layout().unit(UnitId{unit}).models());
      if (!entry_places(view, side, each, nothing.footprint_of(placement), {}, 1).empty()) continue;
      file.warn_at(
          lines.units.at(unit - 1),
          fmt::format("unit \"{}\": water or a building blocks its entry, so it will be late",
                      game.layout().name(UnitId{unit})));
    }
  }
}

void warn_of_trapped_troops(Fields& file, const Game& game, const pb::Deploy& deployment,
                            const ReachLines& lines,
                            const std::set<std::uint32_t>& sections_warned_of) {
  std::set<std::uint32_t> trapped;
  for (const pb::Placement& placement : deployment.placements()) {
    if (!game.access().has_way_out(placement) &&
        !sections_warned_of.contains(placement.section())) {
      trapped.insert(placement.unit());
    }
  }
  for (const std::uint32_t unit : trapped) {
    file.warn_at(lines.units.at(unit - 1),
                 fmt::format("unit \"{}\": there is room to deploy it only where it cannot get out",
                             game.layout().name(UnitId{unit})));
  }
}

}  // namespace

void warn_of_what_cannot_be_reached(Fields& file, const Game& game,
                                    const BySide<pb::Deploy>& deployments,
                                    const ReachLines& lines) {
  const State opening = game.opening();
  std::optional<Access> with_timetables;
  if (!opening.all<pb::Timetable>().empty()) {
    with_timetables.emplace(
        game.layout(), game.rules(),
        BySide<pb::Timetable>{timetable_of(opening, kRed), timetable_of(opening, kBlue)});
  }
  const Access& access = with_timetables ? *with_timetables : game.access();
  const std::set<std::uint32_t> sections = warn_of_objectives(file, game.layout(), access, lines);
  for (const Side side : kSides) {
    warn_of_exit(file, game.layout().army(side), access, side, lines);
    warn_of_trapped_troops(file, game, deployments[side], lines, sections);
    warn_of_blocked_entries(file, game, side, lines);
  }
}

}  // namespace garrison
