#pragma once

#include <cstdint>
#include <vector>

#include "rules/table/vocabulary.h"

namespace garrison::server {

// One side's dice of one size.
struct DiceTally {
  // Unspecified for rolls that were neither side's.
  Side side = pb::SIDE_UNSPECIFIED;
  // How often each face came up, from 1.
  std::vector<std::uint64_t> faces;

  [[nodiscard]] std::uint64_t count() const;
  [[nodiscard]] double mean() const;
  [[nodiscard]] double expected_mean() const;
  // How many standard errors the mean is above expectation. Fair dice are mostly within 2.
  [[nodiscard]] double luck() const;
};

}  // namespace garrison::server
