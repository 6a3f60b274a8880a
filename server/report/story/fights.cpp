#include "server/report/story/fights.h"

#include <algorithm>

#include "base/lists.h"
#include "server/report/story/names.h"

namespace garrison::server {
namespace {

bool takes_part(const Fight& fight, UnitId unit) {
  return contains(fight.units, unit);
}

// A round's result in the open names nobody, and belongs to the blows before it.
Fight& fight_for(std::vector<Fight>& fights, const Incident& incident) {
  const Deed& deed = incident.deed;
  const auto found = std::find_if(fights.rbegin(), fights.rend(), [&deed](const Fight& fight) {
    return fight.section == deed.section &&
           (deed.section != SectionId::kNone || deed.unit == UnitId::kNone ||
            takes_part(fight, deed.unit) || takes_part(fight, deed.target));
  });
  if (found != fights.rend()) return *found;
  return fights.emplace_back(
      Fight{.section = deed.section, .at = from_message(incident.event->at())});
}

UnitId unit_in(const Incident& incident) {
  const pb::Event& event = *incident.event;
  if (event.has_suffered()) return UnitId{event.suffered().unit()};
  if (event.has_entered()) return UnitId{event.entered().unit()};
  return event.has_left() ? UnitId{event.left().unit()} : incident.deed.unit;
}

// Before the first dice, only the attack and what was done at the section belong to a fight.
bool leads_to(const Fight& fight, const Incident& incident) {
  const Deed& deed = incident.deed;
  const bool at_section = fight.section != SectionId::kNone && deed.section == fight.section;
  if (deed.kind == Deed::Kind::kAttack)
    return deed.section == fight.section && (at_section || takes_part(fight, deed.target));
  return at_section && deed.kind == Deed::Kind::kNews;
}

bool follows_from(const Fight& fight, const Incident& incident) {
  if (incident.deed.kind == Deed::Kind::kShot) return false;
  const SectionId section = incident.event->has_held() ? SectionId{incident.event->held().section()}
                                                       : incident.deed.section;
  return section != SectionId::kNone ? section == fight.section
                                     : takes_part(fight, unit_in(incident));
}

}  // namespace

SortedGo sorted_by_fight(const TurnHistory::Go& go) {
  SortedGo sorted;
  for (const Incident& incident : go.incidents) {
    if (incident.deed.kind == Deed::Kind::kFighting) {
      Fight& fight = fight_for(sorted.fights, incident);
      for (const UnitId unit : {incident.deed.unit, incident.deed.target}) {
        if (unit != UnitId::kNone) add_once(fight.units, unit);
      }
      fight.incidents.push_back(&incident);
      continue;
    }
    const auto cause =
        std::find_if(sorted.fights.rbegin(), sorted.fights.rend(),
                     [&incident](const Fight& fight) { return follows_from(fight, incident); });
    if (cause != sorted.fights.rend()) {
      cause->incidents.push_back(&incident);
    } else {
      (sorted.fights.empty() ? sorted.before : sorted.after).push_back(&incident);
    }
  }
  for (Fight& fight : sorted.fights) {
    for (std::vector<const Incident*>* rest : {&sorted.before, &sorted.after}) {
      const auto causes = std::ranges::stable_partition(
          *rest, [&fight](const Incident* incident) { return !leads_to(fight, *incident); });
      fight.incidents.insert(fight.incidents.end(), causes.begin(), causes.end());
      rest->erase(causes.begin(), causes.end());
    }
    // The incidents are all in one vector, so their addresses give their order.
    std::ranges::sort(fight.incidents);
  }
  return sorted;
}

}  // namespace garrison::server
