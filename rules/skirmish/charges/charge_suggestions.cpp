#include "rules/skirmish/charges/charge_suggestions.h"

#include <algorithm>
#include <functional>

#include "base/text.h"
#include "rules/skirmish/assault/ladders.h"
#include "rules/skirmish/buildings/sections.h"
#include "rules/skirmish/buildings/structures.h"
#include "rules/skirmish/charges/charge_legality.h"
#include "rules/skirmish/troops/splitting_and_joining.h"
#include "rules/table/rule_set/rule_set.h"

namespace garrison::skirmish {
namespace {

pb::Option& propose_charge(pb::Options& options, const SkirmishPosition& view,
                           const ChargeStart& start, const pb::Target& target,
                           const std::string& what) {
  const std::string by =
      start.sally ? " out by the " + start.sally->opening.spec->name() + " at" : "";
  pb::Option& option = propose(options, fmt::format("Charge{} {}", by, what), target);
  pb::Charge& charge = *option.mutable_order()->mutable_charge();
  charge.set_part(raw(start.part));
  *charge.mutable_target() = target;
  if (!start.sally) return option;
  *charge.mutable_sally() = share_of(start.sally->opening.id, start.sally->models);
  if (target.has_part()) {
    add_available(option, view.part(start.part), fresh_models(view, view.part(start.part)));
    add_leaders(option, view, view.part(start.part));
  }
  return option;
}

// A leader goes first, unless he is a wizard or has been left behind.
bool leads_the_way(const SkirmishPosition& view, const ChargeStart& start) {
  return std::ranges::any_of(start.leaders,
                             [&](PartId id) { return view.profile(view.part(id)).wizard() == 0; });
}

// The ways in order, without those for which the chargers' ladders have run out.
std::vector<Party> as_far_as_ladders_go(const SkirmishPosition& view, const pb::Part& chargers,
                                        std::vector<Party> ways) {
  int left = static_cast<int>(chargers.skirmish().ladders());
  std::erase_if(ways, [&](const Party& way) {
    return needs_ladder(view, way.opening, view.profile(chargers)) && --left < 0;
  });
  return ways;
}

void propose_assault(pb::Options& options, const SkirmishPosition& view, const ChargeStart& start,
                     std::vector<Party> parties, const std::vector<Party>& ways,
                     const std::string& label = {}) {
  const SectionId section = parties.front().opening.section;
  const int models = models_in(parties);
  parties.front().with_leaders = leads_the_way(view, start);
  pb::Option& option =
      propose_charge(options, view, start, target_of(section),
                     fmt::format("{}, {}", view.name(section), parties_text(parties)));
  if (!label.empty()) option.set_label(label);
  for (const Party& party : parties)
    *option.mutable_order()->mutable_charge()->add_openings() = share_of(party);
  add_available(option, view.part(start.part), models);
  add_leaders(option, view, view.part(start.part));
  option.mutable_leeway()->set_ladders(start.chargers.skirmish().ladders());
  for (const Party& way : ways) {
    add_slot(option, name_of(view, way.opening), way.opening.id, models)
        .set_needs_ladder(needs_ladder(view, way.opening, view.profile(start.chargers)));
  }
}

// Suggests charging by every opening at once, which stretches the guards, and by the nearest alone.
void suggest_assaults(const SkirmishPosition& view, const ChargeStart& start,
                      const std::vector<Party>& ways, pb::Options& options) {
  const int models = most_chargers(view, start.chargers);
  const std::vector<Party> usable = as_far_as_ladders_go(view, start.chargers, ways);
  const int most = std::min(static_cast<int>(usable.size()),
                            std::max(1, models / view.house.fighters_per_opening));
  for (int used = most; used > 0; used = used > 1 ? 1 : 0) {
    std::vector<Party> parties(usable.begin(), usable.begin() + used);
    for (int model = 0; model < models; ++model) ++parties[model % used].models;
    const int ladders = ladders_needed(view, start.chargers, parties);
    // One ladder of several is not worth an option of its own.
    if (ladders == 1 && used < most) break;
    propose_assault(options, view, start, parties, ways,
                    ladders == 0 || start.sally
                        ? ""
                        : fmt::format("Set {} at {}", counted(ladders, "ladder", "ladders"),
                                      view.name(parties.front().opening.section)));
  }
}

// S28: one ladder at each section before a second at any, so that some may find nobody there. The
// option goes before those from `first`.
void suggest_ladders_along(const SkirmishPosition& view, const ChargeStart& start,
                           std::vector<Party> ways, int first, pb::Options& options) {
  const pb::Part& chargers = start.chargers;
  std::erase_if(ways, [](const Party& way) { return !way.opening.is_way_up(); });
  std::vector<std::vector<Party>> sections = by_section(ways);
  std::ranges::stable_sort(sections, {}, [&](const std::vector<Party>& there) {
    return distance(footprint_of(chargers), there.front().opening.at);
  });
  sections.resize(
      std::min<std::size_t>(sections.size(), models_of(chargers) / least_share(view, chargers)));
  std::vector<Party> parties;
  for (std::size_t round = 0; round < ways.size(); ++round) {
    for (const std::vector<Party>& there : sections) {
      if (round < there.size()) parties.push_back(there[round]);
    }
  }
  sections = by_section(as_far_as_ladders_go(view, chargers, std::move(parties)));
  if (sections.size() < 2) return;

  for (int model = 0; model < models_of(chargers); ++model) {
    std::vector<Party>& there = sections[model % sections.size()];
    ++there[model / sections.size() % there.size()].models;
  }
  parties.clear();
  std::vector<std::string> names;
  for (const std::vector<Party>& there : sections) {
    std::ranges::copy_if(there, std::back_inserter(parties),
                         [](const Party& party) { return party.models > 0; });
    names.push_back(view.name(there.front().opening.section));
  }
  propose_assault(options, view, start, parties, ways, "Set ladders along " + listed(names));
  auto& all = *options.mutable_options();
  std::rotate(all.pointer_begin() + first, all.pointer_end() - 1, all.pointer_end());
}

bool is_proposed(const pb::Options& options, const pb::Target& target) {
  return std::ranges::any_of(options.options(), [&target](const pb::Option& option) {
    return is_same(option.target(), target);
  });
}

bool is_worth_assaulting(const SkirmishPosition& view, const ChargeStart& start,
                         SectionId section) {
  const Side side = start.chargers.side();
  // Only a charge sets a ladder, or goes into a fire.
  const bool is_only_way_in = start.chargers.skirmish().ladders() > 0 || is_burning(view, section);
  // Nobody is advised to leave a house on mere suspicion of another.
  return (!start.sally || is_held_against(view, section, side)) &&
         (view.assault(section) != nullptr || is_only_way_in ||
          view.may_be_hiding(enemy_of(side))) &&
         most_chargers(view, start.chargers) > 0;
}

// It is given each target that is near enough to charge, though there may be no way to it. The
// search stops once it returns true.
using TargetTest = std::function<bool(const ChargeStart&, const pb::Target&)>;

bool any_target_from(const SkirmishPosition& view, const ChargeStart& start,
                     const TargetTest& test) {
  const Shape footprint = footprint_of(start.chargers);
  const Length reach = charge_reach(view, start.chargers);
  if (reach < Length{}) return false;
  for (const pb::Part& enemy : view.parts()) {
    if (enemy.side() != start.chargers.side() && takes_up_ground(enemy) &&
        within(footprint, footprint_of(enemy), reach) && test(start, target_of(id_of(enemy)))) {
      return true;
    }
  }
  return std::ranges::any_of(sections_within(view, footprint, reach), [&](SectionId section) {
    return is_worth_assaulting(view, start, section) && test(start, target_of(section));
  });
}

bool any_target(const SkirmishPosition& view, const pb::Part& part, const TargetTest& test) {
  if (!check_can_charge(view, part)) return false;
  const ChargeStart in_place = start_of(view, part);
  if (in_open(part)) return any_target_from(view, in_place, test);
  return std::ranges::any_of(
      openings_of(view, section_of(part)), [&](const SectionOpening& opening) {
        if (opening.is_inner()) {
          return is_worth_assaulting(view, in_place, opening.beyond) &&
                 test(in_place, target_of(opening.beyond));
        }
        if (!opening.may_be_passed()) return false;
        const Result<ChargeStart> start = sally_of(view, part, share_of(opening.id, 0));
        return start && any_target_from(view, *start, test);
      });
}

bool can_reach(const SkirmishPosition& view, const ChargeStart& start, const pb::Target& target) {
  if (!target.has_part()) return has_way_to_charge(view, start, SectionId{target.section()});
  return legal_charge_at_troops(view, start, view.part(PartId{target.part()})).has_value();
}

}  // namespace

void suggest_charges(const SkirmishPosition& view, const pb::Part& part, pb::Options& options) {
  std::vector<Party> all_ways;
  std::optional<int> first_assault;
  any_target(view, part, [&](const ChargeStart& start, const pb::Target& target) {
    if (is_proposed(options, target)) return false;
    if (!target.has_part()) {
      const std::vector<Party> ways = ways_to_charge(view, start, SectionId{target.section()});
      all_ways.insert(all_ways.end(), ways.begin(), ways.end());
      first_assault = first_assault.value_or(options.options_size());
      suggest_assaults(view, start, ways, options);
    } else if (can_reach(view, start, target)) {
      propose_charge(options, view, start, target, view.name(view.part(PartId{target.part()})));
    }
    return false;
  });
  if (first_assault && in_open(part) && part.skirmish().ladders() > 0)
    suggest_ladders_along(view, start_of(view, part), std::move(all_ways), *first_assault, options);
}

bool has_charge_to_suggest(const SkirmishPosition& view, const pb::Part& part) {
  return any_target(view, part, std::bind_front(can_reach, std::cref(view)));
}

}  // namespace garrison::skirmish
