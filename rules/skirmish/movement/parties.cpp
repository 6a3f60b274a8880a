#include "rules/skirmish/movement/parties.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "rules/skirmish/actions/skirmish_action.h"

namespace garrison::skirmish {

int models_in(const std::vector<Party>& parties) {
  int models = 0;
  for (const Party& party : parties) models += party.models;
  return models;
}

std::string parties_text(const std::vector<Party>& parties) {
  std::vector<std::string> items;
  items.reserve(parties.size());
  for (const Party& party : parties) {
    items.push_back(fmt::format("{} by the {}", party.models, party.opening.spec->name()));
  }
  return listed(items);
}

Result<std::vector<Party>> named_parties(const SkirmishPosition& position, const Shares& shares,
                                         SectionId inside) {
  if (shares.empty()) return refuse(pb::Refusal::CODE_MALFORMED, "the order names no opening");
  std::vector<Party> parties;
  for (const pb::Share& share : shares) {
    const Result<SectionOpening> opening = inside == SectionId::kNone
                                               ? named_outer_opening(position, share.opening())
                                               : named_opening(position, inside, share.opening());
    GARRISON_TRY(opening);
    const Result<int> models = named_count(share.models());
    GARRISON_TRY(models);
    if (std::ranges::any_of(parties, [&](const Party& p) { return p.opening.id == opening->id; })) {
      return refuse(pb::Refusal::CODE_MALFORMED, "{} is named twice", name_of(position, *opening));
    }
    parties.push_back({*opening, *models});
  }
  return parties;
}

}  // namespace garrison::skirmish
