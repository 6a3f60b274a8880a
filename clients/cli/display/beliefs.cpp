#include "clients/cli/display/beliefs.h"

#include <cstdint>
#include <string>
#include <vector>

#include "clients/cli/display/labels.h"
#include "clients/cli/match/view_queries.h"
#include "rules/table/sight/sightings.h"

namespace garrison::cli {
namespace {

Line false_belief(const std::string& truth) {
  return {"≠ " + truth, Style::kWarning};
}

Line partial_belief(const std::string& truth) {
  return {"? " + truth, Style::kFaint};
}

// For a section that is held, and has been seen to be.
Line error_about_garrison(const View& view, const pb::Sighting& sighting,
                          const std::vector<PartId>& garrison) {
  std::int64_t unseen = 0;
  for (const PartId id : garrison) unseen += view.part(id).models();
  for (const pb::Sighting::Seen& seen : sighting.units()) {
    std::uint32_t there = 0;
    for (const PartId id : garrison) {
      if (view.part(id).unit() == seen.unit()) there += view.part(id).models();
    }
    if (there == 0) return false_belief("other troops now");
    if (there < seen.at_least()) return false_belief("fewer now");
    unseen -= seen.at_least();
  }
  return unseen > 0 ? partial_belief("not all seen") : Line();
}

}  // namespace

Line belief_error(const View& view, SectionId section, Side seen) {
  if (view.role() != pb::ROLE_UMPIRE || view.is_over() || view.status().turn() == 0 ||
      !view.stands(section) || !view.parts_in(section, enemy_of(seen)).empty()) {
    return {};
  }
  const pb::Sighting* sighting = sighting_of(view, section, seen);
  const std::vector<PartId> garrison = view.parts_in(section, seen);
  if (garrison.empty()) {
    return sighting != nullptr && sighting->held() ? false_belief("empty now") : Line();
  }
  if (sighting == nullptr) return partial_belief("held unseen");
  return sighting->held() ? error_about_garrison(view, *sighting, garrison)
                          : false_belief("held now");
}

Line supposed_in(const View& view, const pb::Section& section) {
  if (section.plain() || has_fallen(view, id_of(section)) || view.status().turn() == 0) return {};
  Line supposed;
  for (const Side side : kSides) {
    if (sees_all_of(view, side)) continue;
    const pb::Sighting* sighting = sighting_of(view, id_of(section), side);
    if (sighting == nullptr) {
      supposed = Line("?", Style::kFaint);
    } else if (sighting->held()) {
      const bool named = sighting->units_size() == 1;
      return {(named ? tag_of(view.layout(), UnitId{sighting->units(0).unit()}) : "held") + "?",
              style_of(side)};
    }
  }
  return supposed;
}

}  // namespace garrison::cli
