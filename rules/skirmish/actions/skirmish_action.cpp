#include "rules/skirmish/actions/skirmish_action.h"

#include "proto/limits.h"

namespace garrison::skirmish {

Result<int> named_count(std::uint32_t models) {
  if (models == 0 || models > limits::kModelsPerUnit) {
    return refuse(pb::Refusal::CODE_MALFORMED, "a number of models must be 1 to {}, not {}",
                  limits::kModelsPerUnit, models);
  }
  return static_cast<int>(models);
}

}  // namespace garrison::skirmish
