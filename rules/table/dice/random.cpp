#include "rules/table/dice/random.h"

namespace garrison {

// SplitMix64: its whole state is one word, so making one for each request costs nothing.
std::uint64_t Random::next() {
  std::uint64_t mixed = seed_ += 0x9e3779b97f4a7c15U;
  mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
  mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
  return mixed ^ (mixed >> 31U);
}

int Random::between(int low, int high) {
  return low + static_cast<int>(next() % static_cast<std::uint64_t>(high - low + 1));
}

SeededDice::SeededDice(std::uint64_t seed)
    : public_(Random(seed).next()),
      secret_{Random(Random(seed + 1).next() + 1), Random(Random(seed + 2).next() + 2)} {}

int SeededDice::roll(int sides, Side secret_of) {
  return (secret_of == kPublic ? public_ : secret_[secret_of]).between(1, sides);
}

}  // namespace garrison
