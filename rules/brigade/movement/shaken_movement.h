#pragma once

#include "base/result.h"
#include "rules/table/state/view.h"

namespace garrison::brigade {

// B3: refuses a shaken brigade an `end` that is nearer to the nearest enemy in its side's view.
Result<> check_shaken_keeps_away(const View& view, const pb::Part& brigade, const Shape& end);

}  // namespace garrison::brigade
