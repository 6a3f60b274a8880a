#pragma once

#include <string>

#include "garrison/v1/ruling.pb.h"
#include "rules/table/state/resolution.h"

// Rulings that change a scenario's terms. Each returns what was done, to follow "The umpire".
namespace garrison::rulings {

// The caller has checked the side.
Result<std::string> award_points(Resolution& resolution, const pb::Ruling::AwardPoints& ruling,
                                 const std::string& reason);
// Removes turns if `turns` is below 0.
Result<std::string> add_turns(Resolution& resolution, int turns);

}  // namespace garrison::rulings
