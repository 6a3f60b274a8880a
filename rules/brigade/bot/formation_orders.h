#pragma once

#include <optional>

#include "rules/brigade/bot/posts.h"

// B18: the bot's choice of formation.
namespace garrison::brigade {

// Whether the brigade is in square, and should stay so. `post` is null if it has none.
bool keeps_square(const Appraisal& now, const pb::Part& brigade, const Post* post);

// Forms square, if the brigade should be in one and is not.
std::optional<pb::Order> form_square(const Appraisal& now, const pb::Part& brigade,
                                     const Post* post);

// For a brigade that is not marching: a line to meet infantry, or column once no cavalry is near.
std::optional<pb::Order> form_to_stand(const Appraisal& now, const pb::Part& brigade);

}  // namespace garrison::brigade
