#pragma once

#include <functional>
#include <vector>

#include "clients/cli/match/known_match.h"
#include "clients/cli/prompt/lookups.h"

namespace garrison::cli {

// Fetches every update that a role was sent. Throws if the user may not have them.
using History = std::function<std::vector<pb::Update>(Role)>;

// Steps through a match as one role saw it. Without a person at the keyboard it tells the whole
// story, with a map for each turn.
class Replayer final : public ViewSource {
 public:
  Replayer(History history, Role role);

  void run();

  [[nodiscard]] const View& view() const override { return known_.view(); }
  [[nodiscard]] Text story() const override;

 private:
  void add_stepping();
  void print_whole_match();
  void take_commands();
  [[nodiscard]] Text panel();
  // Moves to the moment at which `count` updates have been applied.
  void go_to(std::size_t count);
  void step_forward();
  void go_to_turn(std::uint32_t turn);
  void switch_role(Role role);

  History history_;
  std::vector<pb::Update> updates_;
  KnownMatch known_;
  std::size_t applied_ = 0;
  std::optional<Point> last_event_at_;
  Console console_{Console::Use::kInteractive};
  PromptCommands commands_{console_};
  bool folded_ = false;
  bool leaving_ = false;
};

}  // namespace garrison::cli
