#include "rules/table/sight/sightings.h"

#include <algorithm>

namespace garrison {
namespace {

pb::Sighting& fresh_sighting(Resolution& resolution, SectionId section, Side of, bool held) {
  auto& sighting = resolution.edit<pb::Sighting>(sighting_id(section, of));
  sighting.set_section(raw(section));
  sighting.set_of(of);
  sighting.set_held(held);
  sighting.set_turn(resolution.status().turn());
  return sighting;
}

}  // namespace

bool is_seen_held(const Pieces& pieces, SectionId section, Side by) {
  const pb::Sighting* sighting = sighting_of(pieces, section, by);
  return sighting != nullptr && sighting->held();
}

bool is_named_in(const Pieces& pieces, SectionId section, Side of, UnitId unit) {
  const auto& seen = pieces.get_or_blank<pb::Sighting>(sighting_id(section, of)).units();
  return std::any_of(seen.begin(), seen.end(),
                     [unit](const pb::Sighting::Seen& one) { return one.unit() == raw(unit); });
}

void record_seen_empty(Resolution& resolution, SectionId section, Side of) {
  fresh_sighting(resolution, section, of, false).clear_units();
}

void record_seen_held(Resolution& resolution, SectionId section, Side of) {
  fresh_sighting(resolution, section, of, true);
}

void record_seen_unit(Resolution& resolution, SectionId section, UnitId unit, int at_least) {
  pb::Sighting& sighting =
      fresh_sighting(resolution, section, resolution.layout().unit(unit).side(), true);
  for (pb::Sighting::Seen& seen : *sighting.mutable_units()) {
    if (seen.unit() == raw(unit)) {
      seen.set_at_least(std::max(static_cast<int>(seen.at_least()), at_least));
      return;
    }
  }
  pb::Sighting::Seen& seen = *sighting.add_units();
  seen.set_unit(raw(unit));
  seen.set_at_least(at_least);
}

}  // namespace garrison
