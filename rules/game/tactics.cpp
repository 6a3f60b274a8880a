#include "rules/game/tactics.h"

namespace garrison {

Directive Tactics::directive_for(const Position& position, const pb::Part& part) const {
  for (const Directive& directive : directives) {
    if (directive.kind != Directive::Kind::kGoFor) {
      if (directive.part == id_of(part) && turn == position.status().turn()) return directive;
      continue;
    }
    // Troops may change their id as they go out and in.
    const bool is_on_its_way = unit_in_id(directive.part) == unit_of(part) &&
                               (!is_inside(part) || directive.goal == Goal::of(section_of(part)));
    if (directive.part == id_of(part) || is_on_its_way) return directive;
  }
  return {};
}

}  // namespace garrison
