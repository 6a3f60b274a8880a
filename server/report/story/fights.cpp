#include "server/report/story/fights.h"

#include <algorithm>

#include "server/report/story/names.h"

namespace garrison::server {
namespace {

bool takes_part(const Fight& fight, UnitId unit) {
  return std::ranges::count(fight.units, unit) > 0;
}

// A round's result in the open names nobody, and belongs to the blows before it.
Fight& fight_for(std::vector<Fight>& fights, const Moment& moment) {
  const Deed& deed = moment.deed;
  const auto found = std::find_if(fights.rbegin(), fights.rend(), [&deed](const Fight& fight) {
    return fight.section == deed.section &&
           (deed.section != SectionId::kNone || deed.unit == UnitId::kNone ||
            takes_part(fight, deed.unit) || takes_part(fight, deed.target));
  });
  if (found != fights.rend()) return *found;
  return fights.emplace_back(Fight{.section = deed.section, .at = from_message(moment.event->at())});
}

UnitId unit_in(const Moment& moment) {
  const pb::Event& event = *moment.event;
  if (event.has_suffered()) return UnitId{event.suffered().unit()};
  if (event.has_entered()) return UnitId{event.entered().unit()};
  return event.has_left() ? UnitId{event.left().unit()} : moment.deed.unit;
}

// Before the first dice, only the attack and what was done at the section belong to a fight.
bool leads_to(const Fight& fight, const Moment& moment) {
  const Deed& deed = moment.deed;
  const bool at_section = fight.section != SectionId::kNone && deed.section == fight.section;
  if (deed.kind == Deed::Kind::kAttack)
    return deed.section == fight.section && (at_section || takes_part(fight, deed.target));
  return at_section && deed.kind == Deed::Kind::kNews;
}

bool follows_from(const Fight& fight, const Moment& moment) {
  if (moment.deed.kind == Deed::Kind::kShot) return false;
  const SectionId section =
      moment.event->has_held() ? SectionId{moment.event->held().section()} : moment.deed.section;
  return section != SectionId::kNone ? section == fight.section : takes_part(fight, unit_in(moment));
}

}  // namespace

SortedGo sorted_by_fight(const TurnHistory::Go& go) {
  SortedGo sorted;
  for (const Moment& moment : go.moments) {
    if (moment.deed.kind == Deed::Kind::kFighting) {
      Fight& fight = fight_for(sorted.fights, moment);
      for (const UnitId unit : {moment.deed.unit, moment.deed.target}) {
        if (unit != UnitId::kNone) add_once(fight.units, unit);
      }
      fight.moments.push_back(&moment);
      continue;
    }
    const auto cause = std::find_if(sorted.fights.rbegin(), sorted.fights.rend(),
                                    [&moment](const Fight& fight) { return follows_from(fight, moment); });
    if (cause != sorted.fights.rend()) {
      cause->moments.push_back(&moment);
    } else {
      (sorted.fights.empty() ? sorted.before : sorted.after).push_back(&moment);
    }
  }
  for (Fight& fight : sorted.fights) {
    for (std::vector<const Moment*>* rest : {&sorted.before, &sorted.after}) {
      const auto causes = std::ranges::stable_partition(
          *rest, [&fight](const Moment* moment) { return !leads_to(fight, *moment); });
      fight.moments.insert(fight.moments.end(), causes.begin(), causes.end());
      rest->erase(causes.begin(), causes.end());
    }
    // The moments are all in one vector, so their addresses give their order.
    std::ranges::sort(fight.moments);
  }
  return sorted;
}

}  // namespace garrison::server
