#pragma once

#include <map>
#include <string>
#include <vector>

#include "garrison/v1/simulation.pb.h"
#include "rules/game.h"

namespace garrison {

// Follows one match as the umpire would, and counts what bears on its balance.
class Observer {
 public:
  explicit Observer(const Table& table);

  void watch(const Step& step);
  pb::Balance finish(const State& end);

 private:
  void count_toll(const pb::Event& event);
  void count_brigade_assaults(const Step& step);
  void count_skirmish_assault(const pb::Event& event);
  void count_assault(const std::string& kind, bool succeeded);
  // For each section, the side that holds it alone, if one does.
  [[nodiscard]] std::vector<Side> holders(const State& state) const;

  const Table& table_;
  pb::Balance balance_;
  std::vector<Side> last_holders_;
  // The skirmish assaults in progress, by section, and whether each began with every opening
  // guarded.
  std::map<std::uint32_t, bool> guarded_;
};

}  // namespace garrison
