#pragma once

#include <optional>
#include <span>

#include "rules/brigade/bot/posts.h"

// B20: the bot's orders that save its generals' points.
namespace garrison::brigade {

// Moves the next general to where most of his brigades that are near the enemy are within his
// reach.
std::optional<pb::Order> next_general_move(const Appraisal& now);

// Moves together those of a command that are far from the enemy and going the same way, if that
// saves points.
std::optional<pb::Order> next_group_march(const Appraisal& now, std::span<const Posting> postings);

}  // namespace garrison::brigade
