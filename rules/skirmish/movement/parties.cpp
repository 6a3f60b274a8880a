#include "rules/skirmish/movement/parties.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "rules/skirmish/actions/options.h"
#include "rules/skirmish/actions/skirmish_action.h"

namespace garrison::skirmish {

int models_in(const std::vector<Party>& parties) {
  int models = 0;
  for (const Party& party : parties) models += party.models;
  return models;
}

const SectionOpening& main_opening(const std::vector<Party>& parties) {
  return std::ranges::max_element(parties, {}, &Party::models)->opening;
}

pb::Share share_of(const Party& party) {
  pb::Share share = share_of(party.opening.id, party.models);
  share.set_with_leaders(party.with_leaders);
  return share;
}

std::vector<Party> with_leaders_sent(const pb::Part& part, std::vector<Party> parties) {
  auto chosen = std::ranges::find_if(parties, &Party::with_leaders);
  if (chosen == parties.end() && models_in(parties) == models_of(part)) chosen = parties.begin();
  for (auto party = parties.begin(); party != parties.end(); ++party)
    party->with_leaders = party == chosen;
  return parties;
}

std::string parties_text(const std::vector<Party>& parties) {
  std::vector<std::string> items;
  items.reserve(parties.size());
  for (const Party& party : parties) {
    items.push_back(fmt::format("{} {} the {}", party.models,
                                party.opening.is_way_up() ? "up to" : "by",
                                party.opening.spec->name()));
  }
  return listed(items);
}

std::string left_empty_text(const SkirmishPosition& position, const pb::Part& part,
                            const std::vector<Party>& parties) {
  const auto stays = [&](PartId other) {
    return other != id_of(part) && position.part(other).host() != part.id();
  };
  if (models_in(parties) < models_of(part) ||
      std::ranges::any_of(position.parts_in(section_of(part), part.side()), stays))
    return "";
  return fmt::format(" That leaves {} empty.", position.name(section_of(part)));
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
    parties.push_back({*opening, *models, share.with_leaders()});
  }
  return parties;
}

}  // namespace garrison::skirmish
