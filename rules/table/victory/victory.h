#pragma once

#include "rules/table/rule_set/rule_set.h"

// T9, T18: the end of the match.
namespace garrison {

// Ends the match if a side has nothing on the table or to come. Returns whether the match is over.
bool end_if_nothing_left(Resolution& resolution, const RuleSet& rules);

// One side's half of a turn.
struct Go {
  std::uint32_t turn = 1;
  Side side = kRed;
};
// T7: the go after the present one. After the last and any that dusk adds, ends the match and
// returns nothing.
std::optional<Go> next_go(Resolution& resolution, const RuleSet& rules);

// Scores the match, publishes `outcome` with those scores, and lifts every secret (H8).
void end_match(Resolution& resolution, const RuleSet& rules, pb::Outcome outcome);
// `end_match` as a whole step, for an end that no order brings about.
Step ending_step(const Layout& layout, const RuleSet& rules, const State& state,
                 pb::Outcome outcome);

Judgement judge_concession(const View& view, const RuleSet& rules);

}  // namespace garrison
