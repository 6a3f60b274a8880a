#include "rules/skirmish/troops/formation.h"

#include <algorithm>

#include "rules/skirmish/buildings/sections.h"
#include "rules/skirmish/state/house_rules.h"
#include "rules/skirmish/troops/parts.h"
#include "rules/table/geometry/geometry_text.h"
#include "rules/table/movement/placing.h"

namespace garrison::skirmish {
namespace {

Length base_of(const pb::Profile& profile, const HouseRules& house) {
  if (profile.size() == pb::SIZE_MONSTER) return house.monster_base;
  return profile.size() == pb::SIZE_LARGE || profile.mounted() ? house.large_base : house.man_base;
}

int rows_for(int models, int across) {
  return (models + across - 1) / across;
}

int squarest_width(int models) {
  int across = 1;
  while (across * across < models) ++across;
  return across;
}

}  // namespace

Refused too_far_to_be_loose(const SkirmishPosition& position, const pb::Part& part) {
  return refuse("S4", "{} can be loose only within {} of a building, as can all but skirmishers",
                position.name(part), to_text(position.house.loose_near_building));
}

bool may_be_loose(const SkirmishPosition& position, const pb::Part& part, const Shape& footprint) {
  if (position.profile(part).skirmisher() || has_machine(part)) return true;
  return !sections_within(position, footprint, position.house.loose_near_building).empty();
}

std::uint32_t usual_files(const SkirmishPosition& position, const pb::Part& part) {
  const bool loose_by_nature = position.profile(part).skirmisher() || has_machine(part);
  return loose_by_nature ? 0 : position.house.rank_width;
}

int front_rank(const pb::Part& part) {
  if (is_loose(part)) return models_of(part);
  return static_cast<int>(std::min(part.skirmish().files(), part.models()));
}

int ranks_of(const pb::Part& part) {
  return rows_for(models_of(part), front_rank(part));
}

Rect footprint_at(const SkirmishPosition& position, const pb::Part& part, Point centre,
                  int facing) {
  if (has_machine(part)) {
    return {centre, position.house.large_base, position.house.large_base, facing};
  }
  const Length base = base_of(position.profile(part), position.house);
  const int across = is_loose(part) ? squarest_width(models_of(part)) : front_rank(part);
  return {centre, base * across, base * rows_for(models_of(part), across), facing};
}

void close_ranks(const SkirmishPosition& position, pb::Part& part) {
  if (!takes_up_ground(part)) return;
  const Rect old = footprint_of(part);
  Rect now = footprint_at(position, part, old.centre, old.facing);
  // Troops that have just turned loose keep to the ground that they covered in ranks.
  now.width = std::min(now.width, old.width);
  now.depth = std::min(now.depth, old.depth);
  now.centre = old.at({}, (old.depth - now.depth) / 2);
  // Rounding can push the corner of a turned footprint into a neighbour that it only touched.
  if (fits(position.pieces, {.side = part.side(), .self = id_of(part), .attacking = true}, now)) {
    *part.mutable_footprint() = to_message(now);
  }
}

pb::Part formed_unless_loose_allowed(const SkirmishPosition& position, pb::Part part,
                                     const Rect& footprint) {
  if (is_loose(part) && !may_be_loose(position, part, footprint)) {
    part.mutable_skirmish()->set_files(position.house.rank_width);
  }
  return part;
}

pb::Part loosened(pb::Part part) {
  part.mutable_skirmish()->set_files(0);
  return part;
}

}  // namespace garrison::skirmish
