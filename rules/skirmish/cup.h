#pragma once

#include <string_view>

#include "garrison/v1/event.pb.h"
#include "rules/table/dice.h"

namespace garrison::skirmish {

// Dice that write each throw into the event that will tell of it. They are secret if it is.
class Cup final : public Dice {
 public:
  Cup(Dice& dice, pb::Event& event) : dice_(dice), event_(event) {}

  // Says whose the next dice are, and what they are for.
  Cup& thrown_by(Side side, std::string_view purpose);
  int roll(int sides, Side secret_of) override;

 private:
  Dice& dice_;
  pb::Event& event_;
  Side side_ = kPublic;
  std::string_view purpose_;
  pb::Roll* open_roll_ = nullptr;
};

// The total of so many dice. A die of one side needs no throw.
int total_of(int count, int sides, Dice& dice);

}  // namespace garrison::skirmish
