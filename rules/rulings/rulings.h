#pragma once

#include <string>

#include "garrison/v1/ruling.pb.h"
#include "rules/game.h"

// What the umpire, or the clock, can do to the table from outside the rules.
namespace garrison::rulings {

struct Ruled {
  Step step;
  // What was done, to follow "The umpire": "moves the Guard to (12, 6)".
  std::string text;
  // If set, the text and the ruling itself would give away a secret of this side's.
  Side secret_of = kPublic;
};

inline std::string maker_of(const pb::Ruling& ruling) {
  return ruling.by_host() ? "The host" : "The umpire";
}

// Whether it is a ruling that `apply` takes: a reveal, a correction, a move or the end of the
// match.
bool edits_table(const pb::Ruling& ruling);
// Refused if it would break an invariant. A refusal may tell secrets, so it is for the umpire only.
Result<Ruled> apply(const Game& game, const State& state, const pb::Ruling& ruling, Dice& dice);

// The order that gets play past a side that is awaited, with the least done in its name.
Result<pb::Order> order_on_behalf(const Game& game, const View& view, Random& random);
Step out_of_time(const Game& game, const State& state, Side loser);

// For a side that came in a message.
Result<> check_side(Side side);

}  // namespace garrison::rulings
