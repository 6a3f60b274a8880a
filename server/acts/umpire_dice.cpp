#include "server/acts/umpire_dice.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <vector>

#include "proto/limits.h"
#include "rules/table/dice/dice.h"

namespace garrison::server {

using RollDice = pb::Ruling::RollDice;

Result<> check_roll(const RollDice& ruling) {
  if (ruling.shown_to() == RollDice::SHOWN_TO_UNSPECIFIED ||
      !RollDice::ShownTo_IsValid(ruling.shown_to())) {
    return refuse(pb::Refusal::CODE_MALFORMED, "a roll must say who is shown it");
  }
  if (ruling.count() < 1 || ruling.count() > limits::kUmpireDice || ruling.sides() < 2 ||
      ruling.sides() > limits::kUmpireDieSides) {
    return refuse(pb::Refusal::CODE_LIMIT, "a roll is of 1 to {} dice, with 2 to {} sides",
                  limits::kUmpireDice, limits::kUmpireDieSides);
  }
  return {};
}

Side only_side_shown(const RollDice& ruling) {
  if (ruling.shown_to() == RollDice::SHOWN_TO_RED) return kRed;
  return ruling.shown_to() == RollDice::SHOWN_TO_BLUE ? kBlue : kPublic;
}

RoleSet roles_shown(const RollDice& ruling) {
  return ruling.shown_to() == RollDice::SHOWN_TO_UMPIRE ? RoleSet::only(pb::ROLE_UMPIRE)
                                                        : RoleSet::knowing(only_side_shown(ruling));
}

std::string roll_in_words(const RollDice& ruling, const pb::Roll* roll, const Layout& layout) {
  std::string how = ruling.shown_to() == RollDice::SHOWN_TO_UMPIRE ? "in secret" : "openly";
  if (const Side side = only_side_shown(ruling); side != kPublic) {
    how = fmt::format("for {} alone to see", layout.name(side));
  }
  const std::vector<char> unknown(ruling.count(), '?');
  std::string result =
      roll != nullptr ? garrison::to_text(*roll) : fmt::to_string(fmt::join(unknown, "+"));
  if (ruling.count() > 1) {
    result += ", making " + (roll != nullptr ? std::to_string(sum_of(*roll)) : "?");
  }
  return fmt::format("rolls {}D{} {}: {}.", ruling.count(), ruling.sides(), how, result);
}

}  // namespace garrison::server
