#pragma once

#include <string>
#include <vector>

#include "rules/table/vocabulary.h"
#include "tests/rules/support/random_keys.h"

namespace garrison {

// Draws the keys that make a random scenario a whole battle.
class RandomBattleKeys : RandomKeys {
 public:
  explicit RandomBattleKeys(const RandomKeys& scenario) : RandomKeys(scenario) {}

  void add_terrain(std::vector<std::string>& pieces);
  // One that neither side may deploy in.
  void add_free_section(std::string name) { free_sections_.push_back(std::move(name)); }

  // These give whole lines.
  std::string top_level();
  std::string commands(Side side, const std::vector<std::string>& buildings);

  // These give more keys for a unit of the army whose commands were drawn last.
  std::string arm();
  std::string unit();

 private:
  std::string path();
  std::string outline();
  std::string arrival();

  std::vector<std::string> free_sections_;
  int commands_ = 0;
};

}  // namespace garrison
