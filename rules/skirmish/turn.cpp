#include "rules/skirmish/turn.h"

#include <vector>

#include "rules/skirmish/assault.h"
#include "rules/skirmish/batter.h"
#include "rules/skirmish/choices.h"
#include "rules/skirmish/fight.h"
#include "rules/skirmish/nerve.h"
#include "rules/skirmish/shooters.h"
#include "rules/table/victory.h"

namespace garrison::skirmish {
namespace {

using Turn = pb::SkirmishTurn;

// Changes only the parts that need it, so that the rest are not copied.
template <typename Test, typename Change>
void change_parts(Battle& battle, Test needs_it, Change change) {
  std::vector<PartId> ids;
  for (const pb::Part& part : battle.board.parts()) {
    if (needs_it(part.skirmish())) ids.push_back(id_of(part));
  }
  for (const PartId id : ids) change(battle.state(id));
}

void forget_phase(Battle& battle) {
  change_parts(
      battle,
      [](const pb::SkirmishPart& part) { return part.shot_down() > 0 || part.panic_tested(); },
      [](pb::SkirmishPart& part) {
        part.clear_shot_down();
        part.clear_panic_tested();
      });
}

void forget_turn(Battle& battle) {
  forget_phase(battle);
  change_parts(
      battle, [](const pb::SkirmishPart& part) { return part.has_counts() || part.move_over(); },
      [](pb::SkirmishPart& part) {
        part.clear_counts();
        part.clear_left_sections();
        part.clear_spent();
        part.clear_move_over();
        part.clear_charged();
      });
  for (const SectionId section : assaulted_sections(battle)) {
    pb::Assault& assault = battle.edit_assault(section);
    assault.clear_charged_units();
    if (!assault.has_plan()) continue;
    for (pb::PlanModel& model : *assault.mutable_plan()->mutable_models()) {
      model.clear_moved();
      model.clear_charged();
    }
  }
  battle.edit_turn().Clear();
}

bool has_choice_now(const Battle& battle) {
  const View onlooker = battle.play.view(pb::ROLE_SPECTATOR);
  return offers_choice({onlooker, battle.house}, battle.mover(), phase_of(battle.turn().stage()));
}

void announce_phase(Battle& battle) {
  const pb::Phase phase = phase_of(battle.turn().stage());
  battle.play.begin_phase(battle.board.status().turn(), battle.mover(), phase,
                          {"S3", battle.mover()},
                          fmt::format("{}: {}.", battle.name(battle.mover()), name_of(phase)));
}

void begin_turn(Battle& battle, Go go) {
  forget_turn(battle);
  battle.play.begin_phase(go.turn, go.side, pb::PHASE_RALLY, {"S3", go.side},
                          fmt::format("Turn {} of {}: {}.", go.turn,
                                      battle.table.scenario().turns(), battle.name(go.side)));
  duck_back(battle, go.side);
  rally(battle, go.side);
  battle.edit_turn().set_stage(Turn::STAGE_CHARGES);
}

void begin_combat(Battle& battle) {
  list_combats(battle);
  if (battle.turn().combats().empty() && batterers_of(battle, battle.mover()).empty()) return;
  announce_phase(battle);
  batter(battle, battle.mover());
}

// Returns whether it now awaits the side's orders. A phase that nobody is asked about is not
// announced either.
bool await_orders(Battle& battle) {
  if (!has_choice_now(battle)) return false;
  const pb::Phase phase = phase_of(battle.turn().stage());
  if (battle.board.status().phase() != phase) announce_phase(battle);
  if (phase == pb::PHASE_CHARGES) battle.await(battle.mover(), phase, "declare charges");
  if (phase == pb::PHASE_MOVEMENT) battle.await(battle.mover(), phase, "move");
  if (phase == pb::PHASE_SHOOTING) battle.await(battle.mover(), phase, "shoot");
  return true;
}

}  // namespace

pb::Phase phase_of(Turn::Stage stage) {
  if (stage == Turn::STAGE_CHARGES) return pb::PHASE_CHARGES;
  if (stage == Turn::STAGE_MOVEMENT) return pb::PHASE_MOVEMENT;
  return stage == Turn::STAGE_SHOOTING ? pb::PHASE_SHOOTING : pb::PHASE_COMBAT;
}

std::string_view name_of(pb::Phase phase) {
  if (phase == pb::PHASE_CHARGES) return "charges";
  if (phase == pb::PHASE_MOVEMENT) return "movement";
  return phase == pb::PHASE_SHOOTING ? "shooting" : "combat";
}

void begin_battle(Battle& battle, const RuleSet& rules) {
  for (const pb::Opening& opening : battle.table.scenario().openings()) {
    if (!opening.has_barred()) continue;
    pb::Barrier& barrier = battle.play.edit<pb::Barrier>(OpeningId{opening.id()});
    barrier.set_opening(opening.id());
    barrier.set_owner(opening.owner());
  }
  begin_turn(battle, {1, battle.table.scenario().first()});
  show_machines(battle);
  carry_on(battle, rules);
}

void end_phase(Battle& battle, const RuleSet& rules) {
  const Turn::Stage stage = battle.turn().stage();
  if (stage == Turn::STAGE_COMBAT) {
    if (const std::optional<Go> go = next_go(battle.play, rules)) begin_turn(battle, *go);
    return;
  }
  forget_phase(battle);
  battle.edit_turn().set_stage(static_cast<Turn::Stage>(stage + 1));
  if (battle.turn().stage() == Turn::STAGE_COMBAT) begin_combat(battle);
}

void carry_on(Battle& battle, const RuleSet& rules) {
  while (!battle.board.is_over()) {
    stop_needless_battering(battle);
    settle_assaults(battle);
    if (battle.is_asking() || end_if_nothing_left(battle.play, rules)) return;
    const bool fighting = battle.turn().stage() == Turn::STAGE_COMBAT;
    if (!fighting && await_orders(battle)) return;
    if (battle.turn().combats().empty()) {
      end_phase(battle, rules);
    } else {
      fight_next(battle);
    }
  }
}

}  // namespace garrison::skirmish
