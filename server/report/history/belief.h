#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "garrison/v1/scenario.pb.h"
#include "rules/table/state/pieces.h"

namespace garrison::server {

// What one side had last seen of its enemy in a section (H4), beside what was there.
struct Belief {
  // From least to most wrong.
  enum class Error { kNone, kOverrated, kUnderrated, kUnfound, kThoughtHeld, kThoughtEmpty };

  struct Troops {
    UnitId unit = UnitId::kNone;
    int models = 0;
  };

  SectionId section = SectionId::kNone;
  Side believer = pb::SIDE_UNSPECIFIED;
  // Empty if the side had learnt nothing.
  std::optional<pb::Sighting> sighting;
  std::vector<Troops> truth;

  [[nodiscard]] bool seen_held() const { return sighting && sighting->held(); }
  [[nodiscard]] bool seen_empty() const { return sighting && !sighting->held(); }
  [[nodiscard]] Error error() const;
  // Whether it was wrong about there being anyone, and not only about how many.
  [[nodiscard]] bool is_badly_wrong() const { return error() >= Error::kUnfound; }
};

Belief belief_of(const Pieces& state, Side believer, SectionId section);
// In the scenario's order. Rubble hides nobody, and is left out.
std::vector<Belief> wrong_beliefs(const pb::Scenario& scenario, const Pieces& state, Side believer);

// All of a side's troops in a section.
std::vector<Belief::Troops> troops_in(const Pieces& state, SectionId section, Side side);
bool has_fallen(const Pieces& state, const pb::Section& section);

}  // namespace garrison::server
