#include "rules/skirmish/field.h"

#include <algorithm>
#include <utility>

#include "proto/limits.h"

namespace garrison::skirmish {

PartId inside_id(UnitId unit, SectionId section) {
  // The slots below are enough for every model to be a part in the open.
  static_assert(limits::kModelsPerUnit + limits::kSections < kSlotsPerUnit);
  return part_id(unit, limits::kModelsPerUnit + raw(section));
}

bool Field::has(OpeningId id) const {
  return id != OpeningId::kNone && std::cmp_less_equal(raw(id), table.scenario().openings_size());
}

const pb::Opening& Field::opening(OpeningId id) const {
  if (!has(id)) throw std::logic_error("there is no such opening");
  return table.scenario().openings(static_cast<int>(raw(id)) - 1);
}

bool Field::stands(SectionId section) const {
  return table.has(section) && board.stands(section);
}

PartId Field::free_id(UnitId unit) const {
  std::uint32_t slot = 0;
  while (find(part_id(unit, slot)) != nullptr) ++slot;
  return part_id(unit, slot);
}

int Field::models_in(SectionId section, Side side) const {
  int models = 0;
  for (const PartId id : parts_in(section, side)) models += models_of(part(id));
  return models;
}

const pb::Plan* Field::plan(SectionId section) const {
  const pb::Assault* found = assault(section);
  return found != nullptr && found->has_plan() ? &found->plan() : nullptr;
}

int Field::unaccounted_for(UnitId unit) const {
  const pb::Losses& losses = board.losses(unit);
  int models = static_cast<int>(table.unit(unit).models() - losses.lost() - losses.exited());
  for (const pb::Part& part : board.parts()) {
    if (unit_of(part) == unit && in_open(part)) models -= models_of(part);
  }
  for (const pb::Assault& each : board.all<pb::Assault>()) {
    models -=
        static_cast<int>(std::ranges::count(each.plan().models(), raw(unit), &pb::PlanModel::unit));
  }
  return models;
}

bool Field::may_be_hiding(Side side) const {
  return std::ranges::any_of(table.scenario().units(), [&](const pb::Unit& unit) {
    return unit.side() == side && unaccounted_for(id_of(unit)) > 0;
  });
}

}  // namespace garrison::skirmish
