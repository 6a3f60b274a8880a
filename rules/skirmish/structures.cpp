#include "rules/skirmish/structures.h"

#include <vector>

#include "rules/skirmish/assault.h"
#include "rules/skirmish/ground.h"
#include "rules/skirmish/nerve.h"
#include "rules/skirmish/showing.h"
#include "rules/skirmish/troops.h"
#include "rules/table/refusal.h"
#include "rules/table/rule_set.h"
#include "rules/table/text.h"

namespace garrison::skirmish {
namespace {

// S25: the defender's parts, then the attacker's.
std::vector<PartId> buried_in(const Field& field, SectionId section) {
  const pb::Assault* assault = field.assault(section);
  const Side first = assault != nullptr ? enemy_of(assault->attacker()) : kRed;
  std::vector<PartId> parts = field.parts_in(section, first);
  for (const PartId id : field.parts_in(section, enemy_of(first))) parts.push_back(id);
  return parts;
}

// Outside the wall nearest to home at which they fit.
std::optional<Rect> spot_by_ruin(const Field& field, const pb::Part& part, SectionId section) {
  const Rect ruin = field.table.rect(section);
  const int home = bearing_of(field.table.army(part.side()).home());
  std::optional<Rect> nearest;
  for (const pb::Face face : faces_toward(ruin, step(ruin.centre, home, inches(100)))) {
    const Rect wanted = facing_out(field, part, ruin.off(face), ruin.outward(face));
    const std::optional<Rect> spot = spot_near(field, part, wanted, Stance::kClear);
    if (spot == wanted) return spot;
    if (!nearest) nearest = spot;
  }
  return nearest;
}

pb::Collapsed roll_for_the_buried(Battle& battle, SectionId section, pb::Event& event,
                                  const std::vector<PartId>& parts) {
  pb::Collapsed collapsed;
  collapsed.set_section(raw(section));
  Cup cup = battle.cup(event);
  for (const PartId id : parts) {
    const pb::Part& part = battle.part(id);
    const int save = to_save(battle.profile(part).save(), 0, 0, battle.house);
    pb::Collapsed::Buried& buried = *collapsed.add_buried();
    buried.set_unit(part.unit());
    buried.set_models(part.models());
    buried.set_survivors(successes(models_of(part), save, cup.thrown_by(part.side(), "to save")));
  }
  return collapsed;
}

std::string buried_text(const Field& field, const pb::Collapsed& collapsed) {
  if (collapsed.buried().empty()) return "Nobody was inside";
  std::vector<std::string> lines;
  for (const pb::Collapsed::Buried& buried : collapsed.buried()) {
    lines.push_back(
        fmt::format("{} ({} saved)",
                    models_text(field, UnitId{buried.unit()}, static_cast<int>(buried.models())),
                    buried.survivors()));
  }
  return "It buries " + listed(lines);
}

// Returns the part that the survivors make, if any.
PartId dig_out(Battle& battle, PartId id, int survivors) {
  const SectionId section = section_of(battle.part(id));
  const int slain = models_of(battle.part(id)) - survivors;
  battle.lose_machine(id);
  take_from_view(battle, battle.part(id), models_of(battle.part(id)));
  battle.lose(id, slain, "S25");
  if (survivors == 0) return PartId::kNone;
  const std::optional<Rect> spot = spot_by_ruin(battle, battle.part(id), section);
  if (!spot) {
    battle.destroy(id, "T5");
    return PartId::kNone;
  }
  const PartId outside = battle.put_in_open(battle.take(id, survivors), *spot);
  count_as_spent(battle.edit(outside), survivors);
  note_shot_down(battle, outside, slain);
  return outside;
}

void collapse(Battle& battle, SectionId section) {
  const std::vector<PartId> parts = buried_in(battle, section);
  pb::Event event = event_of("S25", kPublic, battle.table.rect(section).centre);
  const pb::Collapsed collapsed = roll_for_the_buried(battle, section, event, parts);
  *event.mutable_collapsed() = collapsed;
  battle.tell(std::move(event), "{} falls. {}.", battle.name(section),
              buried_text(battle, collapsed));

  battle.play.edit<pb::Damage>(section).set_fallen(true);
  if (battle.assault(section) != nullptr) end_assault(battle, section);
  std::vector<PartId> survivors;
  survivors.reserve(collapsed.buried().size());
  for (int i = 0; i < collapsed.buried_size(); ++i) {
    survivors.push_back(
        dig_out(battle, parts[i], static_cast<int>(collapsed.buried(i).survivors())));
  }
  for (const Side side : kSides) show_empty(battle, section, side);
  for (const PartId id : survivors) test_for_losses(battle, id);
}

void break_down(Battle& battle, const pb::Aim& aim) {
  const OpeningId opening{aim.barrier()};
  pb::Barrier& barrier = battle.play.edit<pb::Barrier>(opening);
  barrier.set_broken(true);
  pb::Event event = event_of("S24", barrier.owner(), from_message(battle.opening(opening).at()));
  *event.mutable_barrier_changed()->mutable_barrier() = barrier;
  battle.tell(std::move(event), "{} is broken down.", structure_name(battle, aim));
}

}  // namespace

pb::Aim aim_at_walls(SectionId section) {
  pb::Aim aim;
  aim.set_walls(raw(section));
  return aim;
}

pb::Aim aim_at_barrier(OpeningId opening) {
  pb::Aim aim;
  aim.set_barrier(raw(opening));
  return aim;
}

Result<> check_structure(const Field& field, const pb::Aim& aim, Side side) {
  if (!aim.has_barrier()) return named_section(field, aim.walls()).map([](SectionId) {});
  const Result<Portal> portal = named_outer_portal(field, aim.barrier());
  GARRISON_TRY(portal);
  if (!is_shut_to(field, portal->id, side)) {
    return refuse("S22", "{} is not barred against you", name_of(field, *portal));
  }
  return {};
}

SectionId section_aimed_at(const Field& field, const pb::Aim& aim) {
  return SectionId{aim.has_walls() ? aim.walls()
                                   : field.opening(OpeningId{aim.barrier()}).section()};
}

pb::Target target_for(const Field& field, const pb::Aim& aim) {
  if (aim.has_part()) return target_of(PartId{aim.part()});
  if (is_structure(aim)) return target_of(section_aimed_at(field, aim));
  return target_of(SectionId{field.board.get<pb::Shooters>(ShootersId{aim.shooters()}).section()});
}

const pb::Structure& structure_of(const Field& field, const pb::Aim& aim) {
  return aim.has_walls() ? field.layout(SectionId{aim.walls()}).structure()
                         : field.opening(OpeningId{aim.barrier()}).barred();
}

Victims damage_to(const Field& field, const pb::Aim& aim) {
  const std::uint32_t lost =
      aim.has_walls() ? field.board.get_or_blank<pb::Damage>(SectionId{aim.walls()}).points_lost()
                      : field.board.get<pb::Barrier>(OpeningId{aim.barrier()}).points_lost();
  return {.wounds_each = structure_of(field, aim).damage_points(), .harm = static_cast<int>(lost)};
}

std::string structure_name(const Field& field, const pb::Aim& aim) {
  const SectionId section = section_aimed_at(field, aim);
  return aim.has_walls() ? field.name(section)
                         : name_of_place(field, section, OpeningId{aim.barrier()});
}

void set_damage(Battle& battle, const pb::Aim& aim, const Victims& damage) {
  if (damage.harm == damage_to(battle, aim).harm) return;
  if (aim.has_barrier()) {
    battle.play.edit<pb::Barrier>(OpeningId{aim.barrier()}).set_points_lost(damage.harm);
    if (damage.standing() == 0) break_down(battle, aim);
    return;
  }
  pb::Damage& record = battle.play.edit<pb::Damage>(SectionId{aim.walls()});
  record.set_section(aim.walls());
  record.set_points_lost(damage.harm);
  if (damage.standing() == 0) collapse(battle, SectionId{aim.walls()});
}

}  // namespace garrison::skirmish
