#include "rules/skirmish/phases/follow_up_order.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "base/text.h"
#include "rules/skirmish/actions/options.h"
#include "rules/skirmish/assault/assault_progress.h"
#include "rules/skirmish/assault/attackers.h"
#include "rules/skirmish/assault/fronts.h"
#include "rules/skirmish/dice/distributions.h"
#include "rules/skirmish/dice/odds_text.h"
#include "rules/skirmish/morale/flight.h"
#include "rules/skirmish/morale/pursuit.h"
#include "rules/skirmish/movement/parties.h"
#include "rules/skirmish/state/skirmish_position.h"
#include "rules/skirmish/state/skirmish_resolution.h"
#include "rules/skirmish/troops/groups.h"
#include "rules/skirmish/troops/unit_text.h"
#include "rules/table/dice/odds.h"
#include "rules/table/rule_set/rule_set.h"

namespace garrison::skirmish {
namespace {

std::vector<PartId> ids_in(const google::protobuf::RepeatedField<std::uint32_t>& ids) {
  std::vector<PartId> parts;
  for (const std::uint32_t id : ids) parts.push_back(PartId{id});
  return parts;
}

std::string names_of(const SkirmishPosition& position, const std::vector<PartId>& parts) {
  std::vector<std::string> names;
  names.reserve(parts.size());
  for (const PartId id : parts) names.push_back(position.name(position.part(id)));
  return listed(names);
}

// "Orcs and Troll pursue", but "Troll pursues".
std::string parts_do(const SkirmishPosition& position, const std::vector<PartId>& parts,
                     std::string_view verb) {
  if (parts.size() == 1) return unit_does(position, position.part(parts.front()), verb);
  return fmt::format("{} {}", names_of(position, parts), verb);
}

// The chance that a pursuer rolls as much as a part that flees.
double chance_of_catching(const SkirmishPosition& position, const pb::Part& pursuer,
                          const pb::Part& quarry) {
  const std::vector<double> chases =
      chances_of_total(flight_dice(position.profile(pursuer), position.house));
  const std::vector<double> flights =
      chances_of_total(flight_dice(position.profile(quarry), position.house));
  double chance = 0;
  double otherwise = 0;
  for (std::size_t flight = 0; flight < flights.size(); ++flight) {
    for (std::size_t chase = 0; chase < chases.size(); ++chase) {
      (chase >= flight ? chance : otherwise) += flights[flight] * chases[chase];
    }
  }
  return settled_chance(chance, otherwise > 0);
}

struct FollowUpAction final : SkirmishAction {
  std::vector<PartId> parts;

  void preview(const SkirmishView& view, pb::Preview& preview) const override {
    const SectionId section{view.turn().section()};
    if (parts.empty()) {
      preview.set_summary("Everyone stays where they are.");
    } else if (section != SectionId::kNone) {
      preview.set_summary(fmt::format("{} into {}, as far as there is room.",
                                      parts_do(view, parts, "move"), view.name(section)));
    } else {
      preview.set_summary(parts_do(view, parts, "pursue") + ".");
      for (const PartId id : parts) add_pursuit_odds(view, view.part(id), preview);
    }
  }

  void resolve(SkirmishResolution& resolution) const override {
    const pb::SkirmishTurn turn = resolution.turn();
    resolution.edit_turn().clear_section();
    resolution.edit_turn().clear_winners();
    resolution.edit_turn().clear_broken();
    if (turn.section() == 0) {
      pursue(resolution, ids_in(turn.broken()), parts);
    } else {
      move_in(resolution, SectionId{turn.section()});
    }
  }

 private:
  static void add_pursuit_odds(const SkirmishPosition& view, const pb::Part& pursuer,
                               pb::Preview& preview) {
    for (const auto& contact : pursuer.skirmish().contacts()) {
      const pb::Part& quarry = view.part(PartId{contact.part()});
      const double caught = chance_of_catching(view, pursuer, quarry);
      add_either_or(preview, fmt::format("{} after {}", view.name(pursuer), view.name(quarry)),
                    caught, "they catch them", "they fall short");
    }
  }

  void move_in(SkirmishResolution& resolution, SectionId section) const {
    const pb::Assault assault = resolution.get<pb::Assault>(section);
    end_assault(resolution, section);
    for (const PartId id : parts) {
      std::vector<Party> parties;
      for (const pb::Front& front : assault.fronts()) {
        parties.push_back(
            {opening_at(resolution, assault, front), models_in(front.attackers(), id)});
      }
      walk_in(resolution, id, parties);
    }
    tell_who_took(resolution, section, assault.attacker());
  }
};

}  // namespace

Judged judge(const SkirmishView& view, const pb::FollowUp& order) {
  FollowUpAction action;
  for (const std::uint32_t id : order.parts()) {
    if (std::ranges::count(view.turn().winners(), id) == 0) {
      return refuse("S20", "only {} can follow up", names_of(view, ids_in(view.turn().winners())));
    }
    if (std::ranges::count(action.parts, PartId{id}) == 0) action.parts.push_back(PartId{id});
  }
  return accept(std::move(action));
}

void suggest_following_up(const SkirmishView& view, pb::Options& options) {
  const pb::SkirmishTurn& turn = view.turn();
  const SectionId section{turn.section()};
  pb::Option& all = section != SectionId::kNone
                        ? propose(options, "Move into " + view.name(section), target_of(section))
                        : propose(options, "Pursue", target_of(PartId{turn.broken(0)}));
  *all.mutable_order()->mutable_follow_up()->mutable_parts() = turn.winners();
  for (const PartId id : ids_in(turn.winners())) {
    add_available(all, view.part(id), models_of(view.part(id)));
  }
  add_option(options, section != SectionId::kNone ? "Stay outside" : "Hold your ground")
      .mutable_follow_up();
}

}  // namespace garrison::skirmish
