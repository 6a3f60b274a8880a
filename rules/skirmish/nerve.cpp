#include "rules/skirmish/nerve.h"

#include "rules/skirmish/ground.h"
#include "rules/skirmish/troops.h"
#include "rules/table/text.h"

namespace garrison::skirmish {
namespace {

using Test = pb::NerveTested;

int throw_for_nerve(int margin, const HouseRules& house, Dice& dice) {
  return total_of(house.nerve_dice, kD6, dice) + margin;
}

std::string_view verdict(Test::Cause cause, bool passed) {
  if (cause == Test::CAUSE_RALLY) return passed ? "rally" : "run on";
  if (cause == Test::CAUSE_PANIC) return passed ? "hold steady" : "panic";
  return passed ? "stand" : "break";
}

void test_for_panic(Battle& battle, PartId id) {
  const pb::Part* part = battle.find(id);
  if (part == nullptr || is_fleeing(*part) || part->skirmish().panic_tested()) return;
  battle.state(id).set_panic_tested(true);
  if (!test_nerve(battle, id, Test::CAUSE_PANIC)) {
    flee(battle, id, way_from_enemy(battle, battle.part(id)));
  }
}

bool may_rally(const Field& field, const pb::Part& part) {
  const auto whole = static_cast<int>(field.table.unit(unit_of(part)).models());
  const int alive = whole - static_cast<int>(field.board.losses(unit_of(part)).lost());
  return reaches_share(alive, whole, field.house.rally_needs_percent);
}

void face_about(Battle& battle, PartId id) {
  pb::Part& part = battle.edit(id);
  part.mutable_skirmish()->set_fleeing(false);
  part.mutable_footprint()->set_facing(normal_angle(part.footprint().facing() + kAboutTurn));
}

}  // namespace

bool reaches_share(int lost, int began, int percent) {
  return lost * 100 >= began * percent;
}

bool test_nerve(Battle& battle, PartId id, Test::Cause cause, int margin) {
  const pb::Part& part = battle.part(id);
  const bool hidden = !in_open(part) && battle.plan(section_of(part)) == nullptr;
  pb::Event event = event_of(cause == Test::CAUSE_LOST_COMBAT ? "S19" : "S21", part.side(),
                             place_of(battle, part), hidden ? part.side() : kPublic);
  Cup cup = battle.cup(event);
  Test& test = *event.mutable_nerve_tested();
  test.set_unit(part.unit());
  test.set_cause(cause);
  test.set_total(throw_for_nerve(margin, battle.house, cup.thrown_by(part.side(), "nerve")));
  test.set_leadership(battle.profile(part).leadership());
  const bool passed = test.total() <= test.leadership();
  test.set_passed(passed);
  const std::string faces = to_text(event.rolls(0));
  battle.tell(std::move(event), "{} {}{} = {} against Leadership {}, and {}.",
              doing(battle, part, "roll"), faces,
              margin > 0 ? fmt::format(", +{} for losing", margin) : "", test.total(),
              test.leadership(), agreeing(battle, unit_of(part), verdict(cause, passed)));
  return passed;
}

int flight_dice(const pb::Profile& profile, const HouseRules& house) {
  return profile.movement() > house.swift_above_movement ? house.swift_flight_dice
                                                         : house.flight_dice;
}

pb::Roll throw_for_flight(Battle& battle, const pb::Part& part, std::string_view purpose) {
  return throw_dice(battle.play.dice(), flight_dice(battle.profile(part), battle.house), kD6,
                    purpose, part.side());
}

std::optional<pb::Part> end_of_flight(const Field& field, pb::Part part, int bearing, Length run) {
  const Point end = step(place_of(field, part), bearing, run);
  if (!field.table.contains(end)) return std::nullopt;
  part.mutable_skirmish()->clear_machine();
  return set_down(field, std::move(part), end, bearing);
}

Length flee(Battle& battle, PartId id, int bearing) {
  battle.break_contacts(id);
  battle.lose_machine(id);
  battle.state(id).set_fleeing(true);
  battle.state(id).clear_battering();

  const pb::Part part = battle.part(id);
  const Point from = footprint_of(part).centre;
  const pb::Roll dice = throw_for_flight(battle, part, "flight");
  const Length roll = inches(sum_of(dice));
  const std::optional<pb::Part> fled = end_of_flight(battle, part, bearing, roll);
  const Rect end =
      fled ? footprint_of(*fled) : footprint_of(part).moved_to(step(from, bearing, roll));
  if (fled) battle.state(id).set_files(fled->skirmish().files());
  battle
      .move(id, end, straight_route(from, end.centre), pb::Moved::MANNER_RUN, "S20",
            fmt::format("{} {} {}{}.", doing(battle, part, "flee"), to_text(roll),
                        compass_point(bearing), fled ? "" : ", and off the field"))
      .add_rolls()
      ->CopyFrom(dice);
  if (!fled) battle.destroy(id, "S20");
  return roll;
}

int way_from_enemy(const Field& field, const pb::Part& part) {
  const Point here = footprint_of(part).centre;
  const std::optional<Point> enemy = nearest_enemy(field, part.side(), here);
  return enemy ? bearing(*enemy, here) : bearing_of(field.table.army(part.side()).home());
}

void note_shot_down(Battle& battle, PartId id, int models) {
  if (models == 0 || battle.find(id) == nullptr) return;
  pb::SkirmishPart& state = battle.state(id);
  state.set_shot_down(state.shot_down() + models);
}

void test_for_losses(Battle& battle, PartId id) {
  const pb::Part* part = battle.find(id);
  if (part == nullptr) return;
  const auto lost = static_cast<int>(part->skirmish().shot_down());
  if (reaches_share(lost, lost + models_of(*part), battle.house.panic_at_percent)) {
    test_for_panic(battle, id);
  }
}

void spread_panic(Battle& battle, Side side, const Shape& where) {
  std::vector<PartId> near;
  for (const pb::Part& part : battle.board.parts()) {
    if (part.side() == side && in_open(part) &&
        within(footprint_of(part), where, battle.house.panic_spreads)) {
      near.push_back(id_of(part));
    }
  }
  for (const PartId id : near) test_for_panic(battle, id);
}

void rally(Battle& battle, Side side) {
  std::vector<PartId> fleeing;
  for (const pb::Part& part : battle.board.parts()) {
    if (part.side() == side && is_fleeing(part)) fleeing.push_back(id_of(part));
  }
  for (const PartId id : fleeing) {
    if (may_rally(battle, battle.part(id)) && test_nerve(battle, id, Test::CAUSE_RALLY)) {
      face_about(battle, id);
    } else {
      flee(battle, id, bearing_of(battle.table.army(side).home()));
    }
  }
}

}  // namespace garrison::skirmish
