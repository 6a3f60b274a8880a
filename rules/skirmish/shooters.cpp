#include "rules/skirmish/shooters.h"

#include <algorithm>

#include "proto/limits.h"
#include "rules/skirmish/deed.h"
#include "rules/skirmish/showing.h"
#include "rules/skirmish/troops.h"

namespace garrison::skirmish {
namespace {

pb::Shooters& put_in_view(Battle& battle, const pb::Part& part, OpeningId opening) {
  constexpr std::uint32_t kUnits = 2 * limits::kUnitsPerSide + 1;
  constexpr std::uint32_t kOpenings = limits::kSections * limits::kOpeningsPerSection;
  const std::uint32_t place =
      opening != OpeningId::kNone ? raw(opening) : kOpenings + part.section();
  const ShootersId id{place * kUnits + part.unit()};
  pb::Shooters& seen = battle.play.edit<pb::Shooters>(id);
  seen.set_id(raw(id));
  seen.set_unit(part.unit());
  seen.set_side(part.side());
  seen.set_section(part.section());
  seen.set_opening(raw(opening));
  return seen;
}

Result<Marksmen> crew_of(const Field& field, const pb::Part& part) {
  const pb::SkirmishPart& state = part.skirmish();
  if (!state.machine())
    return refuse("S23", "{}: the crew have lost their machine", field.name(part));
  if (state.counts().moved() > 0) return refuse("S23", "a war machine moves or shoots, not both");
  if (state.jammed_in_turn() == field.board.status().turn()) {
    return refuse("S23", "{} misfired, and loses this shot", field.name(part));
  }
  if (spare_models(field, part) == 0) return refuse("S10", "the whole crew is on guard");
  return Marksmen{1, 1};
}

}  // namespace

Result<Marksmen> marksmen_of(const Field& field, const pb::Part& part) {
  const pb::Profile& profile = field.profile(part);
  const pb::SkirmishPart::Counts& counts = part.skirmish().counts();
  const std::string& name = field.name(part);
  if (!profile.has_weapon())
    return refuse("S10", "{} no missile weapon", doing(field, part, "have"));
  if (is_fleeing(part)) return refuse("S20", "{} fleeing", doing(field, part, "are"));
  if (in_open(part) ? is_in_combat(field, part) : field.plan(section_of(part)) != nullptr) {
    return refuse("S10", "{} in combat, and cannot shoot", doing(field, part, "are"));
  }
  if (part.skirmish().has_battering())
    return refuse("S24", "{} busy battering", doing(field, part, "are"));
  if (counts.shot() == part.models())
    return refuse("S10", "{} shot in this turn", doing(field, part, "have"));
  if (profile.weapon().has_machine()) return crew_of(field, part);

  const bool move_or_shoot = profile.weapon().move_or_shoot();
  const std::uint32_t too_hasty = move_or_shoot ? counts.moved() : counts.ran();
  const int able = std::min(spare_models(field, part, counts.shot() + too_hasty), front_rank(part));
  if (able > 0) {
    return Marksmen{able,
                    std::min(able, spare_models(field, part, counts.shot() + counts.moved()))};
  }
  if (too_hasty == 0) return refuse("S10", "all of {} have shot or are at an opening", name);
  if (move_or_shoot)
    return refuse("S10", "a {} cannot shoot after moving", profile.weapon().name());
  return refuse("S4", "{} moved more than {}, and cannot shoot", name, to_text(move_of(profile)));
}

bool is_fought_over(const Field& field, SectionId section, OpeningId opening, Side holder) {
  const std::optional<Portal> portal = portal_of(field, section, opening);
  return field.plan(section) != nullptr || (portal && has_enemy_at(field, *portal, holder));
}

Result<Stand> stand_of(const Field& field, const pb::Part& part, OpeningId opening) {
  if (in_open(part)) return Stand{lookout_of(field, part)};
  const SectionId section = section_of(part);
  if (opening == OpeningId::kNone) {
    if (field.layout(section).parapet()) return Stand{walls_of(field, section)};
    return refuse("S12", "{} has no parapet: name an opening", field.name(section));
  }
  if (has_machine(part)) return refuse("S23", "the machine shoots from the parapet");
  const Result<Portal> portal = named_portal(field, section, raw(opening));
  GARRISON_TRY(portal);
  if (portal->is_inner()) return refuse("S7", "nobody shoots through an inner doorway");
  if (is_barred(field, opening)) {
    return refuse("S7", "{} is barred, and cannot be shot through", name_of(field, *portal));
  }
  if (is_fought_over(field, section, opening, part.side())) {
    return refuse("S10", "the enemy is at {}", name_of(field, *portal));
  }
  return Stand{lookout_of(field, *portal), opening};
}

std::vector<Stand> stands_of(const Field& field, const pb::Part& part) {
  std::vector<Stand> stands;
  if (const Result<Stand> stand = stand_of(field, part, OpeningId::kNone)) stands.push_back(*stand);
  if (in_open(part)) return stands;
  for (const std::uint32_t id : field.layout(section_of(part)).openings()) {
    if (const Result<Stand> stand = stand_of(field, part, OpeningId{id})) stands.push_back(*stand);
  }
  return stands;
}

int room_to_shoot(const Field& field, const Stand& stand) {
  if (stand.opening == OpeningId::kNone) return limits::kModelsPerUnit;
  int room = field.house.shooters_per_opening;
  for (const pb::Share& used : field.turn().shots_from()) {
    if (used.opening() == raw(stand.opening)) room -= static_cast<int>(used.models());
  }
  return room;
}

void note_shots(Battle& battle, const std::vector<Volley>& volleys) {
  for (const Volley& volley : volleys) {
    const pb::Part part = battle.part(volley.shooter);
    const int models = volley.strike.attempts;
    const bool all_at_once = in_open(part) || has_machine(part);
    const std::uint32_t shot =
        all_at_once ? part.models() : part.skirmish().counts().shot() + models;
    battle.state(volley.shooter).mutable_counts()->set_shot(shot);
    if (all_at_once) continue;

    const OpeningId opening{volley.facts.opening()};
    if (opening != OpeningId::kNone)
      *battle.edit_turn().add_shots_from() = share_of(opening, models);
    show_unit(battle, section_of(part), unit_of(part), static_cast<int>(shot));
    if (part.side() != battle.mover()) continue;
    pb::Shooters& seen = put_in_view(battle, part, opening);
    seen.set_models(seen.models() + models);
  }
}

void duck_back(Battle& battle, Side side) {
  std::vector<ShootersId> ducking;
  for (const pb::Shooters& seen : battle.board.all<pb::Shooters>()) {
    if (seen.side() == side && !seen.machine()) ducking.push_back(ShootersId{seen.id()});
  }
  for (const ShootersId id : ducking) battle.play.remove<pb::Shooters>(id);
}

void show_machines(Battle& battle) {
  std::vector<pb::Part> crews;
  for (const pb::Part& part : battle.board.parts()) {
    if (has_machine(part) && !in_open(part)) crews.push_back(part);
  }
  for (const pb::Part& crew : crews) {
    pb::Shooters& seen = put_in_view(battle, crew, OpeningId::kNone);
    seen.set_models(crew.models());
    seen.set_machine(true);
    show_unit(battle, section_of(crew), unit_of(crew), models_of(crew));
  }
}

}  // namespace garrison::skirmish
