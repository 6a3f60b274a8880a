#include "rules/brigade/invariants/invariants.h"

#include <fmt/core.h>

#include "rules/brigade/command/generals.h"
#include "rules/brigade/towns/garrisons.h"
#include "rules/brigade/troops/arms.h"
#include "rules/brigade/troops/brigades.h"
#include "rules/brigade/troops/casualties.h"
#include "rules/table/sight/sightings.h"

namespace garrison::brigade {
namespace {

// What is wrong with a brigade, in words that follow its name; empty if nothing is.
std::string fault_in(const Position& truth, const HouseRules& house, const pb::Part& brigade) {
  const bool awaits_morale_step = truth.find<pb::BrigadeMove>() != nullptr;
  if (is_spent(truth, house, brigade) && !(awaits_morale_step && is_routing(brigade))) {
    return "is at its limit of casualties, yet stays on the table";
  }
  const bool takes_one =
      !is_inside(brigade) && first_formation(truth, house, brigade) != pb::FORMATION_UNSPECIFIED;
  if (takes_one != (formation_of(brigade) != pb::FORMATION_UNSPECIFIED)) {
    return "must have a formation just when it is infantry in the open, with formations in play";
  }
  if (!is_inside(brigade)) {
    const bool counting = brigade.brigade().occupation() > 0 || brigade.brigade().established();
    return counting ? "is occupying a section from outside it" : "";
  }
  if (const Arm arm = arm_of(truth, house, brigade); !arm.may_enter_towns)
    return fmt::format("is {} in a town", arm.noun);
  if (garrison_of(truth, section_of(brigade)) != &brigade) return "shares a section";
  if (is_routing(brigade) && !awaits_morale_step) return "is routing, yet stays in its section";
  const bool named = is_named_in(truth, section_of(brigade), brigade.side(), unit_of(brigade));
  if (!truth.is_over() && truth.is_hidden(brigade) == named) {
    return "must be hidden exactly when the enemy's view does not name it";
  }
  return "";
}

}  // namespace

void check_brigade_invariants(const Position& truth, const HouseRules& house,
                              std::vector<std::string>& broken) {
  for (const pb::Part& brigade : truth.parts()) {
    if (const std::string fault = fault_in(truth, house, brigade); !fault.empty()) {
      broken.push_back(fmt::format("{} {}", truth.name(brigade), fault));
    }
  }
  for (const pb::CommandPoints& points : truth.all<pb::CommandPoints>()) {
    const pb::Command& command = truth.layout().command(CommandId{points.command()});
    if (command.side() != truth.status().side() ||
        truth.find<pb::GeneralMarker>(id_of(command)) == nullptr) {
      broken.push_back(command.name() + " has points outside its move, or without a general");
    }
  }
}

}  // namespace garrison::brigade
