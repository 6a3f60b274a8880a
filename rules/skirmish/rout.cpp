#include "rules/skirmish/rout.h"

#include <algorithm>
#include <limits>
#include <map>

#include "rules/skirmish/assault.h"
#include "rules/skirmish/charging.h"
#include "rules/skirmish/nerve.h"
#include "rules/skirmish/showing.h"
#include "rules/skirmish/troops.h"
#include "rules/table/text.h"

namespace garrison::skirmish {
namespace {

bool serves_for_flight(const Field& truth, const pb::Part& part, const Portal& portal) {
  if (!portal.is_way_through() || !check_free(truth, portal, part)) return false;
  return !portal.is_inner() || (!truth.holds(portal.beyond, enemy_of(part.side())) &&
                                truth.plan(portal.beyond) == nullptr &&
                                room_for(truth, portal.beyond, part) >= models_of(part));
}

// From the nearest enemy on the plan, and then from the nearest outside.
std::pair<int, Length> distance_from_enemy(const Field& field, const pb::Assault& assault,
                                           Side side, const Portal& portal) {
  std::pair<int, Length> nearest{std::numeric_limits<int>::max(),
                                 {std::numeric_limits<int>::max()}};
  for (const pb::PlanModel& model : assault.plan().models()) {
    if (model.side() == side) continue;
    nearest.first =
        std::min(nearest.first, steps_between(portal.square, square_of(model.square())));
  }
  for (const pb::Front& front : assault.fronts()) {
    if (assault.attacker() == side || front.attackers().empty()) continue;
    nearest.second =
        std::min(nearest.second, distance(portal.at, portal_at(field, assault, front).at));
  }
  for (const pb::Part& other : field.board.parts()) {
    if (other.side() == side || !in_open(other)) continue;
    nearest.second = std::min(nearest.second, distance(Shape(footprint_of(other)), portal.at));
  }
  return nearest;
}

std::optional<Portal> way_of_flight(const Field& truth, const pb::Part& part) {
  const auto& assault = truth.board.get<pb::Assault>(section_of(part));
  std::vector<Portal> ways = portals_of(truth, section_of(part));
  std::erase_if(ways,
                [&](const Portal& portal) { return !serves_for_flight(truth, part, portal); });
  if (ways.empty()) return std::nullopt;
  return *std::ranges::max_element(ways, {}, [&](const Portal& portal) {
    return distance_from_enemy(truth, assault, part.side(), portal);
  });
}

void take_off_plan(Battle& battle, const pb::Part& part) {
  if (battle.plan(section_of(part)) == nullptr) return;
  auto& models = *battle.edit_assault(section_of(part)).mutable_plan()->mutable_models();
  for (int i = models.size() - 1; i >= 0; --i) {
    if (models[i].unit() != part.unit()) continue;
    add_wounds(battle, battle.edit(id_of(part)), static_cast<int>(models[i].wounds()));
    models.DeleteSubrange(i, 1);
  }
}

void drive_out(Battle& battle, PartId id) {
  const pb::Part part = battle.part(id);
  const SectionId section = section_of(part);
  const std::optional<Portal> way = way_of_flight(battle, part);
  pb::Event event = event_of("S20", part.side(), way ? way->at : place_of(battle, part));
  pb::DrivenOut& driven = *event.mutable_driven_out();
  driven.set_unit(part.unit());
  driven.set_section(raw(section));
  driven.set_opening(way ? raw(way->id) : 0);
  battle.tell(std::move(event), "{}, and {}.", doing(battle, part, "break"),
              agreeing(battle, unit_of(part),
                       way ? "make for " + name_of(battle, *way)
                           : "have no way out of " + battle.name(section)));

  take_off_plan(battle, part);
  battle.lose_machine(id);
  take_from_view(battle, part, models_of(part));
  if (!way) {
    battle.destroy(id, "S20");
    return;
  }
  const PartId fled = quit_section(battle, id, {*way, models_of(part)}, Pace::kCharging);
  if (fled != PartId::kNone && !way->is_inner()) flee(battle, fled, way->outward);
}

// Away from the middle of all that it is fighting.
int way_from_foes(const Field& field, const pb::Part& part) {
  if (!is_in_contact(part)) return way_from_enemy(field, part);
  Point sum;
  for (const auto& contact : part.skirmish().contacts())
    sum = sum + place_of(field, field.part(PartId{contact.part()}));
  const int foes = part.skirmish().contacts_size();
  return bearing({sum.x / foes, sum.y / foes}, place_of(field, part));
}

struct Flight {
  Length roll;
  Point toward;
};

void chase(Battle& battle, const pb::Part& pursuer, const std::map<PartId, Flight>& flights) {
  const pb::Roll dice = throw_for_flight(battle, pursuer, "pursuit");
  const Length roll = inches(sum_of(dice));
  pb::Event event = event_of("S20", pursuer.side(), place_of(battle, pursuer));
  *event.add_rolls() = dice;
  event.mutable_pursued()->set_unit(pursuer.unit());
  event.mutable_pursued()->set_distance(roll.hundredths);
  std::vector<PartId> caught;
  std::vector<std::string> names;
  for (const auto& contact : pursuer.skirmish().contacts()) {
    const pb::Part* quarry = battle.find(PartId{contact.part()});
    if (quarry == nullptr || roll < flights.at(id_of(*quarry)).roll) continue;
    caught.push_back(id_of(*quarry));
    names.push_back(battle.name(*quarry));
    event.mutable_pursued()->add_caught(quarry->unit());
  }
  battle.tell(std::move(event), "{} {}, catching {}.", doing(battle, pursuer, "pursue"),
              to_text(roll), caught.empty() ? "nobody" : listed(names));
  for (const PartId id : caught) battle.destroy(id, "S20");
  const Point toward = flights.at(PartId{pursuer.skirmish().contacts(0).part()}).toward;
  run_on(battle, id_of(pursuer), toward, roll, "S20",
         fmt::format("{} up.", doing(battle, pursuer, "follow")));
}

}  // namespace

void break_at(Battle& battle, PartId id, SectionId section) {
  const pb::Part part = battle.part(id);
  if (section_of(part) == section) {
    drive_out(battle, id);
    return;
  }
  withdraw(battle, id, section, "S20", "fall back from");
  if (in_open(part))
    flee(battle, id, bearing(battle.table.rect(section).centre, place_of(battle, part)));
}

void offer_pursuit(Battle& battle, const std::vector<PartId>& broken) {
  const auto is_broken = [&broken](const pb::SkirmishPart::Contact& contact) {
    return std::ranges::count(broken, PartId{contact.part()}) > 0;
  };
  pb::SkirmishTurn& turn = battle.edit_turn();
  for (const pb::Part& part : battle.board.parts()) {
    if (is_in_contact(part) && !has_machine(part) &&
        std::ranges::all_of(part.skirmish().contacts(), is_broken)) {
      turn.add_winners(part.id());
    }
  }
  if (turn.winners().empty()) {
    pursue(battle, broken, {});
    return;
  }
  for (const PartId id : broken) turn.add_broken(raw(id));
  battle.await(enemy_of(battle.part(broken.front()).side()), pb::PHASE_FOLLOW_UP,
               "say who pursues");
}

void pursue(Battle& battle, const std::vector<PartId>& broken,
            const std::vector<PartId>& pursuers) {
  // These copies keep the contacts that the flights are about to break.
  std::vector<pb::Part> chasers;
  chasers.reserve(pursuers.size());
  for (const PartId id : pursuers) chasers.push_back(battle.part(id));
  std::map<PartId, Flight> flights;
  for (const PartId id : broken) {
    const Point from = place_of(battle, battle.part(id));
    const int away = way_from_foes(battle, battle.part(id));
    const Length roll = flee(battle, id, away);
    flights[id] = {roll, step(from, away, roll)};
  }
  for (const pb::Part& chaser : chasers) chase(battle, chaser, flights);
}

}  // namespace garrison::skirmish
