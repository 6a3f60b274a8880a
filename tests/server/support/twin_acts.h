#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "tests/server/support/hosted_match.h"

namespace garrison::server {

// Mixes rulings, undos and rewinds into two matches that differ only in secrets. Each is the same
// act in both, as far as the viewer may know, so the viewer must be sent the same for it.
class TwinActs {
 public:
  TwinActs(HostedMatch& first, HostedMatch& second, Role viewer, std::uint64_t seed)
      : matches_{&first, &second}, viewer_(viewer), random_(seed) {}

  // Call it between orders. It notes the moment, and now and then acts.
  void meddle();

  // For matches with teams. The viewer's enemies talk and say that they are ready in the first
  // match only. In both they hand out troops and give standing orders, some of which differ.
  void arrange_in_private();

 private:
  // Each match's own numbers for one moment.
  using Seqs = std::array<ByRole<std::uint32_t>, 2>;

  void go_back(Role asker, const Seqs& moment);
  void correct_in_the_open();
  void rule_on_a_secret();
  void rule_from_the_desk();

  std::array<HostedMatch*, 2> matches_;
  Role viewer_;
  Random random_;
  std::vector<Seqs> moments_;
};

}  // namespace garrison::server
