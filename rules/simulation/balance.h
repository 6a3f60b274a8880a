#pragma once

#include <cstdint>

#include "base/result.h"
#include "garrison/v1/simulation.pb.h"

// The arithmetic of a balance test: adding matches up, and how sure a share of wins is.
namespace garrison {

// Adds `more` to `total`. The sum is the same in whatever order matches are added.
void add_to(pb::Balance& total, const pb::Balance& more);

struct Interval {
  double low = 0;
  double high = 1;
};
// Wilson's 95% interval for a share.
Interval confidence_interval(std::uint32_t successes, std::uint32_t trials);

}  // namespace garrison
