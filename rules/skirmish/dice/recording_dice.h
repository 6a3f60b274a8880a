#pragma once

#include <string_view>

#include "garrison/v1/event.pb.h"
#include "rules/table/dice/dice.h"

namespace garrison::skirmish {

// Dice that write each throw into the event that will tell of it. The throws are secret if the
// event is.
class RecordingDice final : public Dice {
 public:
  RecordingDice(Dice& dice, pb::Event& event) : dice_(dice), event_(event) {}

  // Says whose the next dice are, and what they are for.
  RecordingDice& thrown_by(Side side, std::string_view purpose);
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
