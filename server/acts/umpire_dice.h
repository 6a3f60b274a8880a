#pragma once

#include <string>

#include "base/result.h"
#include "garrison/v1/ruling.pb.h"
#include "rules/table/state/layout.h"
#include "rules/table/state/state.h"

// The dice that an umpire rolls for purposes of their own.
namespace garrison::server {

Result<> check_roll(const pb::Ruling::RollDice& ruling);

// The next three take a ruling that has been checked.

// The side that sees the dice while its enemy does not; `kPublic` if there is none.
Side only_side_shown(const pb::Ruling::RollDice& ruling);
RoleSet roles_shown(const pb::Ruling::RollDice& ruling);
// Words to follow "The umpire": "rolls 2D6 in secret: 3+5, making 8." With no roll, as in a
// preview, a question mark stands for each number.
std::string roll_in_words(const pb::Ruling::RollDice& ruling, const pb::Roll* roll,
                          const Layout& layout);

}  // namespace garrison::server
