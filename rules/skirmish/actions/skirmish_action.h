#pragma once

#include <cstdint>
#include <memory>
#include <utility>

#include "garrison/v1/advice.pb.h"
#include "garrison/v1/order.pb.h"
#include "rules/skirmish/state/skirmish_resolution.h"
#include "rules/skirmish/state/skirmish_view.h"

namespace garrison::skirmish {

// An order that has been found legal on its side's view. Each kind's judging, preview and resolving
// stand together in its `_order` file.
class SkirmishAction {
 public:
  virtual ~SkirmishAction() = default;

  virtual void preview(const SkirmishView& view, pb::Preview& preview) const = 0;
  virtual void resolve(SkirmishResolution& resolution) const = 0;
};

using Judged = Result<std::unique_ptr<SkirmishAction>>;

template <typename Kind>
Judged accept(Kind action) {
  return std::make_unique<Kind>(std::move(action));
}

// Checks a number of models in an order: at least 1, and few enough to add up safely.
Result<int> named_count(std::uint32_t models);

}  // namespace garrison::skirmish
