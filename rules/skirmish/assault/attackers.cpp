#include "rules/skirmish/assault/attackers.h"

#include <algorithm>
#include <utility>

#include "rules/skirmish/assault/fronts.h"
#include "rules/skirmish/buildings/capacity.h"
#include "rules/skirmish/buildings/openings.h"
#include "rules/skirmish/buildings/sightings.h"
#include "rules/skirmish/movement/announcements.h"
#include "rules/skirmish/movement/approaches.h"
#include "rules/skirmish/movement/standing_room.h"
#include "rules/skirmish/movement/through_openings.h"
#include "rules/skirmish/troops/formation.h"
#include "rules/skirmish/troops/part_changes.h"
#include "rules/skirmish/troops/parts.h"
#include "rules/skirmish/troops/unit_text.h"

namespace garrison::skirmish {

void add_to_fronts(const SkirmishPosition& position, const Attackers& attackers,
                   pb::Assault& assault) {
  const auto add_leaders_at = [&](const SectionOpening& opening) {
    for (const pb::Group& leader : attackers.leaders) {
      const pb::Profile& profile = position.profile(UnitId{leader.unit()});
      // One who cannot climb waits with the troops, and does not fight.
      if (!opening.is_way_up() ||
          (opening.fits(profile) &&
           (opening.is_flown_to(profile) || front_at(assault, opening.id).by_ladder())))
        add_models(*front_at(assault, opening.id).mutable_attackers(), leader, 1);
    }
  };
  const auto led = std::ranges::find_if(attackers.parties, &Party::with_leaders);
  for (auto party = attackers.parties.begin(); party != attackers.parties.end(); ++party) {
    const SectionOpening& opening = party->opening;
    if (opening.is_way_up() && !opening.is_flown_to(position.profile(attackers.part)))
      front_at(assault, opening.id).set_by_ladder(true);
    if (party == led) add_leaders_at(opening);
    add_models(*front_at(assault, opening.id).mutable_attackers(), group_of(attackers.part, 0),
               party->models);
  }
  if (led == attackers.parties.end()) add_leaders_at(attackers.parties.front().opening);
  if (assault.has_plan()) note_guards_on_plan(position, assault, GuardCheck::kAfresh);
}

pb::Assault with_attackers(const SkirmishPosition& position, const Attackers& attackers) {
  pb::Assault assault = position.get_or_blank<pb::Assault>(attackers.section());
  assault.set_from_below(attackers.from_below && (assault.section() == 0 || assault.from_below()));
  assault.set_section(raw(attackers.section()));
  assault.set_attacker(attackers.part.side());
  assault.set_attackers_began(assault.attackers_began() + models_in(attackers.parties));
  assault.add_charged_units(attackers.part.unit());
  add_to_fronts(position, attackers, assault);
  for (const pb::Group& leader : attackers.leaders) {
    assault.set_attackers_began(assault.attackers_began() +
                                attackers_of(assault, PartId{leader.part()}));
    assault.add_charged_units(leader.unit());
  }
  return assault;
}

bool is_below(const SkirmishPosition& position, const pb::Part& part, SectionId section) {
  return in_open(part) && !can_take_wing(position, part) &&
         position.layout.ground().is_lower(footprint_of(part).centre,
                                           position.layout.rect(section).centre);
}

std::optional<Route> way_round_to(const SkirmishPosition& position, const pb::Part& part,
                                  const SectionOpening& opening) {
  // Room to go round the other sections of a large building too.
  const Length reach =
      distance(footprint_of(part), opening.at) + position.house.longest_section * 6;
  std::optional<Approach> way = Approaches(position, loosened(part), reach).to(opening);
  return way ? std::optional(std::move(way->route)) : std::nullopt;
}

void move_up_to_opening(SkirmishResolution& resolution, PartId id,
                        const std::vector<Party>& parties, const Route* route) {
  const pb::Part part = resolution.part(id);
  if (!in_open(part)) return;
  const SectionOpening& opening = main_opening(parties);
  const std::optional<Rect> spot = spot_to_attack(resolution, part, opening.at, opening.outward);
  if (!spot || spot == footprint_of(part)) return;
  const std::optional<Route> way =
      route != nullptr ? std::optional(*route) : way_round_to(resolution, part, opening);
  if (!way) return;
  move_in_open(resolution, id, *spot, *way, pb::Moved::MANNER_ATTACK, "S15",
               resolution.words("{} {}.", unit_does(resolution, part, "reach"),
                                name_of(resolution, opening)));
}

void walk_in(SkirmishResolution& resolution, PartId id, const std::vector<Party>& parties,
             const Groups& leaders) {
  const SectionId section = parties.front().opening.section;
  const pb::Part part = resolution.part(id);
  int models = 0;
  for (const Party& party : parties) {
    models += party.opening.fits(resolution.profile(part)) ? party.models : 0;
  }
  models = std::min(models, room_for(resolution, section, part));
  if (models == 0) return;
  bring_inside(resolution, id, models, section, Pace::kCharging);
  if (!in_open(part)) show_gone(resolution, section_of(part), unit_of(part), models);
  announce_entry(resolution, unit_of(part), {section}, nullptr);

  // Unless he was to go first, a leader stays with any who find no room.
  const auto led = std::ranges::find_if(parties, &Party::with_leaders);
  if (led == parties.end() && models < models_in(parties)) return;
  const SectionOpening& opening = (led != parties.end() ? *led : parties.front()).opening;
  for (const pb::Group& leader : leaders) {
    if (!needs_ladder(resolution, opening, resolution.profile(UnitId{leader.unit()})))
      walk_in(resolution, PartId{leader.part()}, {{opening, 1}});
  }
}

}  // namespace garrison::skirmish
