#pragma once

#include <functional>
#include <vector>

#include "clients/cli/connection/knowledge.h"
#include "clients/cli/seat/lookups.h"

namespace garrison::cli {

// All that a role was sent. Throws if that may not be had.
using History = std::function<std::vector<pb::Update>(Role)>;

// Steps through a match as one role saw it. Without a person at the keyboard it tells the whole
// story, with a map for each turn.
class Replayer final : public Scene {
 public:
  Replayer(History history, Role role);

  void run();

  [[nodiscard]] const View& view() const override { return known_.view(); }
  [[nodiscard]] Text story() const override;

 private:
  void add_stepping();
  void tell_all();
  void converse();
  [[nodiscard]] Text panel();
  // So many updates have then been applied.
  void go_to(std::size_t count);
  void step_forward();
  void go_to_turn(std::uint32_t turn);
  void become(Role role);

  History history_;
  std::vector<pb::Update> updates_;
  Knowledge known_;
  std::size_t applied_ = 0;
  std::optional<Point> spotlight_;
  Console console_{Console::Use::kConverse};
  Verbs verbs_{console_};
  bool folded_ = false;
  bool leaving_ = false;
};

}  // namespace garrison::cli
