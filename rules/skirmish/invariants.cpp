#include "rules/skirmish/invariants.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <set>
#include <string_view>
#include <utility>

#include "rules/skirmish/assault/fronts.h"
#include "rules/skirmish/buildings/capacity.h"
#include "rules/skirmish/buildings/openings.h"
#include "rules/skirmish/buildings/plan_grid.h"
#include "rules/skirmish/buildings/sightings.h"
#include "rules/skirmish/buildings/structures.h"
#include "rules/skirmish/state/skirmish_resolution.h"
#include "rules/skirmish/troops/formation.h"
#include "rules/skirmish/troops/groups.h"
#include "rules/skirmish/troops/parts.h"

namespace garrison::skirmish {
namespace {

// Every `fault_in_` function returns the first fault that it finds, or an empty string.

std::string_view fault_in_contacts(const SkirmishPosition& truth, const pb::Part& part) {
  for (const auto& contact : part.skirmish().contacts()) {
    const pb::Part* foe = truth.find(PartId{contact.part()});
    if (foe == nullptr || foe->side() == part.side() || !in_open(*foe) ||
        std::ranges::count(foe->skirmish().contacts(), part.id(),
                           &pb::SkirmishPart::Contact::part) != 1) {
      return "is in contact with something that is not an enemy in contact with it";
    }
  }
  const bool about_to_run = std::ranges::count(truth.turn().broken(), raw(host_or_self(part))) > 0;
  return is_fleeing(part) && !about_to_run && is_in_combat(truth, part)
             ? "is fleeing and fighting at once"
             : "";
}

std::string_view fault_in_part(const SkirmishPosition& truth, const pb::Part& part) {
  const pb::SkirmishPart::Counts& counts = part.skirmish().counts();
  if (std::max({counts.entered(), counts.left(), counts.passed(), counts.shot(), counts.moved(),
                counts.ran()}) > part.models()) {
    return "has counted more models than it has";
  }
  if (std::cmp_greater_equal(part.skirmish().wounds(), truth.profile(part).wounds())) {
    return "carries enough wounds to have lost a model";
  }
  if (models_at_openings(truth, part) > models_of(part)) {
    return "has more models at openings than it has";
  }
  if (part.host() != 0) {
    const pb::Part* host = truth.host_of(part);
    if (host == nullptr || !truth.profile(part).leader() || host->host() != 0 ||
        host->side() != part.side() || host->section() != part.section() ||
        place_of(truth, *host) != place_of(truth, part) || is_fleeing(*host) != is_fleeing(part) ||
        is_in_contact(part))
      return "is not with the part that it has joined";
  }
  if (in_open(part)) return fault_in_contacts(truth, part);
  if (id_of(part) != inside_id(unit_of(part), section_of(part))) {
    return "has an id that is not its section's";
  }
  if (!truth.pieces.is_over() && !truth.pieces.is_hidden(part)) return "is inside, yet public";
  if (!can_be_in(truth, section_of(part), truth.profile(part))) {
    return "is too big for its section";
  }
  return !is_loose(part) || is_fleeing(part) || is_in_contact(part)
             ? "is formed, fleeing or in contact indoors"
             : "";
}

std::string_view fault_in_section(const SkirmishPosition& truth, SectionId section) {
  if (!truth.stands(section)) {
    return truth.assault(section) != nullptr ? "is fought over, yet does not stand" : "";
  }
  if (room_left(truth, section, kRed) < 0 || room_left(truth, section, kBlue) < 0) {
    return "is over capacity";
  }
  if (truth.plan(section) == nullptr && truth.holds(section, kRed) && truth.holds(section, kBlue)) {
    return "holds both sides without a plan";
  }
  const auto lost = truth.get_or_blank<pb::Damage>(section).points_lost();
  if (std::cmp_greater_equal(lost, truth.section(section).structure().damage_points())) {
    return "stands with no Damage points";
  }
  const bool mustered = truth.pieces.find<pb::Muster>(section) != nullptr;
  return mustered != (truth.assault(section) != nullptr)
             ? "must have a muster just when it is assaulted"
             : "";
}

std::string_view fault_in_front(const SkirmishPosition& truth, const pb::Assault& assault,
                                const pb::Front& front) {
  const std::optional<SectionOpening> opening =
      opening_of(truth, SectionId{assault.section()}, OpeningId{front.opening()});
  if (!opening || !opening->may_be_passed() ||
      (front.by_ladder() && !has_ladder(truth, opening->id)) || is_barred(truth, opening->id)) {
    return "is attacked where nobody can fight through";
  }
  // S30: a guard whose spear made room for another may have fallen since, so any unit's ranks
  // count.
  std::uint32_t ranks = 0;
  for (const pb::Unit& unit : truth.layout.scenario().units())
    ranks = std::max(ranks, unit.skirmish().hand_weapon().ranks());
  if (models_in(front.guards()) >
      std::max(room_at_opening(false, ranks, truth.house), truth.house.fighters_per_ladder)) {
    return "has too many guards at an opening";
  }
  for (const bool attacking : {true, false}) {
    for (const pb::Group& group : attacking ? front.attackers() : front.guards()) {
      const pb::Part* part = truth.find(PartId{group.part()});
      if (part == nullptr || group.models() == 0 ||
          (part->side() == assault.attacker()) != attacking ||
          section_of(*part) != (attacking ? opening->beyond : opening->section)) {
        return "has models at an opening who are not on that side of it";
      }
    }
  }
  return "";
}

std::string_view fault_in_plan(const SkirmishPosition& truth, const pb::Assault& assault) {
  const SectionId section{assault.section()};
  std::set<Square> taken;
  for (const pb::PlanModel& model : assault.plan().models()) {
    const Square square = square_of(model.square());
    if (!Grid::of(truth.layout.section(section)).contains(square) || !taken.insert(square).second) {
      return "has a model off its plan, or two on one square";
    }
  }
  if (std::ssize(taken) != truth.models_in(section, kRed) + truth.models_in(section, kBlue)) {
    return "has a plan that does not show exactly those inside";
  }
  for (const pb::Part& part : truth.parts()) {
    if (section_of(part) == section &&
        std::ranges::count(assault.plan().models(), part.unit(), &pb::PlanModel::unit) !=
            models_of(part)) {
      return "has a plan that miscounts a unit";
    }
  }
  return "";
}

std::string_view fault_in_assault(const SkirmishPosition& truth, const pb::Assault& assault) {
  for (const pb::Front& front : assault.fronts()) {
    if (const std::string_view fault = fault_in_front(truth, assault, front); !fault.empty()) {
      return fault;
    }
  }
  if (assault.has_plan()) return fault_in_plan(truth, assault);
  return truth.holds(SectionId{assault.section()}, assault.attacker())
             ? "has attackers inside, but no plan"
             : "";
}

std::string_view fault_in_shooters(const SkirmishPosition& truth, const pb::Shooters& seen) {
  const int in_view = shooters_in_view(truth, SectionId{seen.section()}, UnitId{seen.unit()});
  const pb::Part* part = truth.find(inside_id(UnitId{seen.unit()}, SectionId{seen.section()}));
  if (part == nullptr || in_view > models_of(*part)) return "shows more shooters than it holds";
  const bool crowded = seen.opening() != 0 && models_of(seen) > truth.house.shooters_per_opening;
  return crowded ? "has too many shooters at an opening" : "";
}

}  // namespace

void check_invariants(const SkirmishPosition& truth, std::vector<std::string>& broken) {
  const auto note = [&broken](const std::string& name, std::string_view fault) {
    if (!fault.empty()) broken.push_back(fmt::format("{} {}", name, fault));
  };
  for (const pb::Part& part : truth.parts()) note(truth.name(part), fault_in_part(truth, part));
  for (const pb::Section& section : truth.layout.scenario().sections()) {
    note(section.name(), fault_in_section(truth, id_of(section)));
  }
  for (const pb::Assault& assault : truth.all<pb::Assault>()) {
    note(truth.name(SectionId{assault.section()}), fault_in_assault(truth, assault));
  }
  for (const pb::Ladder& ladder : truth.all<pb::Ladder>()) {
    const std::optional<SectionOpening> opening = outer_opening(truth, OpeningId{ladder.opening()});
    if (!opening || !opening->spec->takes_ladder()) note("A ladder", "stands where none can");
  }
  for (const pb::Burning& fire : truth.all<pb::Burning>()) {
    const pb::Aim& aim = fire.aim();
    if (!is_structure(aim) || !truth.stands(section_aimed_at(truth, aim)) ||
        !structure_of(truth, aim).burns() ||
        (aim.has_barrier() && !is_barred(truth, OpeningId{aim.barrier()})))
      note("A fire", "has nothing to burn");
  }
  for (const pb::Shooters& seen : truth.all<pb::Shooters>()) {
    note(truth.name(SectionId{seen.section()}), fault_in_shooters(truth, seen));
  }
}

}  // namespace garrison::skirmish
