#include "rules/table/ground/terrain_kinds.h"

#include <algorithm>
#include <array>

namespace garrison {

std::span<const TerrainKind> terrain_kinds() {
  using pb::Terrain;
  constexpr Length kThin{25};
  static constexpr auto kKinds = std::to_array<TerrainKind>({
      {Terrain::KIND_ROUGH, "rough", "the rough ground", true},
      {Terrain::KIND_WOODS, "woods", "the woods", true},
      {Terrain::KIND_WATER, "water", "the water", true, inches(2)},
      {Terrain::KIND_ROAD, "road", "the road", false, inches(2)},
      {Terrain::KIND_HILL, "hill", "the hill", true},
      {Terrain::KIND_WALL, "wall", "the wall", false, kThin, "T12", Cover::kHard, true},
      {Terrain::KIND_HEDGE, "hedge", "the hedge", false, kThin, "T12", Cover::kSoft},
      {Terrain::KIND_FENCE, "fence", "the fence", false, kThin, "T12", Cover::kSoft},
      {Terrain::KIND_STREAM, "stream", "the stream", false, inches(1), "T13"},
  });
  return kKinds;
}

const TerrainKind& kind_of(const pb::Terrain& terrain) {
  const auto kinds = terrain_kinds();
  const auto found = std::ranges::find(kinds, terrain.kind(), &TerrainKind::kind);
  return found != kinds.end() ? *found : kinds.front();
}

}  // namespace garrison
