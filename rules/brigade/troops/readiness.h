#pragma once

#include <cstdint>

#include "base/result.h"
#include "rules/brigade/troops/brigades.h"
#include "rules/table/state/view.h"

// B2, B3: which brigades can be given an order.
namespace garrison::brigade {

inline bool is_ready(const pb::Part& brigade) {
  return !is_routing(brigade) && !brigade.brigade().ordered();
}

// The brigade that an order names, or a refusal unless the brigade is the side's own and is ready.
Result<const pb::Part*> brigade_to_order(const View& view, std::uint32_t id);

}  // namespace garrison::brigade
