#pragma once

#include "rules/table/rule_set.h"

// T9: scoring and the end of the match.
namespace garrison {

// What the side would score if the match ended now, as far as the board knows.
pb::Score score_of(const Board& board, const RuleSet& rules, Side side);
// By how much that is more than the enemy's score.
int lead_of(const Board& board, const RuleSet& rules, Side side);

// Ends the match if a side has nothing left on the table. Returns whether it is over.
bool end_if_nothing_left(Play& play, const RuleSet& rules);

struct Go {
  std::uint32_t turn = 1;
  Side side = kRed;
};
// T7: the go after the present one. After the last, ends the match and returns nothing.
std::optional<Go> next_go(Play& play, const RuleSet& rules);

// Scores the match, publishes `outcome` with those scores, and lifts every secret (H8).
void end_match(Play& play, const RuleSet& rules, pb::Outcome outcome);

Judgement judge_concession(const View& view, const RuleSet& rules);

}  // namespace garrison
