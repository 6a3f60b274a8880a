#pragma once

#include <cstdint>

#include "garrison/v1/advice.pb.h"
#include "rules/table/vocabulary.h"

namespace garrison::cli {

// The source of options and previews, since the client holds no rules. In play it is the server.
class AdviceSource {
 public:
  virtual ~AdviceSource() = default;

  // Each `draw` gives its own version of any suggestion that is random.
  virtual pb::Options options(PartId part, std::uint32_t draw) = 0;
  virtual pb::Preview preview(const pb::Order& order) = 0;
};

}  // namespace garrison::cli
