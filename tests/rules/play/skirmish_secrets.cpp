#include <algorithm>
#include <map>

#include "rules/skirmish/battle.h"
#include "rules/skirmish/fronts.h"
#include "rules/skirmish/troops.h"
#include "rules/table/sightings.h"
#include "tests/rules/play/secrets.h"

namespace garrison::skirmish {
namespace {

// The models of a part that some public piece vouches for.
int shown_of(const Field& field, const pb::Part& part) {
  const SectionId section = section_of(part);
  if (has_machine(part) || field.plan(section) != nullptr) return models_of(part);
  int in_view = 0;
  for (const pb::Shooters& seen : field.board.all<pb::Shooters>()) {
    if (seen.section() == raw(section) && seen.unit() == part.unit()) in_view += models_of(seen);
  }
  const pb::Group& chargers = field.turn().charge().chargers();
  const int charging = chargers.part() == part.id() ? models_of(chargers) : 0;
  const int at_openings = models_at_openings(field, part) + charging;
  // Only in the enemy's turn can one who shot have become a guard since.
  int shown = field.mover() == part.side() ? in_view + at_openings : std::max(in_view, at_openings);
  if (const pb::Sighting* sighting = sighting_of(field.board, section, part.side())) {
    // Somebody stays in a section that is seen held.
    if (sighting->held()) shown = std::max(shown, 1);
    for (const pb::Sighting::Seen& seen : sighting->units()) {
      if (seen.unit() == part.unit()) shown = std::max(shown, static_cast<int>(seen.at_least()));
    }
  }
  return std::min(shown, models_of(part));
}

// For all that the enemy knows, more of the side could be there.
bool could_hide_in(const Field& field, SectionId section, Side side) {
  const pb::Assault* assault = field.assault(section);
  const pb::Sighting* seen = sighting_of(field.board, section, side);
  const bool open_to_it = std::ranges::count(field.table.army(side).sections(), raw(section)) > 0;
  return field.stands(section) && !field.holds(section, enemy_of(side)) &&
         (assault == nullptr || (!assault->has_plan() && assault->attacker() != side)) &&
         (seen != nullptr ? seen->held() : open_to_it);
}

}  // namespace

void redraw_secrets(Play& play, Side side, Random& random) {
  const auto house = house_rules_of<HouseRules>(play.table().scenario());
  Battle battle(play, house);
  for (const PartId id : play.parts_of(side)) {
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): it is edited below.
    const pb::Part part = play.part(id);
    if (in_open(part)) continue;
    const int unseen = models_of(part) - shown_of(battle, part);
    const int moving = random.chance(50) ? unseen : random.between(0, unseen);
    std::vector<SectionId> places;
    for (const pb::Section& section : play.table().scenario().sections()) {
      if (could_hide_in(battle, id_of(section), side) &&
          room_for(battle, id_of(section), part) >= moving) {
        places.push_back(id_of(section));
      }
    }
    if (moving > 0 && !places.empty())
      battle.put_inside(battle.take(id, moving), random.pick(places));
  }
  for (const pb::Section& section : play.table().scenario().sections()) {
    const pb::Assault* assault = battle.assault(id_of(section));
    if (assault == nullptr || assault->attacker() == side || assault->has_plan()) continue;
    play.edit<pb::Muster>(id_of(section))
        .set_models(battle.models_in(id_of(section), side) + assault->defenders_slain());
  }
}

// Each of these is a reveal only where it concerns a section: in the open, nothing may differ.
bool reveals(const Board& /*start*/, const pb::Event& event) {
  if (event.secret_of() != kPublic) return false;
  const bool shot_from_or_at_a_building =
      event.volleyed().section() != 0 || event.volleyed().aim().has_shooters();
  const bool broken_into = event.assault_turned().kind() == pb::AssaultTurned::KIND_BROKEN_INTO;
  return event.has_entered() ||                                                               // H3
         shot_from_or_at_a_building || event.has_left() || event.has_manned() ||              // H4
         event.struck().section() != 0 || event.has_collapsed() || event.has_plan_drawn() ||  // H4
         event.charged().target().has_section() || broken_into ||                             // H5
         event.has_halted() || event.has_found_empty() ||                                     // H5
         event.has_driven_out();                                                              // H6
}

}  // namespace garrison::skirmish
