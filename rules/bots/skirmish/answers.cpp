// The questions that interrupt a turn.
#include "rules/bots/skirmish/decisions.h"

namespace garrison::skirmish::bot {
namespace {

// A pursuit leads away from the exit.
pb::Order follow_up(const Appraisal& now) {
  pb::Order order;
  pb::FollowUp& going = *order.mutable_follow_up();
  for (const std::uint32_t id : now.turn().winners()) {
    if (now.turn().section() != 0 || !can_reach_exit(now, now.part(PartId{id})))
      going.add_parts(id);
  }
  return order;
}

}  // namespace

// Elsewhere the rules' first suggestion is the sound one: shoot at chargers and guard every
// opening, put fighters before shooters on a plan, and come in with all who can.
pb::Order answer(const Appraisal& now, Random& random) {
  if (now.view.status().phase() == pb::PHASE_FOLLOW_UP) return follow_up(now);
  return now.game.options(now.view, PartId::kNone, random).options(0).order();
}

}  // namespace garrison::skirmish::bot
