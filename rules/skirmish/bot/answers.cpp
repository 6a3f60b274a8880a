#include "rules/skirmish/bot/answers.h"

#include <cstdint>

#include "rules/skirmish/bot/estimates/travel_times.h"

namespace garrison::skirmish::bot {

pb::Order follow_up(const Appraisal& appraisal) {
  pb::Order order;
  pb::FollowUp& going = *order.mutable_follow_up();
  for (const std::uint32_t id : appraisal.turn().winners()) {
    const pb::Part& part = appraisal.part(PartId{id});
    if (appraisal.turn().section() != 0 ||
        (!can_reach_exit(appraisal, part) && gap_held_by(appraisal, part) == SectionId::kNone)) {
      going.add_parts(id);
    }
  }
  return order;
}

pb::Order answer(const Game& game, const View& view, Random& random) {
  return game.options(view, PartId::kNone, random).options(0).order();
}

std::string_view reason_for(const View& view, const pb::Order& answer) {
  const auto& turn = view.get_or_blank<pb::SkirmishTurn>();
  if (answer.has_place_models()) return "It puts the best fighters where the enemy must come in.";
  if (answer.has_advance()) return "The more who come in at once, the sooner the room is won.";
  if (answer.has_follow_up()) {
    if (answer.follow_up().parts().empty()) return "They are of more use where they stand.";
    return turn.section() != 0 ? "A section scores only for troops who are in it."
                               : "Troops who are caught as they run cannot rally.";
  }
  const pb::React& reaction = answer.react();
  if (reaction.kind() == pb::React::KIND_FLEE)
    return "They are likely to lose more by standing than by running.";
  if (reaction.kind() == pb::React::KIND_STAND_AND_SHOOT)
    return "Each charger who is shot is one fewer to fight.";
  if (!turn.charge().target().has_section())
    return "Troops who run may be caught, and give up their ground.";
  return reaction.guards().empty()
             ? "Guards would be struck at, for little gain."
             : "Guards at an opening are hard to hit, and keep the enemy out.";
}

}  // namespace garrison::skirmish::bot
