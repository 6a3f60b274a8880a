#include "rules/table/sight/sightings.h"

#include <algorithm>
#include <utility>

namespace garrison {
namespace {

pb::Sighting& fresh_sighting(Resolution& resolution, SectionId section, Side of, bool held) {
  auto& sighting = resolution.edit<pb::Sighting>(sighting_id(section, of));
  sighting.set_section(raw(section));
  sighting.set_of(of);
  sighting.set_held(held);
  const std::uint32_t now = resolution.status().turn();
  for (pb::Sighting::Seen& seen : *sighting.mutable_units()) {
    if (seen.earlier_turn() == 0 && sighting.turn() != now) seen.set_earlier_turn(sighting.turn());
  }
  sighting.set_turn(now);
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
    if (seen.unit() != raw(unit)) continue;
    if (std::cmp_greater_equal(at_least, seen.at_least())) {
      seen.set_at_least(at_least);
      seen.clear_earlier_turn();
    }
    return;
  }
  pb::Sighting::Seen& seen = *sighting.add_units();
  seen.set_unit(raw(unit));
  seen.set_at_least(at_least);
}

void tell_holder(Resolution& resolution, std::string_view rule, SectionId section, Side by,
                 std::string text) {
  const Point at = resolution.layout().rect(section).centre;
  pb::Held& held = *resolution.tell({rule, by, at}, std::move(text)).mutable_held();
  held.set_section(raw(section));
  held.set_by(by);
}

void tell_left_empty(Resolution& resolution, std::string_view rule, SectionId section) {
  tell_holder(resolution, rule, section, pb::SIDE_UNSPECIFIED,
              resolution.layout().name(section) + " is left empty.");
}

}  // namespace garrison
