#include "rules/skirmish/battle.h"

#include <algorithm>

#include "rules/skirmish/showing.h"
#include "rules/skirmish/troops.h"
#include "rules/table/troops.h"

namespace garrison::skirmish {

pb::Event event_of(std::string_view rule, Side side, Point at, Side secret_of) {
  pb::Event event;
  event.set_rule(std::string(rule));
  event.set_side(side);
  *event.mutable_at() = to_message(at);
  event.set_secret_of(secret_of);
  return event;
}

void Battle::publish(pb::Event&& event, std::string sentence) {
  if (sentence.starts_with("the ")) sentence[0] = 'T';
  event.set_text(std::move(sentence));
  play.tell(std::move(event));
}

void Battle::await(Side side, pb::Phase phase, std::string_view to_do) {
  if (board.status().phase() != phase) play.edit<pb::Status>().set_phase(phase);
  play.await(side, fmt::format("{} to {}", name(side), to_do));
}

pb::Part Battle::take(PartId id, int models) {
  pb::Part& from = edit(id);
  pb::Part taken = detach(from, models);
  if (from.models() == 0) {
    play.remove<pb::Part>(id);
  } else {
    close_ranks(*this, from);
  }
  return taken;
}

PartId Battle::put_in_open(pb::Part models, const Rect& footprint) {
  const PartId id = free_id(unit_of(models));
  if (is_inside(models)) forget_indoors(models);
  models.set_id(raw(id));
  models.clear_section();
  *models.mutable_footprint() = to_message(footprint);
  edit(id) = std::move(models);
  return id;
}

PartId Battle::put_inside(pb::Part models, SectionId section) {
  const PartId id = inside_id(unit_of(models), section);
  models.mutable_skirmish()->clear_left_sections();
  pb::Part& part = edit(id);
  part.set_id(raw(id));
  part.set_unit(models.unit());
  part.set_side(models.side());
  part.set_section(raw(section));
  absorb(*this, part, models);
  play.set_secrecy<pb::Part>(id, models.side());
  return id;
}

pb::Event& Battle::move(PartId id, const Rect& footprint, const Route& route,
                        pb::Moved::Manner manner, std::string_view rule, std::string sentence) {
  state(id).clear_battering();
  return move_part(play, id, footprint, route, manner, rule, std::move(sentence));
}

void Battle::break_contacts(PartId id) {
  if (!is_in_contact(part(id))) return;
  for (const auto& contact : part(id).skirmish().contacts()) {
    auto& theirs = *state(PartId{contact.part()}).mutable_contacts();
    theirs.erase(std::remove_if(theirs.begin(), theirs.end(),
                                [id](const auto& other) { return other.part() == raw(id); }),
                 theirs.end());
  }
  state(id).clear_contacts();
}

void Battle::lose(PartId id, int models, std::string_view rule, ShootersId seen_at) {
  if (models == 0) return;
  const pb::Part before = part(id);
  if (models == models_of(before)) break_contacts(id);
  lose_models(play, id, models, rule, fmt::format("{}: {} lost.", name(before), models),
              place_of(*this, before));
  if (find(id) != nullptr) {
    reduce(edit(id), models_of(before) - models);
    close_ranks(*this, edit(id));
  }
  if (in_open(before)) return;
  const SectionId section = section_of(before);
  // Those who fall in their own side's turn were fighting at an opening, so did not shoot (S10).
  if (before.side() != mover() || has_machine(before))
    take_from_view(*this, before, models, seen_at);
  show_gone(*this, section, unit_of(before), models);
  if (const pb::Assault* fight = assault(section);
      fight != nullptr && fight->attacker() != before.side()) {
    edit_assault(section).set_defenders_slain(fight->defenders_slain() + models);
  }
}

void Battle::lose_machine(PartId id) {
  if (!has_machine(part(id))) return;
  pb::Part& crew = edit(id);
  crew.mutable_skirmish()->clear_machine();
  if (!in_open(crew)) take_from_view(*this, crew, models_of(crew));
  pb::Event event = event_of("S23", crew.side(), place_of(*this, crew));
  event.mutable_machine_lost()->set_unit(crew.unit());
  tell(std::move(event), "{}: the machine is lost.", name(crew));
}

}  // namespace garrison::skirmish
