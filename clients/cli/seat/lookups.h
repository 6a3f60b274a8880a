#pragma once

#include <functional>

#include "clients/cli/display/map.h"
#include "clients/cli/seat/verbs.h"

namespace garrison::cli {

// Whatever is being looked at: a live match, or a moment of a replay.
class Scene {
 public:
  virtual ~Scene() = default;

  [[nodiscard]] virtual const View& view() const = 0;
  // Every line of the story so far.
  [[nodiscard]] virtual Text story() const = 0;
  [[nodiscard]] virtual Marks marks() const { return {}; }
};

// The verbs that only look: map, plan, roster, sections, measure, briefing and log.
void add_lookups(Verbs& verbs, Console& console, const Scene& scene);

}  // namespace garrison::cli
