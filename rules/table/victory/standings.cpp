#include "rules/table/victory/standings.h"

#include "rules/table/sight/sightings.h"
#include "rules/table/victory/scoring.h"

namespace garrison {
namespace {

using Standing = Standings::Standing;

// `models` counts only those in the section that the view shows.
pb::Points::Hold hold_on(const View& view, SectionId section, const BySide<int>& models,
                         Side side) {
  if (models[side] > 0) return pb::Points::HOLD_HELD;
  if (!view.stands(section) || view.is_over() || may_know(view.role(), side))
    return pb::Points::HOLD_NOT_HELD;
  if (is_seen_held(view, section, side)) return pb::Points::HOLD_SEEN_HELD;
  return models[enemy_of(side)] > 0 ? pb::Points::HOLD_NOT_HELD : pb::Points::HOLD_UNKNOWN;
}

// A section counts for a side that was last seen to hold it alone.
BySide<Standing> standings_in(const View& view, const RuleSet& rules, const pb::Section& section) {
  const BySide<int> models = models_holding(view, rules, section);
  BySide<Standing> standings;
  for (const Side side : kSides) standings[side].hold = hold_on(view, id_of(section), models, side);
  for (const Side side : kSides) {
    Standing& own = standings[side];
    const pb::Points::Hold enemy = standings[enemy_of(side)].hold;
    const bool seen = own.hold == pb::Points::HOLD_SEEN_HELD && models[enemy_of(side)] == 0;
    const bool doubted = enemy == pb::Points::HOLD_SEEN_HELD;
    own.most = points_for(section, side);
    own.points = !doubted && (seen || holds(side, models, view.layout().house())) ? own.most : 0;
    own.unsure =
        own.hold == pb::Points::HOLD_HELD ? doubted : own.hold != pb::Points::HOLD_NOT_HELD;
  }
  return standings;
}

BySide<Standing> standings_in(const View& view, const RuleSet& rules,
                              const pb::Objective& objective) {
  const BySide<int> models = models_holding(view, rules, objective);
  BySide<Standing> standings;
  for (const Side side : kSides) {
    const int most = points_for(objective, side);
    standings[side] = {
        .points = holds(side, models, view.layout().house()) ? most : 0,
        .most = most,
        .hold = models[side] > 0 ? pb::Points::HOLD_HELD : pb::Points::HOLD_NOT_HELD};
  }
  return standings;
}

pb::Points::Standing standing_message(const Standing& standing) {
  pb::Points::Standing message;
  message.set_points(standing.points);
  message.set_most(standing.most);
  message.set_unsure(standing.unsure);
  message.set_hold(standing.hold);
  return message;
}

}  // namespace

Standings::Standings(const View& view, const RuleSet& rules) {
  using Kind = pb::Points::Source;
  const pb::Scenario& scenario = view.layout().scenario();
  for (const pb::Section& section : scenario.sections()) {
    if (section.red_points() + section.blue_points() > 0)
      sources_.push_back({Kind::kSection, section.id(), standings_in(view, rules, section)});
  }
  for (const pb::Objective& objective : scenario.objectives())
    sources_.push_back({Kind::kObjective, objective.id(), standings_in(view, rules, objective)});
  BySide<Standing> exits;
  for (const pb::Unit& unit : scenario.units()) {
    add(Kind::kUnit, unit.id(), enemy_of(unit.side())) = {points_for_losses(view, rules, unit),
                                                          static_cast<int>(unit.points())};
    exits[unit.side()].points += points_for_exit(view, unit);
    exits[unit.side()].most += static_cast<int>(view.layout().army(unit.side()).exit().points());
  }
  for (const Side side : kSides) {
    if (view.layout().army(side).has_exit()) add(Kind::kExit, side, side) = exits[side];
  }
  std::uint32_t awards = 0;
  for (const pb::Adjustments::Award& award : view.get_or_blank<pb::Adjustments>().awards())
    add(Kind::kAward, ++awards, award.side()) = {award.points(), award.points()};

  const pb::Outcome& outcome = view.get_or_blank<pb::Status>().outcome();
  for (const Side side : kSides) {
    Standing& total = totals_[side];
    for (const Source& source : sources_) {
      const Standing& standing = source.standings[side];
      total.points += standing.points;
      total.most += standing.most;
      total.unsure |= standing.unsure && standing.most > 0;
    }
    // An old match keeps the score that it ended with.
    if (outcome.has_red()) total.points = (side == kRed ? outcome.red() : outcome.blue()).total();
  }
}

Standings::Standing& Standings::add(pb::Points::Source::KindCase kind, std::uint32_t id,
                                    Side side) {
  return sources_.emplace_back(Source{kind, id}).standings[side];
}

pb::Points Standings::since(const Standings& earlier) const {
  using Kind = pb::Points::Source;
  pb::Points points;
  *points.mutable_red() = standing_message(totals_.red);
  *points.mutable_blue() = standing_message(totals_.blue);
  for (std::size_t index = 0; index < sources_.size(); ++index) {
    const auto& [kind, id, standings] = sources_[index];
    if (index < earlier.sources_.size() && earlier.sources_[index].standings == standings) continue;
    pb::Points::Source& source = *points.add_sources();
    if (kind == Kind::kSection) source.set_section(id);
    if (kind == Kind::kObjective) source.set_objective(id);
    if (kind == Kind::kUnit) source.set_unit(id);
    if (kind == Kind::kExit) source.set_exit(static_cast<Side>(id));
    if (kind == Kind::kAward) source.set_award(id);
    *source.mutable_red() = standing_message(standings.red);
    *source.mutable_blue() = standing_message(standings.blue);
  }
  return points;
}

}  // namespace garrison
