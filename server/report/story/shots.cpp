#include "server/report/story/shots.h"

#include <fmt/core.h>

#include <algorithm>

#include "server/report/story/names.h"

namespace garrison::server {
namespace {

// All the shots at one target.
struct Fire {
  // The first shot, with the harm of them all.
  Deed deed;
  std::vector<UnitId> units;
};

std::vector<Fire> fire_by_target(std::span<const Incident* const> incidents) {
  std::vector<Fire> fire;
  for (const Incident* incident : incidents) {
    const Deed& deed = incident->deed;
    if (deed.kind != Deed::Kind::kShot) continue;
    const auto same = std::ranges::find_if(fire, [&deed](const Fire& earlier) {
      return earlier.deed.target == deed.target && earlier.deed.section == deed.section &&
             earlier.deed.words == deed.words;
    });
    if (same == fire.end()) {
      fire.push_back({deed, {deed.unit}});
      continue;
    }
    same->deed.harm.count += deed.harm.count;
    add_once(same->units, deed.unit);
  }
  return fire;
}

std::string effect_of(const Deed::Harm& harm) {
  if (harm.count == 0) return " to no effect";
  const std::string_view noun = harm.count == 1 ? harm.one : harm.many;
  return fmt::format(", {} {}{}{}", harm.doing, harm.count, noun.empty() ? "" : " ", noun);
}

Clause clause_of(const TurnHistory& history, const Fire& fire) {
  const Deed& deed = fire.deed;
  std::string headline;
  if (deed.section != SectionId::kNone) {
    headline =
        (deed.shot_from ? "Fire on " : "The battering of ") + section_name(history, deed.section);
  } else if (deed.target != UnitId::kNone) {
    headline = history.unit(deed.target).name() + " under fire";
  }
  return {.units = fire.units,
          .predicate =
              phrase("{} {}{}", {deed.words, target_text(history, deed), effect_of(deed.harm)}),
          .interest = deed.harm.count > 0 ? Interest::kHit : Interest::kSlight,
          .headline = headline};
}

}  // namespace

std::vector<Clause> shots_in(const TurnHistory& history,
                             std::span<const Incident* const> incidents) {
  const std::vector<Fire> fire = fire_by_target(incidents);
  std::vector<Clause> clauses;
  std::vector<UnitId> told;
  const auto is_worth_telling = [&fire](const Fire& at_one) {
    return fire.size() == 1 || at_one.deed.harm.count > 0 || !at_one.deed.shot_from;
  };
  for (const Fire& at_one : fire) {
    if (!is_worth_telling(at_one)) continue;
    clauses.push_back(clause_of(history, at_one));
    told.insert(told.end(), at_one.units.begin(), at_one.units.end());
  }
  Clause misses;
  for (const Fire& at_one : fire) {
    for (const UnitId unit : at_one.units) {
      if (std::ranges::count(told, unit) > 0) continue;
      add_once(misses.units, unit);
      // "fired" of "fired on".
      misses.predicate = at_one.deed.words.substr(0, at_one.deed.words.find(' ')) + " to no effect";
    }
  }
  if (!misses.units.empty()) clauses.push_back(std::move(misses));
  return clauses;
}

Text target_text(const TurnHistory& history, const Deed& deed) {
  if (deed.section == SectionId::kNone)
    return deed.target == UnitId::kNone ? "the enemy" : unit_text(history, deed.target);
  if (deed.target == UnitId::kNone) return section_name(history, deed.section);
  return unit_text(history, deed.target) + " in " + section_name(history, deed.section);
}

}  // namespace garrison::server
