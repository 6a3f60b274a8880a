#pragma once

#include "clients/cli/map/map.h"
#include "clients/cli/prompt/prompt_commands.h"

namespace garrison::cli {

// Whatever is being looked at: a live match, or a moment of a replay.
class ViewSource {
 public:
  virtual ~ViewSource() = default;

  [[nodiscard]] virtual const View& view() const = 0;
  // Every line of the story so far.
  [[nodiscard]] virtual Text story() const = 0;
  [[nodiscard]] virtual Highlights highlights() const { return {}; }
};

// Adds the commands that only look: map, sections, roster, measure, briefing, log and the rule
// set's own.
void add_lookups(PromptCommands& commands, Console& console, const ViewSource& source);

}  // namespace garrison::cli
