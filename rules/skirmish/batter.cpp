// S24: the order to batter a structure, and the blows that follow it.
#include "rules/skirmish/batter.h"

#include <algorithm>

#include "rules/skirmish/chances.h"
#include "rules/skirmish/charging.h"
#include "rules/skirmish/harm_odds.h"
#include "rules/skirmish/orders.h"
#include "rules/skirmish/structures.h"
#include "rules/skirmish/troops.h"

namespace garrison::skirmish {
namespace {

bool swings_ram(const Field& field, const pb::Part& part, const pb::Aim& aim) {
  return part.skirmish().ram() && aim.has_barrier() &&
         models_of(part) >= field.house.ram_least_carriers;
}

// How many more models can work on the structure, beside the parts that strike before this one.
int room_to_batter(const Field& field, const pb::Aim& aim, PartId before) {
  int room = field.house.batterers;
  for (const pb::Part& other : field.board.parts()) {
    if (id_of(other) == before) break;
    if (same_aim(other.skirmish().battering(), aim)) room -= models_of(other);
  }
  return std::max(room, 0);
}

Strike battering_by(const Field& field, const pb::Part& part, const pb::Aim& aim, int room) {
  const HouseRules& house = field.house;
  const int toughness = structure_of(field, aim).toughness();
  if (swings_ram(field, part, aim)) {
    return {
        .to_wound = to_wound(std::min(models_of(part), house.ram_most_strength), toughness, house),
        .damage_die = house.ram_damage_die};
  }
  const pb::Profile& profile = field.profile(part);
  return {.attempts = std::min(models_of(part), room) * profile.attacks(),
          .to_wound = to_wound(profile.strength(), toughness, house),
          .damage = house.batter_damage};
}

struct Battering final : Deed {
  // As it will stand.
  pb::Part part;
  pb::Aim aim;
  Route route;
  Strike strike;

  void preview(const Outlook& view, pb::Preview& preview) const override {
    const std::string name = structure_name(view, aim);
    preview.set_summary(fmt::format("{} {} in each of your combat phases: {}.",
                                    doing(view, part, "batter"), name, needs_text(strike)));
    *preview.add_routes() = to_message(route);
    *preview.add_parts() = part;
    const Victims damage = damage_to(view, aim);
    *preview.add_odds() =
        damage_odds(name + ", this turn", chances_of_harm(strike, damage), damage);
  }

  void resolve(Battle& battle) const override {
    const PartId id = id_of(part);
    spend_move_charging(battle, id);
    battle.state(id).set_files(0);
    battle.move(
        id, footprint_of(part), route, pb::Moved::MANNER_ATTACK, "S24",
        fmt::format("{} to batter {}.", doing(battle, part, "go"), structure_name(battle, aim)));
    *battle.state(id).mutable_battering() = aim;
  }
};

struct Foothold {
  Point at;
  int outward = 0;
};

// The places from which the structure can be struck, the nearest first.
std::vector<Foothold> footholds_at(const Field& view, const pb::Aim& aim, Point from) {
  if (aim.has_barrier()) {
    const Portal portal = must(outer_portal(view, OpeningId{aim.barrier()}));
    return {{portal.at, portal.outward}};
  }
  const Rect walls = view.table.rect(SectionId{aim.walls()});
  std::vector<Foothold> footholds;
  for (const pb::Face face : faces_toward(walls, from)) {
    footholds.push_back({nearest_on_face(walls, face, from), walls.outward(face)});
  }
  return footholds;
}

Result<> check_batterers(const Field& view, const pb::Part& part, const pb::Aim& aim) {
  if (!in_open(part)) return refuse("S24", "{} must come out to batter", view.name(part));
  GARRISON_TRY(check_can_charge(view, part));
  if (!is_structure(aim))
    return refuse("S24", "only walls, barred doors and gates can be battered");
  GARRISON_TRY(check_structure(view, aim, part.side()));
  if (aim.has_walls() && view.profile(part).size() == pb::SIZE_MAN) {
    return refuse("S24", "it takes a monster or a large model to batter walls");
  }
  const std::string name = structure_name(view, aim);
  if (same_aim(part.skirmish().battering(), aim))
    return refuse("S24", "they are battering {} already", name);
  if (room_to_batter(view, aim, PartId::kNone) == 0) {
    return refuse("S24", "only {} models at a time can batter {}", view.house.batterers, name);
  }
  if (!sees(view, lookout_of(view, loosened(part)), walls_of(view, section_aimed_at(view, aim)))) {
    return refuse("S14", "{} cannot see {}", view.name(part), name);
  }
  return {};
}

Result<Battering> battering_of(const Field& view, const pb::Part& part, const pb::Aim& aim) {
  GARRISON_TRY(check_batterers(view, part, aim));
  Battering battering;
  battering.part = loosened(part);
  battering.aim = aim;
  battering.strike = battering_by(view, part, aim, room_to_batter(view, aim, PartId::kNone));
  Approaches approaches(view, battering.part, charge_reach(view, part));
  for (const auto& [at, outward] : footholds_at(view, aim, footprint_of(part).centre)) {
    std::optional<Approach> way = approaches.to(at, outward);
    if (!way) continue;
    const std::optional<Rect> spot = spot_near(
        view, battering.part, facing_in(view, battering.part, at, outward), Stance::kAttacking);
    if (!spot) continue;
    *battering.part.mutable_footprint() = to_message(*spot);
    battering.route = std::move(way->route);
    return battering;
  }
  return approaches.too_far(structure_name(view, aim), "S24");
}

void strike_structure(Battle& battle, PartId id) {
  const pb::Part part = battle.part(id);
  const pb::Aim& aim = part.skirmish().battering();
  const Strike strike = battering_by(battle, part, aim, room_to_batter(battle, aim, id));
  if (strike.attempts == 0) return;
  pb::Event event = event_of("S24", part.side(), place_of(battle, part));
  Cup cup = battle.cup(event);
  Victims damage = damage_to(battle, aim);
  pb::Battered& battered = *event.mutable_battered();
  battered.set_unit(part.unit());
  *battered.mutable_aim() = aim;
  *battered.mutable_tally() = resolve(strike, part.side(), damage, cup);
  battle.tell(std::move(event), "{} {}: {}.",
              doing(battle, part, swings_ram(battle, part, aim) ? "ram" : "batter"),
              structure_name(battle, aim), damage_text(battered.tally()));
  set_damage(battle, aim, damage);
}

}  // namespace

Judged judge(const Outlook& view, const pb::Batter& order) {
  const Result<const pb::Part*> part = view.own_part(order.part());
  GARRISON_TRY(part);
  return battering_of(view, **part, order.aim()).and_then(accept<Battering>);
}

void suggest_battering(const Field& view, const pb::Part& part, pb::Options& options) {
  if (!in_open(part) || !check_can_charge(view, part)) return;
  std::vector<pb::Aim> aims;
  for (const SectionId section :
       sections_within(view, footprint_of(part), charge_reach(view, part))) {
    for (const Portal& portal : portals_of(view, section)) {
      if (is_shut_to(view, portal.id, part.side())) aims.push_back(aim_at_barrier(portal.id));
    }
    if (view.profile(part).size() != pb::SIZE_MAN && !view.holds(section, part.side())) {
      aims.push_back(aim_at_walls(section));
    }
  }
  for (const pb::Aim& aim : aims) {
    const Result<Battering> battering = battering_of(view, part, aim);
    if (!battering || battering->strike.to_wound == kNever) continue;
    pb::Batter& order =
        *add_option(options, "Batter " + structure_name(view, aim), target_for(view, aim))
             .mutable_batter();
    order.set_part(part.id());
    *order.mutable_aim() = aim;
  }
}

std::vector<PartId> batterers_of(const Field& field, Side side) {
  std::vector<PartId> parts;
  for (const pb::Part& part : field.board.parts()) {
    if (part.side() == side && part.skirmish().has_battering()) parts.push_back(id_of(part));
  }
  return parts;
}

void batter(Battle& battle, Side side) {
  for (const PartId id : batterers_of(battle, side)) {
    const pb::Part* part = battle.find(id);
    if (part != nullptr && part->skirmish().has_battering()) strike_structure(battle, id);
    stop_needless_battering(battle);
  }
}

void stop_needless_battering(Battle& battle) {
  for (const Side side : kSides) {
    for (const PartId id : batterers_of(battle, side)) {
      if (!check_structure(battle, battle.part(id).skirmish().battering(), side)) {
        battle.state(id).clear_battering();
      }
    }
  }
}

}  // namespace garrison::skirmish
