#pragma once

#include <optional>
#include <vector>

#include "rules/skirmish/movement/parties.h"
#include "rules/skirmish/state/skirmish_position.h"
#include "rules/skirmish/state/skirmish_resolution.h"
#include "rules/skirmish/troops/groups.h"
#include "rules/table/movement/routes.h"

// S15: bringing attackers up to a section's openings, and in if nobody is there.
namespace garrison::skirmish {

// Those who charge one section.
struct Attackers {
  pb::Part part;
  std::vector<Party> parties;
  // S31: they go first in the party that says so, or else last in the first.
  Groups leaders;
  // T11.
  bool from_below = false;

  [[nodiscard]] SectionId section() const { return parties.front().opening.section; }
};

// Puts the attackers at their openings, behind any who are there.
void add_to_fronts(const SkirmishPosition& position, const Attackers& attackers,
                   pb::Assault& assault);
// The section's assault as it would be with these attackers added; a new assault if there is none.
pb::Assault with_attackers(const SkirmishPosition& position, const Attackers& attackers);

// T11: whether a part that charges a section from where it now stands does so from lower ground.
bool is_below(const SkirmishPosition& position, const pb::Part& part, SectionId section);

// The way by which attackers in the open could get round to another opening of their section.
std::optional<Route> way_round_to(const SkirmishPosition& position, const pb::Part& part,
                                  const SectionOpening& opening);
// Moves a part in the open to the opening that most of its models are attacking.
void move_up_to_opening(SkirmishResolution& resolution, PartId id,
                        const std::vector<Party>& parties, const Route* route);

// Moves attackers into a section that nobody defends, as far as they fit.
void walk_in(SkirmishResolution& resolution, PartId id, const std::vector<Party>& parties,
             const Groups& leaders = {});

}  // namespace garrison::skirmish
