#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "garrison/v1/advice.pb.h"
#include "rules/table/dice/dice.h"

namespace garrison {

// Dice that fall every possible way in turn, so that odds come from the code that resolves orders:
//
//   for (EveryThrow dice; dice.next();) {
//     if (shoot(dice).hit) chance += dice.probability();
//   }
//
// Later rolls may depend on earlier ones. The cost is the number of different throws.
class EveryThrow final : public Dice {
 public:
  // Moves on to the next throw; false once all have been seen.
  bool next();
  int roll(int sides, Side secret_of) override;
  // The probability of the dice rolled since `next`.
  [[nodiscard]] double probability() const;

 private:
  struct Die {
    int face;
    int sides;
  };
  std::vector<Die> dice_;
  std::size_t rolled_ = 0;
  bool started_ = false;
};

// A chance that was found by adding up others, cleared of rounding errors: it is 1 only if nothing
// else can happen, and is never more.
double settled_chance(double sum, bool may_fail);
// Adds one of the outcomes, which exclude each other. Each chance is settled against the others.
void add_chance(pb::Odds& odds, std::string outcome, double probability);
// Adds a modifier to a score and to its total. A value of 0 is left out, so that a score lists only
// what counts.
void add_modifier(pb::Score& score, std::string_view reason, int value);
// The modifiers of a score: "class A +1, disordered -1".
std::string to_text(const pb::Score& score);

}  // namespace garrison
