#pragma once

#include <cstdint>

#include "garrison/v1/advice.pb.h"
#include "rules/table/vocabulary.h"

namespace garrison::cli {

// Whoever knows the rules, which this client does not: in play, the server.
class Adviser {
 public:
  virtual ~Adviser() = default;

  // Each `draw` gives its own version of any suggestion that is random.
  virtual pb::Options options(PartId part, std::uint32_t draw) = 0;
  virtual pb::Preview preview(const pb::Order& order) = 0;
};

}  // namespace garrison::cli
