#include "rules/scenario/reach_warnings.h"

#include <fmt/core.h>

#include <set>
#include <string>

#include "base/text.h"
#include "rules/table/deployment/suggestion.h"

namespace garrison {
namespace {

// Returns the sections that it warned of.
std::set<std::uint32_t> warn_of_objectives(Fields& file, const Game& game,
                                           const ReachLines& lines) {
  std::set<std::uint32_t> warned;
  for (const pb::Section& section : game.layout().scenario().sections()) {
    std::vector<std::string> shut_out;
    for (const Side side : kSides) {
      if (points_for(section, side) > 0 && !game.access().can_reach(side, id_of(section))) {
        shut_out.push_back(game.layout().name(side));
      }
    }
    if (shut_out.empty()) continue;
    warned.insert(section.id());
    file.warn_at(
        lines.sections.at(section.id() - 1),
        fmt::format("section \"{}\": it is worth points to {}, whose troops have no way in",
                    section.name(), listed(shut_out)));
  }
  return warned;
}

void warn_of_exit(Fields& file, const Game& game, Side side, const ReachLines& lines) {
  const pb::Army& army = game.layout().army(side);
  if (!army.has_exit() || game.access().can_reach(side, from_message(army.exit().area()))) return;
  file.warn_at(lines.exits[side], fmt::format("exit: no troops of {} can get to it", army.name()));
}

void warn_of_trapped_troops(Fields& file, const Game& game, Side side, const ReachLines& lines,
                            const std::set<std::uint32_t>& sections_warned_of) {
  Random random(0);
  const std::optional<pb::Deploy> deployment = suggest_deployment(
      game.view(game.opening(), role_of(side)), game.rules(), game.access(), random);
  if (!deployment) return;
  std::set<std::uint32_t> trapped;
  for (const pb::Placement& placement : deployment->placements()) {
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

void warn_of_what_cannot_be_reached(Fields& file, const Game& game, const ReachLines& lines) {
  const std::set<std::uint32_t> sections = warn_of_objectives(file, game, lines);
  for (const Side side : kSides) {
    warn_of_exit(file, game, side, lines);
    warn_of_trapped_troops(file, game, side, lines, sections);
  }
}

}  // namespace garrison
