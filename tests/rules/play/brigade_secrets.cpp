#include <array>

#include "rules/brigade/targets/targets.h"
#include "rules/brigade/troops/brigades.h"
#include "rules/table/rule_set/rule_set.h"
#include "rules/table/sight/sightings.h"
#include "tests/rules/play/secrets.h"

namespace garrison::brigade {

void redraw_secrets(Resolution& resolution, Side side, Random& random) {
  std::vector<SectionId> hiding_places;
  for (const std::uint32_t id : resolution.layout().army(side).sections()) {
    const SectionId section{id};
    const pb::Sighting* seen = sighting_of(resolution, section, side);
    const bool attacked_by_own_side =
        resolution.status().side() == side && !attacks_on(resolution, target_of(section)).empty();
    if ((seen == nullptr || (seen->held() && seen->units().empty())) && !attacked_by_own_side) {
      hiding_places.push_back(section);
    }
  }
  random.shuffle(hiding_places);

  constexpr std::array kStates{pb::MORALE_FORMED, pb::MORALE_DISORDERED, pb::MORALE_SHAKEN};
  for (const PartId id : resolution.parts_of(side)) {
    if (!resolution.is_hidden(resolution.part(id))) continue;
    resolution.edit<pb::Part>(id).set_section(raw(hiding_places.back()));
    hiding_places.pop_back();
    edit_brigade(resolution, id).set_morale(random.pick(kStates));
  }
}

// Fire and combat are reveals only where they concern a section or a brigade that was hidden.
bool reveals(const Position& start, const pb::Event& event) {
  const auto was_hidden = [&start](PartId id) {
    const auto* brigade = start.find<pb::Part>(id);
    return brigade != nullptr && start.is_hidden(*brigade);
  };
  const pb::Fired& fire = event.fired();
  const pb::Attack& attack = event.attack_declared();
  const bool fired = fire.target().has_section() || was_hidden(part_id(UnitId{fire.unit()}));
  const bool attacked = attack.target().has_section() || was_hidden(PartId{attack.part()});
  const bool ran = event.tested().morale() == pb::MORALE_ROUTING &&
                   was_hidden(part_id(UnitId{event.tested().unit()}));
  return event.has_entered() ||                                                     // H3
         fired || attacked || event.fought().section() != 0 || event.has_left() ||  // H4
         event.has_halted() || event.has_found_empty() ||                           // H5
         ran;                                                                       // H6
}

}  // namespace garrison::brigade
