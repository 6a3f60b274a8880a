#include "server/report/history/belief.h"

#include <algorithm>

#include "rules/table/sight/sightings.h"

namespace garrison::server {

Belief::Error Belief::error() const {
  if (truth.empty()) return seen_held() ? Error::kThoughtHeld : Error::kNone;
  if (!seen_held()) return sighting ? Error::kThoughtEmpty : Error::kUnfound;
  // A unit that was only announced is at least one model.
  const auto least = [](const pb::Sighting::Seen& seen) {
    return std::max(1, static_cast<int>(seen.at_least()));
  };
  for (const Troops& troops : truth) {
    const auto seen =
        std::ranges::find(sighting->units(), raw(troops.unit), &pb::Sighting::Seen::unit);
    if (seen == sighting->units().end() || least(*seen) < troops.models) return Error::kUnderrated;
  }
  for (const pb::Sighting::Seen& seen : sighting->units()) {
    const auto troops = std::ranges::find(truth, UnitId{seen.unit()}, &Troops::unit);
    if (troops == truth.end() || troops->models < least(seen)) return Error::kOverrated;
  }
  return Error::kNone;
}

Belief belief_of(const Pieces& state, Side believer, SectionId section) {
  Belief belief{section, believer, std::nullopt, troops_in(state, section, enemy_of(believer))};
  if (const pb::Sighting* sighting = sighting_of(state, section, enemy_of(believer)))
    belief.sighting = *sighting;
  return belief;
}

std::vector<Belief> wrong_beliefs(const pb::Scenario& scenario, const Pieces& state,
                                  Side believer) {
  std::vector<Belief> beliefs;
  for (const pb::Section& section : scenario.sections()) {
    if (has_fallen(state, section)) continue;
    Belief belief = belief_of(state, believer, id_of(section));
    if (belief.error() != Belief::Error::kNone) beliefs.push_back(std::move(belief));
  }
  return beliefs;
}

std::vector<Belief::Troops> troops_in(const Pieces& state, SectionId section, Side side) {
  std::vector<Belief::Troops> inside;
  for (const pb::Part& part : state.parts()) {
    if (section_of(part) != section || part.side() != side) continue;
    if (inside.empty() || inside.back().unit != unit_of(part)) inside.push_back({unit_of(part)});
    inside.back().models += static_cast<int>(part.models());
  }
  return inside;
}

bool has_fallen(const Pieces& state, const pb::Section& section) {
  return section.plain() || state.get_or_blank<pb::Damage>(id_of(section)).fallen();
}

}  // namespace garrison::server
