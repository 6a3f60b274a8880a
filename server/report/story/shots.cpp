#include "server/report/story/shots.h"

#include <fmt/core.h>

#include <algorithm>

#include "server/report/story/names.h"

namespace garrison::server {
namespace {

constexpr std::ptrdiff_t kMostMissesTold = 2;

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
    if (same->deed.from != deed.from) same->deed.from = SectionId::kNone;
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
  const std::string from =
      deed.from == SectionId::kNone ? "" : " from " + section_name(history, deed.from);
  std::string headline;
  if (deed.section != SectionId::kNone) {
    headline = (deed.shot_from ? "Fire on " : "The battering of ") + section_name(history, deed.section);
  } else if (deed.target != UnitId::kNone) {
    headline = history.unit(deed.target).name() + " under fire";
  }
  return {.units = fire.units,
          .predicate = phrase("{} {}{}{}", {deed.words, target_text(history, deed), from,
                                            effect_of(deed.harm)}),
          .interest = deed.harm.count > 0 ? Interest::kHit : Interest::kSlight,
          .headline = headline};
}

}  // namespace

std::vector<Clause> shots_in(const TurnHistory& history, std::span<const Incident* const> incidents) {
  const std::vector<Fire> fire = fire_by_target(incidents);
  const auto missed = [](const Fire& at_one) { return at_one.deed.harm.count == 0; };
  const bool sum_up = std::ranges::count_if(fire, missed) > kMostMissesTold;
  std::vector<Clause> clauses;
  Clause misses;
  for (const Fire& at_one : fire) {
    if (!sum_up || !missed(at_one)) {
      clauses.push_back(clause_of(history, at_one));
      continue;
    }
    for (const UnitId unit : at_one.units) add_once(misses.units, unit);
  }
  misses.predicate = clauses.empty() ? "tried several targets, to no effect"
                                     : "tried other targets, to no effect";
  if (sum_up) clauses.push_back(std::move(misses));
  return clauses;
}

Text target_text(const TurnHistory& history, const Deed& deed) {
  if (deed.section == SectionId::kNone)
    return deed.target == UnitId::kNone ? "the enemy" : unit_text(history, deed.target);
  if (deed.target == UnitId::kNone) return section_name(history, deed.section);
  return unit_text(history, deed.target) + " in " + section_name(history, deed.section);
}

}  // namespace garrison::server
