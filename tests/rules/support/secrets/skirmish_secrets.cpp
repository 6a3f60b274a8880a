#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <vector>

#include "rules/skirmish/assault/fronts.h"
#include "rules/skirmish/buildings/capacity.h"
#include "rules/skirmish/buildings/openings.h"
#include "rules/skirmish/state/house_rules.h"
#include "rules/skirmish/state/skirmish_position.h"
#include "rules/skirmish/state/skirmish_resolution.h"
#include "rules/skirmish/troops/groups.h"
#include "rules/skirmish/troops/leaders.h"
#include "rules/skirmish/troops/part_changes.h"
#include "rules/skirmish/troops/parts.h"
#include "rules/table/dice/random.h"
#include "rules/table/house_rules.h"
#include "rules/table/sight/sightings.h"
#include "rules/table/state/resolution.h"
#include "tests/rules/support/secrets/rule_set_secrets.h"

namespace garrison::skirmish {
namespace {

// What was seen of the side in a section, unless troops could since have come or gone unseen.
const pb::Sighting* binding_sighting(const SkirmishPosition& position, SectionId section,
                                     Side side) {
  const pb::Sighting* seen = sighting_of(position.pieces, section, side);
  const bool may_be_stale =
      seen != nullptr && seen->turn() != position.status().turn() &&
      position.assault(section) == nullptr &&
      std::ranges::any_of(openings_of(position, section), &SectionOpening::is_inner);
  return may_be_stale ? nullptr : seen;
}

// The models of a part that some public piece vouches for.
int shown_of(const SkirmishPosition& position, const pb::Part& part) {
  const SectionId section = section_of(part);
  if (has_machine(part) || position.plan(section) != nullptr) return models_of(part);
  int in_view = 0;
  for (const pb::Shooters& seen : position.all<pb::Shooters>()) {
    if (seen.section() == raw(section) && seen.unit() == part.unit()) in_view += models_of(seen);
  }
  const pb::Group& chargers = position.turn().charge().chargers();
  const int charging = (chargers.part() == part.id() ? models_of(chargers) : 0) +
                       models_in(position.turn().charge().leaders(), id_of(part));
  const int at_openings = models_at_openings(position, part) + charging;
  // Only in the enemy's turn can one who shot have become a guard since.
  int shown =
      position.mover() == part.side() ? in_view + at_openings : std::max(in_view, at_openings);
  if (const pb::Sighting* sighting = binding_sighting(position, section, part.side())) {
    // Somebody stays in a section that is seen held.
    if (sighting->held()) shown = std::max(shown, 1);
    for (const pb::Sighting::Seen& seen : sighting->units()) {
      if (seen.unit() == part.unit()) shown = std::max(shown, static_cast<int>(seen.at_least()));
    }
  }
  return std::min(shown, models_of(part));
}

// For all that the enemy knows, more of the side could be there.
bool could_hide_in(const SkirmishPosition& position, SectionId section, Side side) {
  const pb::Assault* assault = position.assault(section);
  const pb::Sighting* seen = binding_sighting(position, section, side);
  const bool open_to_it =
      std::ranges::count(position.layout.deployment_sections(side), raw(section)) > 0 ||
      position.holds(section, side);
  return position.stands(section) && !position.holds(section, enemy_of(side)) &&
         (assault == nullptr || (!assault->has_plan() && assault->attacker() != side)) &&
         (seen != nullptr ? seen->held() : open_to_it);
}

void move_unseen_models(SkirmishResolution& resolution, PartId id, Random& random) {
  // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): it is edited below.
  const pb::Part part = resolution.part(id);
  const int unseen = models_of(part) - shown_of(resolution, part);
  // A small change leaves most orders legal in both matches, and most reveals the same.
  const int moving =
      random.pick(std::array{0, std::min(1, unseen), random.between(0, unseen), unseen});
  std::vector<SectionId> places;
  for (const pb::Section& section : resolution.layout.scenario().sections()) {
    if (could_hide_in(resolution, id_of(section), part.side()) &&
        room_for(resolution, id_of(section), part) >= moving) {
      places.push_back(id_of(section));
    }
  }
  if (moving > 0 && !places.empty()) {
    put_inside(resolution, split_off(resolution, id, moving), random.pick(places));
  }
}

bool is_attacking(const SkirmishPosition& position, const pb::Part& part) {
  for (const pb::Assault& assault : position.all<pb::Assault>()) {
    if (attackers_of(assault, id_of(part)) > 0) return true;
  }
  return models_in(position.turn().charge().leaders(), id_of(part)) > 0;
}

// S31: whether a hidden leader is with a part is a secret too, until he is seen to fight with it.
void redraw_hosts(SkirmishResolution& resolution, Side side, Random& random) {
  settle_leaders(resolution);
  for (const PartId id : resolution.shared.parts_of(side)) {
    const pb::Part& leader = resolution.part(id);
    if (in_open(leader) || !resolution.profile(leader).leader() ||
        resolution.plan(section_of(leader)) != nullptr || is_attacking(resolution, leader) ||
        !resolution.leaders_with(leader).empty() || !random.chance(30))
      continue;
    const PartId host = random.pick(resolution.parts_in(section_of(leader), side));
    resolution.edit(id).set_host(resolution.profile(resolution.part(host)).leader() ? 0
                                                                                    : raw(host));
  }
}

// H5: which of the sections on either side of an opening the side's enemy holds.
std::string held_beside(const SkirmishPosition& truth, std::uint32_t opening, Side side) {
  if (opening == 0) return "";
  const pb::Opening& way = truth.opening(OpeningId{opening});
  std::string held;
  for (const std::uint32_t section : {way.section(), way.leads_to()}) {
    if (section != 0 && truth.holds(SectionId{section}, enemy_of(side))) {
      held += fmt::format("{} held;", section);
    }
  }
  return held;
}

// What can be seen of a unit's models once they are in the open.
std::string looks_in_the_open(const Position& position, std::uint32_t unit) {
  std::string looks;
  for (const pb::Part& part : position.parts()) {
    if (part.unit() != unit || is_inside(part)) continue;
    looks +=
        fmt::format("{} models, {} wounds, ram {}, {} ladders;", part.models(),
                    part.skirmish().wounds(), part.skirmish().ram(), part.skirmish().ladders());
  }
  return looks;
}

// S1: whether the model that is struck has been wounded before.
std::string wounds_inside(const SkirmishPosition& truth, std::uint32_t unit,
                          std::uint32_t section) {
  const pb::Part* part = truth.find(inside_id(UnitId{unit}, SectionId{section}));
  const std::uint32_t wounds = part != nullptr ? part->skirmish().wounds() : 0;
  return wounds > 0 ? fmt::format("{} wounds", wounds) : "";
}

// S21: the end of a whole garrison is plain to all.
bool clears_the_section(std::span<const pb::Event> after_a_round) {
  for (const pb::Event& event : after_a_round) {
    if (event.has_round_decided()) break;
    if (event.assault_turned().kind() == pb::AssaultTurned::KIND_TAKEN) return true;
  }
  return false;
}

std::string shown_by_volley(const SkirmishPosition& truth, const pb::Volleyed& volley) {
  std::string shown;
  if (volley.section() != 0) {
    shown = fmt::format("{} of {} shoot from {}: {}", volley.tally().attempts(), volley.unit(),
                        volley.opening(), volley.modifiers().SerializeAsString());
  }
  if (volley.aim().has_shooters()) {
    const auto& seen = truth.get<pb::Shooters>(ShootersId{volley.aim().shooters()});
    shown += wounds_inside(truth, seen.unit(), seen.section());
  }
  return shown;
}

// H5, S28, S31: whether the section is held, and any leader who comes with the chargers.
std::string shown_by_charge(const SkirmishPosition& truth, const pb::Event& event) {
  const SectionId section{event.charged().target().section()};
  std::string shown =
      section != SectionId::kNone && truth.holds(section, enemy_of(event.side())) ? "held;" : "";
  for (const pb::Group& leader : event.charged().leaders()) shown += leader.SerializeAsString();
  return shown;
}

// H6: who runs, and by which way. With no way out they are casualties, and so counted (H2).
std::string shown_by_flight(const pb::DrivenOut& driven, std::span<const pb::Event> later) {
  const auto loss = std::ranges::find_if(later, &pb::Event::has_suffered);
  const bool counted = driven.opening() == 0 && loss != later.end();
  return fmt::format("{} run by {}, {} lost", driven.unit(), driven.opening(),
                     counted ? loss->suffered().lost() : 0);
}

class SkirmishSecrets final : public RuleSetSecrets {
  void redraw(Resolution& shared, Side side, Random& random) const override {
    const auto house = house_rules_of<HouseRules>(shared.layout().scenario());
    SkirmishResolution resolution(shared, house);
    for (const PartId id : shared.parts_of(side)) {
      if (!in_open(shared.part(id))) move_unseen_models(resolution, id, random);
    }
    redraw_hosts(resolution, side, random);
    for (const pb::Section& section : shared.layout().scenario().sections()) {
      const pb::Assault* assault = resolution.assault(id_of(section));
      if (assault == nullptr || assault->attacker() == side || assault->has_plan()) continue;
      shared.edit<pb::Muster>(id_of(section))
          .set_models(resolution.models_in(id_of(section), side) + assault->defenders_slain());
    }
  }

  // H3: the enemy does not hear how many went into each section.
  void redraw(pb::Order& order, Random& random) const override {
    if (order.go_in().openings_size() < 2) return;
    auto& shares = *order.mutable_go_in()->mutable_openings();
    pb::Share& from = shares[random.between(0, shares.size() - 1)];
    pb::Share& to = shares[random.between(0, shares.size() - 1)];
    if (from.models() < 2) return;
    from.set_models(from.models() - 1);
    to.set_models(to.models() + 1);
  }

  // H5: whether the sections that troops try to enter are held.
  [[nodiscard]] std::string shown_by_order(const Telling& telling) const override {
    const auto house = house_rules_of<HouseRules>(telling.before.layout().scenario());
    const SkirmishPosition truth(telling.before, house);
    const pb::Order& order = telling.order;
    const Side side = truth.status().awaited().empty() ? kRed : truth.status().awaited(0);
    std::string shown;
    for (const pb::Share& share : order.go_in().openings()) {
      const std::string held = held_beside(truth, share.opening(), side);
      if (!held.empty()) shown += fmt::format("{} {} stop outside;", held, share.models());
    }
    for (const pb::Share& share : order.go_through().openings()) {
      shown += held_beside(truth, share.opening(), side);
    }
    for (const pb::Advance::Step& step : order.advance().steps()) {
      shown += held_beside(truth, step.out_by(), side);
    }
    const SectionId charged{order.charge().target().section()};
    if (charged != SectionId::kNone && truth.holds(charged, enemy_of(side))) shown += "held";
    return shown;
  }

  // H4, H6.
  [[nodiscard]] std::string shown_by_event(const Telling& telling,
                                           std::size_t index) const override {
    const auto house = house_rules_of<HouseRules>(telling.before.layout().scenario());
    const SkirmishPosition truth(telling.before, house);
    const pb::Event& event = telling.events[index];
    const auto later = std::span(telling.events).subspan(index + 1);
    std::string shown;
    switch (event.kind_case()) {
      case pb::Event::kDeployed:  // A war machine on a roof is in plain view.
        for (const pb::Shooters& seen : telling.after.all<pb::Shooters>())
          shown += seen.machine() ? seen.SerializeAsString() : "";
        return shown;
      case pb::Event::kCharged:
        return shown_by_charge(truth, event);
      case pb::Event::kScried:
        return event.scried().SerializeAsString();
      case pb::Event::kFrightened:
        return event.frightened().SerializeAsString();
      case pb::Event::kNerveTested:  // On a plan, the Leadership that a leader lends.
        return event.nerve_tested().leadership() !=
                       truth.profile(UnitId{event.nerve_tested().unit()}).leadership()
                   ? std::to_string(event.nerve_tested().leadership())
                   : "";
      case pb::Event::kSpellCast:  // Who casts, and from where.
        return event.spell_cast().section() == 0 ? ""
                                                 : event.spell_cast().from().SerializeAsString();
      case pb::Event::kManned:
        for (const pb::Front& front : event.manned().fronts()) {
          for (const pb::Group& guards : front.guards()) shown += guards.SerializeAsString();
        }
        return shown;
      case pb::Event::kVolleyed:
        return shown_by_volley(truth, event.volleyed());
      case pb::Event::kStruck:
        if (event.struck().opening() == 0) return "";
        return wounds_inside(truth, event.struck().target_unit(), event.struck().section());
      case pb::Event::kRoundDecided:
        return clears_the_section(later) ? "cleared" : "";
      case pb::Event::kDrivenOut:
        return shown_by_flight(event.driven_out(), later);
      case pb::Event::kWithdrew:  // Hidden attackers who break.
        return event.rule() == "S20" ? fmt::format("{} run", event.withdrew().unit()) : "";
      case pb::Event::kLeft:
        return event.text() + looks_in_the_open(telling.after, event.left().unit());
      case pb::Event::kPlanDrawn:
        return event.plan_drawn().SerializeAsString();
      case pb::Event::kCollapsed:
        for (const pb::Collapsed::Buried& buried : event.collapsed().buried()) {
          shown += fmt::format("{} of {};{}", buried.models(), buried.unit(),
                               looks_in_the_open(telling.after, buried.unit()));
        }
        return shown;
      default:
        return "";
    }
  }
};

}  // namespace

const RuleSetSecrets& secrets() {
  static const SkirmishSecrets instance;
  return instance;
}

}  // namespace garrison::skirmish
