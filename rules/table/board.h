#pragma once

#include <string>
#include <utility>
#include <vector>

#include "rules/table/pieces.h"
#include "rules/table/table.h"

namespace garrison {

inline PartId id_of(const pb::Part& part) {
  return PartId{part.id()};
}
inline UnitId unit_of(const pb::Part& part) {
  return UnitId{part.unit()};
}
inline SectionId section_of(const pb::Part& part) {
  return SectionId{part.section()};
}
inline bool is_inside(const pb::Part& part) {
  return part.section() != 0;
}

// A part's id is its unit and a slot, which is never drawn from a counter that hidden parts
// advance.
inline constexpr std::uint32_t kSlotsPerUnit = 1000;
constexpr PartId part_id(UnitId unit, std::uint32_t slot = 0) {
  return PartId{raw(unit) * kSlotsPerUnit + slot};
}

// Pieces on a table: what a `View` and a `Play` have in common. It answers from whatever pieces it
// holds, so asked through a view it tells no secret.
class Board : public Pieces {
 public:
  [[nodiscard]] const Table& table() const { return *table_; }

  // Whether the section is a building: neither rubble nor plain terrain.
  [[nodiscard]] bool stands(SectionId section) const;
  [[nodiscard]] bool is_hidden(const pb::Part& part) const {
    return is_secret<pb::Part>(id_of(part));
  }
  // Its footprint, or its section.
  [[nodiscard]] Rect rect_of(const pb::Part& part) const;
  [[nodiscard]] const std::string& name(const pb::Part& part) const {
    return table_->name(unit_of(part));
  }

  [[nodiscard]] bool has_parts(Side side) const;
  // In roster order.
  [[nodiscard]] std::vector<PartId> parts_of(Side side) const;
  [[nodiscard]] std::vector<PartId> parts_in(SectionId section, Side side) const;

 protected:
  Board(const Table& table, Pieces pieces) : Pieces(std::move(pieces)), table_(&table) {}

 private:
  const Table* table_;
};

}  // namespace garrison
