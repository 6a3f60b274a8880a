#pragma once

#include "rules/brigade/brigades.h"
#include "rules/table/rule_set.h"

// B2: the orders that a brigade can be given. Each has a file that judges, previews and resolves
// it.
namespace garrison::brigade {

// A move by a garrison is taken as leaving by the handiest face.
Judgement judge_move(const View& view, const HouseRules& house, const pb::Move& order);
Judgement judge_leave(const View& view, const HouseRules& house, const pb::LeaveSection& order);
Judgement judge_enter(const View& view, const HouseRules& house, const pb::EnterSection& order);
Judgement judge_fire(const View& view, const HouseRules& house, const pb::Fire& order);
Judgement judge_attack(const View& view, const HouseRules& house, const pb::Attack& order);

// An enemy in the open or a section, checked. A named garrison stands for its section.
Result<pb::Target> checked_target(const View& view, const pb::Target& target);
inline bool is_same(const pb::Target& a, const pb::Target& b) {
  return a.part() == b.part() && a.section() == b.section();
}
// The brigade that is the target or is in it, as far as the board knows; null if there is none.
const pb::Part* brigade_at(const Board& board, const pb::Target& target);
Rect rect_of(const Board& board, const pb::Target& target);
const std::string& name_of(const Board& board, const pb::Target& target);
// Those declared on the target in this move, in order.
std::vector<pb::Attack> attacks_on(const Board& board, const pb::Target& target);

}  // namespace garrison::brigade
