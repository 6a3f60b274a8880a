#include "rules/skirmish/state/skirmish_position.h"

#include <algorithm>

#include "proto/limits.h"

namespace garrison::skirmish {

int models_in_open(const Pieces& pieces, UnitId unit) {
  int models = 0;
  for (const pb::Part& part : pieces.parts()) {
    if (unit_of(part) == unit && in_open(part)) models += models_of(part);
  }
  return models;
}

PartId inside_id(UnitId unit, SectionId section) {
  // The slots below `kModelsPerUnit` are enough for every model to be a part in the open.
  static_assert(limits::kModelsPerUnit + limits::kSections < kSlotsPerUnit);
  return part_id(unit, limits::kModelsPerUnit + raw(section));
}

SectionId section_in_id(PartId part) {
  const std::uint32_t slot = raw(part) % kSlotsPerUnit;
  return slot > limits::kModelsPerUnit ? SectionId{slot - limits::kModelsPerUnit}
                                       : SectionId::kNone;
}

bool SkirmishPosition::has(OpeningId id) const {
  return id != OpeningId::kNone && std::cmp_less_equal(raw(id), layout.scenario().openings_size());
}

const pb::Opening& SkirmishPosition::opening(OpeningId id) const {
  if (!has(id)) throw std::logic_error("there is no such opening");
  return layout.scenario().openings(static_cast<int>(raw(id)) - 1);
}

std::vector<PartId> SkirmishPosition::leaders_with(const pb::Part& host) const {
  std::vector<PartId> leaders;
  for (const pb::Part& each : parts()) {
    if (each.host() != 0 && each.host() == host.id()) leaders.push_back(id_of(each));
  }
  return leaders;
}

PartId SkirmishPosition::free_id(UnitId unit) const {
  std::uint32_t slot = 0;
  while (find(part_id(unit, slot)) != nullptr) ++slot;
  return part_id(unit, slot);
}

int SkirmishPosition::models_in(SectionId section, Side side) const {
  int models = 0;
  for (const PartId id : parts_in(section, side)) models += models_of(part(id));
  return models;
}

const pb::Plan* SkirmishPosition::plan(SectionId section) const {
  const pb::Assault* found = assault(section);
  return found != nullptr && found->has_plan() ? &found->plan() : nullptr;
}

int SkirmishPosition::unaccounted_for(UnitId unit) const {
  const pb::Losses& losses = pieces.losses(unit);
  int models = static_cast<int>(layout.unit(unit).models() - losses.lost() - losses.exited());
  models -= models_in_open(pieces, unit);
  for (const pb::Assault& each : pieces.all<pb::Assault>()) {
    models -=
        static_cast<int>(std::ranges::count(each.plan().models(), raw(unit), &pb::PlanModel::unit));
  }
  return models;
}

bool SkirmishPosition::may_be_hiding(Side side) const {
  return std::ranges::any_of(layout.scenario().units(), [&](const pb::Unit& unit) {
    return unit.side() == side && unaccounted_for(id_of(unit)) > 0;
  });
}

int models_at_openings(const SkirmishPosition& position, const pb::Part& part) {
  std::uint32_t models = 0;
  for (const pb::Assault& assault : position.all<pb::Assault>()) {
    for (const pb::Front& front : assault.fronts()) {
      const bool attacking = assault.attacker() == part.side();
      for (const pb::Group& group : attacking ? front.attackers() : front.guards()) {
        models += group.part() == part.id() ? group.models() : 0;
      }
    }
  }
  return static_cast<int>(models);
}

}  // namespace garrison::skirmish
