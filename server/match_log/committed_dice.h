#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "garrison/v1/log.pb.h"
#include "rules/table/dice/dice.h"

namespace garrison::server {

// How many dice each stream has given, by the number of the side whose secret they are.
using DiceCounters = std::array<std::uint64_t, 3>;

// The same for the umpire's own streams, by `RollDice.shown_to`.
using UmpireDiceCounters = std::array<std::uint64_t, pb::Ruling::RollDice::ShownTo_ARRAYSIZE>;

// The dice of one match, every one of them fixed by the seed and the two nonces. The method is set
// out in docs/protocol.md, and can never change.
class CommittedDice final : public Dice {
 public:
  // Carries on from `counters`. The nonces are those in `match`.
  CommittedDice(std::string_view seed, const pb::MatchInfo& match, DiceCounters counters)
      : seed_(seed), match_(match), counters_(counters) {}

  // Throws if either nonce is missing.
  int roll(int sides, Side secret_of) override;
  // The dice of a ruling that has been checked. Each audience has a stream of its own, so they
  // shift no die of the rules', nor any that another audience sees.
  [[nodiscard]] pb::Roll umpire_roll(const pb::Ruling::RollDice& ruling,
                                     const UmpireDiceCounters& counters) const;
  [[nodiscard]] const std::vector<pb::Die>& rolled() const { return rolled_; }

 private:
  std::string_view seed_;
  const pb::MatchInfo& match_;
  DiceCounters counters_;
  std::vector<pb::Die> rolled_;
  // What each die's name begins with, once one has been rolled.
  std::string nonces_;
};

}  // namespace garrison::server
