#include "rules/skirmish/charges/batter_order.h"

#include <fmt/core.h>

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/text.h"
#include "rules/skirmish/buildings/openings.h"
#include "rules/skirmish/buildings/sections.h"
#include "rules/skirmish/buildings/structures.h"
#include "rules/skirmish/charges/charge_legality.h"
#include "rules/skirmish/charges/charge_resolution.h"
#include "rules/skirmish/destruction/battering.h"
#include "rules/skirmish/destruction/fire.h"
#include "rules/skirmish/dice/attack_dice.h"
#include "rules/skirmish/dice/distributions.h"
#include "rules/skirmish/dice/odds_text.h"
#include "rules/skirmish/movement/approaches.h"
#include "rules/skirmish/movement/standing_room.h"
#include "rules/skirmish/shooting/sight_and_cover.h"
#include "rules/skirmish/state/skirmish_resolution.h"
#include "rules/skirmish/troops/formation.h"
#include "rules/skirmish/troops/part_changes.h"
#include "rules/skirmish/troops/unit_text.h"
#include "rules/table/movement/routes.h"
#include "rules/table/rule_set/rule_set.h"

namespace garrison::skirmish {
namespace {

struct BatterAction final : SkirmishAction {
  // The batterers as they will stand at the structure.
  pb::Part part;
  pb::Aim aim;
  Route route;
  Attacks attacks;
  // S29: how many are put to it, in place of the attacks.
  int torches = 0;

  void preview(const SkirmishView& view, pb::Preview& preview) const override {
    const std::string name = structure_name(view, aim);
    *preview.add_routes() = to_message(route);
    *preview.add_parts() = part;
    if (torches > 0) {
      preview.set_summary(
          fmt::format("{} to set light to {} in each of your combat phases: {}, needing {}.",
                      unit_does(view, part, "try"), name, counted(torches, "die", "dice"),
                      score_to_light(view, aim)));
      add_lighting_odds(name + ", this turn", chance_to_light(view, aim, torches), preview);
      return;
    }
    preview.set_summary(fmt::format("{} {} in each of your combat phases: {}.",
                                    unit_does(view, part, "batter"), name, needs_text(attacks)));
    const Victims damage = damage_to(view, aim);
    *preview.add_odds() =
        damage_odds(name + ", this turn", chances_of_harm(attacks, damage), damage);
  }

  void resolve(SkirmishResolution& resolution) const override {
    const PartId id = id_of(part);
    spend_move_charging(resolution, id);
    resolution.edit_state(id).set_files(0);
    move_in_open(
        resolution, id, footprint_of(part), route, pb::Moved::MANNER_ATTACK,
        torches > 0 ? "S29" : "S24",
        resolution.words("{} to {} {}.", unit_does(resolution, part, "go"),
                         torches > 0 ? "set light to" : "batter", structure_name(resolution, aim)));
    *resolution.edit_state(id).mutable_battering() = aim;
    resolution.edit_state(id).set_setting_light(torches > 0);
  }
};

struct BatteringSpot {
  Point at;
  int outward = 0;
};

// The places from which the structure can be struck, the nearest first.
std::vector<BatteringSpot> battering_spots(const SkirmishPosition& view, const pb::Aim& aim,
                                           Point from) {
  if (aim.has_barrier()) {
    const SectionOpening opening = must(outer_opening(view, OpeningId{aim.barrier()}));
    const Rect section = view.layout.rect(opening.section);
    const bool is_within =
        opening.spec->kind() == pb::Opening::KIND_GATEWAY && section.ahead_of(from) < Length{};
    if (is_within) return {{section.point_off_face(pb::FACE_REAR), section.outward(pb::FACE_REAR)}};
    return {{opening.at, opening.outward}};
  }
  const Rect walls = view.layout.rect(SectionId{aim.walls()});
  std::vector<BatteringSpot> spots;
  for (const pb::Face face : faces_toward(walls, from)) {
    spots.push_back({nearest_on_face(walls, face, from), walls.outward(face)});
  }
  return spots;
}

enum class Means { kBlows, kTorches };

// Those who are at it already keep their places, if they change their means.
int room_for_part(const SkirmishPosition& view, const pb::Part& part, const pb::Aim& aim) {
  return room_to_batter(view, aim,
                        same_aim(part.skirmish().battering(), aim) ? id_of(part) : PartId::kNone);
}

Result<> check_batterers(const SkirmishPosition& view, const pb::Part& part, const pb::Aim& aim,
                         Means means) {
  if (!in_open(part)) return refuse("S24", "{} must come out to batter", view.name(part));
  GARRISON_TRY(check_can_charge(view, part));
  if (!is_structure(aim)) {
    return refuse("S24", "only walls, barred doors and gates can be battered");
  }
  GARRISON_TRY(check_structure(view, aim, part.side()));
  if (means == Means::kTorches) {
    if (!view.profile(part).torches())
      return refuse("S29", "{} no torches", unit_does(view, part, "have"));
    GARRISON_TRY(check_can_be_lit(view, aim));
  } else if (aim.has_walls() && view.profile(part).size() == pb::SIZE_MAN) {
    return refuse("S24", "it takes a monster or a large model to batter walls");
  }
  const std::string name = structure_name(view, aim);
  if (same_aim(part.skirmish().battering(), aim) &&
      part.skirmish().setting_light() == (means == Means::kTorches)) {
    return refuse("S24", "they are battering {} already", name);
  }
  if (room_for_part(view, part, aim) == 0) {
    return refuse("S24", "only {} models at a time can batter {}", view.house.batterers, name);
  }
  if (!sees(view, viewpoint_of(view, loosened(part)),
            viewpoint_on_walls(view, section_aimed_at(view, aim)))) {
    return refuse("S14", "{} cannot see {}", view.name(part), name);
  }
  return {};
}

Result<BatterAction> batter_action(const SkirmishPosition& view, const pb::Part& part,
                                   const pb::Aim& aim, Means means) {
  GARRISON_TRY(check_batterers(view, part, aim, means));
  BatterAction action;
  action.part = loosened(part);
  action.aim = aim;
  action.attacks = battering_by(view, part, aim, room_for_part(view, part, aim));
  if (means == Means::kTorches)
    action.torches = std::min(models_of(part), room_for_part(view, part, aim));
  Approaches approaches(view, action.part, charge_reach(view, part));
  for (const auto& [at, outward] : battering_spots(view, aim, footprint_of(part).centre)) {
    std::optional<Approach> way = approaches.to(at, outward);
    if (!way) continue;
    const std::optional<Rect> spot = spot_to_attack(view, action.part, at, outward);
    if (!spot) continue;
    *action.part.mutable_footprint() = to_message(*spot);
    action.route = std::move(way->route);
    return action;
  }
  return approaches.too_far(structure_name(view, aim), "S24");
}

}  // namespace

Judged judge(const SkirmishView& view, const pb::Batter& order) {
  const Result<const pb::Part*> part = view.own_part(order.part());
  GARRISON_TRY(part);
  return batter_action(view, **part, order.aim(),
                       order.set_light() ? Means::kTorches : Means::kBlows)
      .and_then(accept<BatterAction>);
}

void suggest_battering(const SkirmishPosition& view, const pb::Part& part, pb::Options& options) {
  if (!in_open(part) || !check_can_charge(view, part)) return;
  std::vector<pb::Aim> aims;
  for (const SectionId section :
       sections_within(view, footprint_of(part), charge_reach(view, part))) {
    for (const SectionOpening& opening : openings_of(view, section)) {
      if (is_shut_to(view, opening.id, part.side())) aims.push_back(aim_at_barrier(opening.id));
    }
    if ((view.profile(part).size() != pb::SIZE_MAN || view.profile(part).torches()) &&
        !view.holds(section, part.side())) {
      aims.push_back(aim_at_walls(section));
    }
  }
  for (const Means means : {Means::kTorches, Means::kBlows}) {
    const bool torches = means == Means::kTorches;
    for (const pb::Aim& aim :
         torches && !view.profile(part).torches() ? std::span<pb::Aim>() : aims) {
      const Result<BatterAction> action = batter_action(view, part, aim, means);
      if (!action || (!torches && action->attacks.to_wound == kNever)) continue;
      pb::Batter& order =
          *add_option(options, (torches ? "Set light to " : "Batter ") + structure_name(view, aim),
                      target_for(view, aim))
               .mutable_batter();
      order.set_part(part.id());
      *order.mutable_aim() = aim;
      order.set_set_light(torches);
    }
  }
}

}  // namespace garrison::skirmish
