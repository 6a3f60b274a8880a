#include <algorithm>
#include <vector>

#include "rules/skirmish/buildings/capacity.h"
#include "rules/skirmish/state/house_rules.h"
#include "rules/skirmish/state/skirmish_position.h"
#include "rules/skirmish/state/skirmish_resolution.h"
#include "rules/skirmish/troops/part_changes.h"
#include "rules/skirmish/troops/parts.h"
#include "rules/table/dice/random.h"
#include "rules/table/house_rules.h"
#include "rules/table/sight/sightings.h"
#include "rules/table/state/resolution.h"
#include "tests/rules/play/secrets.h"

namespace garrison::skirmish {
namespace {

// The models of a part that some public piece vouches for.
int shown_of(const SkirmishPosition& position, const pb::Part& part) {
  const SectionId section = section_of(part);
  if (has_machine(part) || position.plan(section) != nullptr) return models_of(part);
  int in_view = 0;
  for (const pb::Shooters& seen : position.all<pb::Shooters>()) {
    if (seen.section() == raw(section) && seen.unit() == part.unit()) in_view += models_of(seen);
  }
  const pb::Group& chargers = position.turn().charge().chargers();
  const int charging = chargers.part() == part.id() ? models_of(chargers) : 0;
  const int at_openings = models_at_openings(position, part) + charging;
  // Only in the enemy's turn can one who shot have become a guard since.
  int shown =
      position.mover() == part.side() ? in_view + at_openings : std::max(in_view, at_openings);
  if (const pb::Sighting* sighting = sighting_of(position.pieces, section, part.side())) {
    // Somebody stays in a section that is seen held.
    if (sighting->held()) shown = std::max(shown, 1);
    for (const pb::Sighting::Seen& seen : sighting->units()) {
      if (seen.unit() == part.unit()) shown = std::max(shown, static_cast<int>(seen.at_least()));
    }
  }
  return std::min(shown, models_of(part));
}

// For all that the enemy knows, more of the side could be there.
bool could_hide_in(const SkirmishPosition& position, SectionId section, Side side) {
  const pb::Assault* assault = position.assault(section);
  const pb::Sighting* seen = sighting_of(position.pieces, section, side);
  const bool open_to_it =
      std::ranges::count(position.layout.army(side).sections(), raw(section)) > 0;
  return position.stands(section) && !position.holds(section, enemy_of(side)) &&
         (assault == nullptr || (!assault->has_plan() && assault->attacker() != side)) &&
         (seen != nullptr ? seen->held() : open_to_it);
}

}  // namespace

void redraw_secrets(Resolution& shared, Side side, Random& random) {
  const auto house = house_rules_of<HouseRules>(shared.layout().scenario());
  SkirmishResolution resolution(shared, house);
  for (const PartId id : shared.parts_of(side)) {
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): it is edited below.
    const pb::Part part = shared.part(id);
    if (in_open(part)) continue;
    const int unseen = models_of(part) - shown_of(resolution, part);
    const int moving = random.chance(50) ? unseen : random.between(0, unseen);
    std::vector<SectionId> places;
    for (const pb::Section& section : shared.layout().scenario().sections()) {
      if (could_hide_in(resolution, id_of(section), side) &&
          room_for(resolution, id_of(section), part) >= moving) {
        places.push_back(id_of(section));
      }
    }
    if (moving > 0 && !places.empty())
      put_inside(resolution, split_off(resolution, id, moving), random.pick(places));
  }
  for (const pb::Section& section : shared.layout().scenario().sections()) {
    const pb::Assault* assault = resolution.assault(id_of(section));
    if (assault == nullptr || assault->attacker() == side || assault->has_plan()) continue;
    shared.edit<pb::Muster>(id_of(section))
        .set_models(resolution.models_in(id_of(section), side) + assault->defenders_slain());
  }
}

// Each of these is a reveal only where it concerns a section: in the open, nothing may differ.
bool reveals(const Position& /*start*/, const pb::Event& event) {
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
