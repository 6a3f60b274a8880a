#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "rules/table/dice/random.h"

namespace garrison::fuzz {

// Whether an input was turned away at the door or reached the rules.
enum class Reach : std::uint8_t { kRefused, kAccepted };

struct Target {
  // Sound inputs, made from the stock scenarios.
  std::vector<std::string> (*seeds)();
  // Changes an input and keeps its form: it still parses, and its hashes hold.
  std::string (*mutate)(std::string_view input, Random& random);
  // Throws or crashes at a fault. The same input always does the same.
  Reach (*run)(std::string_view input);
};

Target frames_target();
Target scenario_target();
Target match_file_target();

}  // namespace garrison::fuzz
