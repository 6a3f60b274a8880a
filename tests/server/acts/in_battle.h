#pragma once

#include "tests/server/support/fixture.h"

namespace garrison::server {

// The brigade match, deployed, at the start of the attacker's move.
class InBattle : public AtTheTable {
 public:
  InBattle() {
    match.play(2);
    if (match.awaited() != attacker) match.give(defender, end_phase());
  }

  static pb::Order end_phase() { return order_from("end_phase {}"); }

  // Turns one of the attacker's brigades where it stands, which finds nothing out.
  pb::ServerMessage quiet_order() {
    for (const pb::Part& part : umpire.state().parts()) {
      pb::Order order = order_from(fmt::format("move {{ part: {} facing: {} }}", part.id(),
                                               (part.footprint().facing() + 5) % 360));
      *order.mutable_move()->mutable_to() = part.footprint().centre();
      if (match.game().check(match.view(role_of(attacker)), order))
        return match.give(attacker, order);
    }
    return {};
  }

  pb::Part garrison() { return first_part(match.view(kUmpire), defender, true); }
  pb::Part attacking_brigade() {
    for (const pb::Part& part : umpire.state().parts()) {
      if (part.side() == attacker && !match.game().layout().unit(unit_of(part)).brigade().battery())
        return part;
    }
    return {};
  }

  std::uint32_t empty_section() {
    const View truth = match.view(kUmpire);
    std::uint32_t section = 1;
    while (!truth.parts_in(SectionId{section}, defender).empty()) ++section;
    return section;
  }

  std::string table() { return described(umpire.state()); }
  const pb::Notice& last_notice(Role role) {
    return match.client(role).updates().back().notices().at(0);
  }

  Side defender = defender_in(match.game());
  Side attacker = enemy_of(defender);
  Role defending = role_of(defender);
  Role attacking = role_of(attacker);
};

}  // namespace garrison::server
