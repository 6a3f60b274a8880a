#pragma once

#include <optional>

#include "rules/table/deployment/suggested_deployment.h"

namespace garrison {

// T8: searches for any way to complete a suggestion, with ranks of any width, any facing, and the
// sections as full as need be. It keeps the garrisons that are `drawn` if it can; `empty` is the
// same suggestion without them. The search is bounded by `limits::kPackingSteps`.
std::optional<pb::Deploy> pack(const SuggestedDeployment& drawn, const SuggestedDeployment& empty,
                               Random& random);

}  // namespace garrison
