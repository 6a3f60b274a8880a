#include "rules/skirmish/dice/recording_dice.h"

#include <string>

namespace garrison::skirmish {

RecordingDice& RecordingDice::thrown_by(Side side, std::string_view purpose) {
  side_ = side;
  purpose_ = purpose;
  open_roll_ = nullptr;
  return *this;
}

int RecordingDice::roll(int sides, Side /*secret_of*/) {
  if (open_roll_ == nullptr) {
    open_roll_ = event_.add_rolls();
    open_roll_->set_purpose(std::string(purpose_));
    open_roll_->set_side(side_);
    open_roll_->set_sides(sides);
  }
  const int face = dice_.roll(sides, event_.secret_of());
  open_roll_->add_faces(face);
  return face;
}

int total_of(int count, int sides, Dice& dice) {
  int total = 0;
  for (int die = 0; die < count; ++die) total += sides == 1 ? 1 : dice.roll(sides, kPublic);
  return total;
}

}  // namespace garrison::skirmish
