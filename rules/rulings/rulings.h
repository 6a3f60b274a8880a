#pragma once

#include <string>

#include "garrison/v1/ruling.pb.h"
#include "rules/game/game.h"

// What the umpire, or the clock, can do to the table from outside the rules.
namespace garrison::rulings {

struct AppliedRuling {
  Step step;
  // What was done, to follow "The umpire": "moves the Guard to (12, 6)".
  std::string text;
  // If set, the text and the ruling itself would give away a secret of this side's.
  Side secret_of = kPublic;
};

inline std::string maker_of(const pb::Ruling& ruling) {
  return ruling.by_host() ? "The host" : "The umpire";
}

// Whether `apply` takes the ruling, which it does if all that the ruling changes is pieces.
bool edits_table(const pb::Ruling& ruling);
// Applies a ruling, unless the result would break an invariant. A refusal may tell secrets, so only
// the umpire may see it.
Result<AppliedRuling> apply(const Game& game, const State& state, const pb::Ruling& ruling,
                            Dice& dice);

// The order that gets play past a side that is awaited, with the least done in its name.
Result<pb::Order> order_on_behalf(const Game& game, const View& view, Random& random);
// Ends the match against the side whose clock has run out.
Step out_of_time(const Game& game, const State& state, Side loser);

// Refuses a side that came in a message unless it is red or blue.
Result<> check_side(Side side);

}  // namespace garrison::rulings
