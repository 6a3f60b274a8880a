#include <fmt/core.h>

#include <array>

#include "rules/brigade/command/generals.h"
#include "rules/brigade/targets/targets.h"
#include "rules/brigade/towns/garrisons.h"
#include "rules/brigade/troops/brigades.h"
#include "rules/table/rule_set/rule_set.h"
#include "rules/table/sight/sightings.h"
#include "tests/rules/support/secrets/rule_set_secrets.h"

namespace garrison::brigade {
namespace {

// The empty sections that, for all the enemy knows, could hold a brigade of the side.
std::vector<SectionId> hiding_places(const Position& position, Side side) {
  std::vector<SectionId> places;
  for (const std::uint32_t id : position.layout().deployment_sections(side)) {
    const SectionId section{id};
    const pb::Sighting* seen = sighting_of(position, section, side);
    const bool attacked_by_own_side =
        position.status().side() == side && !attacks_on(position, target_of(section)).empty();
    if ((seen == nullptr || (seen->held() && seen->units().empty())) && !attacked_by_own_side &&
        garrison_of(position, section) == nullptr) {
      places.push_back(section);
    }
  }
  return places;
}

const pb::Part* hidden_brigade(const Position& position, std::uint32_t unit) {
  const auto* brigade = position.find<pb::Part>(part_id(UnitId{unit}));
  return brigade != nullptr && position.is_hidden(*brigade) ? brigade : nullptr;
}

// H4: a brigade that gives itself away is seen where it is, and in what state.
std::string all_about(const Position& position, std::uint32_t unit) {
  const pb::Part* brigade = hidden_brigade(position, unit);
  return brigade != nullptr ? brigade->SerializeAsString() : "";
}

std::uint32_t unit_in(const Position& position, std::uint32_t section) {
  const pb::Part* garrison = section != 0 ? garrison_of(position, SectionId{section}) : nullptr;
  return garrison != nullptr ? garrison->unit() : 0;
}

// T8 shows where troops in the open deployed, even if one that starts shaken then runs off the
// table.
std::string places_of_those_gone(const Telling& telling) {
  std::string places;
  for (const pb::Event& event : telling.events) {
    const PartId id = part_id(UnitId{event.tested().unit()});
    if (event.has_tested() && event.secret_of() == kPublic &&
        telling.after.find<pb::Part>(id) == nullptr)
      places += event.at().SerializeAsString();
  }
  return places;
}

class BrigadeSecrets final : public RuleSetSecrets {
  void redraw(Resolution& resolution, Side side, Random& random) const override {
    constexpr std::array kStates{pb::MORALE_FORMED, pb::MORALE_DISORDERED, pb::MORALE_SHAKEN};
    for (const PartId id : resolution.parts_of(side)) {
      if (!resolution.is_hidden(resolution.part(id)) || !is_inside(resolution.part(id))) continue;
      const std::vector<SectionId> places = hiding_places(resolution, side);
      if (!places.empty() && random.chance(50)) {
        resolution.edit<pb::Part>(id).set_section(raw(random.pick(places)));
      }
      if (random.chance(50)) edit_brigade(resolution, id).set_morale(random.pick(kStates));
    }
    for (const pb::Command& command : resolution.layout().scenario().commands()) {
      if (command.side() != side || resolution.find<pb::CommandPoints>(id_of(command)) == nullptr)
        continue;
      auto& points = resolution.edit<pb::CommandPoints>(id_of(command));
      points.set_left(random.between(0, 8));
      points.set_given(std::max(points.given(), points.left()));
    }
  }

  void redraw(pb::Order& /*order*/, Random& /*random*/) const override {}

  // H5: whether the section that troops go into, or fire at, is held.
  [[nodiscard]] std::string shown_by_order(const Telling& telling) const override {
    const pb::Order& order = telling.order;
    const std::uint32_t section =
        order.has_fire() ? order.fire().target().section() : order.enter_section().section();
    return unit_in(telling.before, section) != 0 ? "held" : "";
  }

  [[nodiscard]] std::string shown_by_event(const Telling& telling,
                                           std::size_t index) const override {
    const View& truth = telling.before;
    const pb::Event& event = telling.events[index];
    switch (event.kind_case()) {
      case pb::Event::kDeployed:
        return places_of_those_gone(telling);
      case pb::Event::kEntered: {  // H3: its state, but not where it came from.
        const pb::Part* brigade = hidden_brigade(truth, event.entered().unit());
        return brigade != nullptr ? pb::Morale_Name(morale_of(*brigade)) : "";
      }
      case pb::Event::kFired: {  // B4: a hit tells which brigade is there.
        const std::uint32_t garrison = unit_in(truth, event.fired().target().section());
        return all_about(truth, event.fired().unit()) +
               (event.fired().hit() ? all_about(truth, garrison) : "");
      }
      case pb::Event::kAttackDeclared:
        return all_about(truth, event.attack_declared().part() / kSlotsPerUnit);
      case pb::Event::kFought:
        return all_about(truth, event.fought().defender());
      case pb::Event::kLeft:
        return all_about(truth, event.left().unit());
      case pb::Event::kFoundEmpty:  // H5
        return fmt::format("{} empty", event.found_empty().section());
      case pb::Event::kTested: {  // H6: only if it runs.
        const std::string brigade = all_about(truth, event.tested().unit());
        if (brigade.empty() || event.tested().morale() != pb::MORALE_ROUTING) return "";
        return fmt::format("{} rolls {}", brigade, event.rolls(0).faces(0));
      }
      case pb::Event::kGeneralMoved:  // H9: that some of his command is on the table.
        return event.general_moved().cause() == pb::GeneralMoved::CAUSE_CAME
                   ? fmt::format("general {}", event.general_moved().command())
                   : "";
      default:
        return "";
    }
  }
};

}  // namespace

const RuleSetSecrets& secrets() {
  static const BrigadeSecrets instance;
  return instance;
}

}  // namespace garrison::brigade
