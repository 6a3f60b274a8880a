#pragma once

#include <span>
#include <string_view>

#include "base/result.h"
#include "garrison/v1/scenario.pb.h"
#include "rules/table/geometry/length.h"

// T3, T10 to T13: the kinds of terrain.
namespace garrison {

// From worst to best.
enum class Cover { kNone, kSoft, kHard };

struct TerrainKind {
  pb::Terrain::Kind kind = pb::Terrain::KIND_UNSPECIFIED;
  // As a scenario spells it.
  std::string_view word;
  // What it is called if it has no name: "the woods".
  std::string_view noun;
  bool takes_outline = false;
  // The usual width of its path; 0 if it takes none.
  Length path_width;
  // The rule that makes it slow to cross; empty if none does.
  std::string_view crossing_rule;
  // What troops behind it have.
  Cover cover = Cover::kNone;
  bool stops_wheels = false;

  // Whether it is only a line to be crossed, and not ground to stand on.
  [[nodiscard]] bool is_obstacle() const { return !crossing_rule.empty(); }
};

// In the order of their enum.
std::span<const TerrainKind> terrain_kinds();
// A kind that is unknown here reads as rough.
const TerrainKind& kind_of(const pb::Terrain& terrain);

}  // namespace garrison
