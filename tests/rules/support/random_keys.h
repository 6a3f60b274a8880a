#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <initializer_list>
#include <string>
#include <vector>

#include "rules/table/dice/random.h"
#include "rules/table/geometry/geometry.h"

namespace garrison {

inline std::string point_text(Point point) {
  return fmt::format("[{:.2f}, {:.2f}]", point.x / 100.0, point.y / 100.0);
}

inline std::string place_text(const Rect& rect) {
  return fmt::format("at = {}, size = {}, angle = {}", point_text(rect.centre),
                     point_text({rect.width.hundredths, rect.depth.hundredths}), rect.facing);
}

// Each entry is the inside of a TOML table.
inline std::string list_text(const std::vector<std::string>& entries, std::string_view between) {
  if (entries.empty()) return "[]";
  return fmt::format("[{{ {} }}]", fmt::join(entries, fmt::format(" }},{}{{ ", between)));
}

// Draws values for the keys of a scenario file. Make every draw a statement of its own, since a
// call's arguments are worked out in any order.
class RandomKeys {
 protected:
  RandomKeys(Random& random, bool skirmish)
      : random_(random),
        skirmish_(skirmish),
        table_{100 * random.between(20, 44), 100 * random.between(20, 40)} {}

  std::string one_of(std::initializer_list<const char*> words) {
    return random_.pick(std::vector(words));
  }
  std::string perhaps(int percent, const std::string& keys) {
    return random_.chance(percent) ? ", " + keys : "";
  }
  Length length(int least_inches, int most_inches) {
    return Length{50 * random_.between(2 * least_inches, 2 * most_inches)};
  }
  int angle() { return random_.chance(50) ? 90 * random_.between(0, 3) : random_.between(0, 359); }
  Point point(int margin) {
    return {random_.between(margin, table_.x - margin), random_.between(margin, table_.y - margin)};
  }

  Random& random_;
  bool skirmish_;
  Point table_;
};

}  // namespace garrison
