#pragma once

#include <string>
#include <vector>

#include "rules/skirmish/buildings/openings.h"
#include "rules/skirmish/state/skirmish_position.h"

// The models that an order sends to each opening.
namespace garrison::skirmish {

using Shares = google::protobuf::RepeatedPtrField<pb::Share>;

// So many models at an opening.
struct Party {
  SectionOpening opening;
  int models = 0;
  // S31: the leaders of the part go with it, and go first.
  bool with_leaders = false;
};

int models_in(const std::vector<Party>& parties);
// The opening of the largest party; of equals, the first.
const SectionOpening& main_opening(const std::vector<Party>& parties);
pb::Share share_of(const Party& party);

// S31: the parties with the leaders in one of them at most: the first that asks for them or, if the
// whole part goes, the first of all.
std::vector<Party> with_leaders_sent(const pb::Part& part, std::vector<Party> parties);

// "4 by the door and 3 by the window"
std::string parties_text(const std::vector<Party>& parties);
// " That leaves Inn empty.", if the parties are all that the side has in the part's section.
std::string left_empty_text(const SkirmishPosition& position, const pb::Part& part,
                            const std::vector<Party>& parties);
// The parties that an order names, each opening as seen from `inside` or, if that is none, from the
// open. No opening may be named twice.
Result<std::vector<Party>> named_parties(const SkirmishPosition& position, const Shares& shares,
                                         SectionId inside = {});

}  // namespace garrison::skirmish
