#pragma once

#include <string>
#include <utility>
#include <vector>

#include "rules/table/state/layout.h"
#include "rules/table/state/pieces.h"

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

// Whether it is in the open with ground of its own, and not a leader among other troops (S31).
inline bool takes_up_ground(const pb::Part& part) {
  return !is_inside(part) && part.host() == 0;
}
// S31: the part that a leader has joined, or else the part itself.
inline PartId host_or_self(const pb::Part& part) {
  return PartId{part.host() != 0 ? part.host() : part.id()};
}

// A part's id is made of its unit and a slot. A running counter would show the enemy how many
// hidden parts there are.
inline constexpr std::uint32_t kSlotsPerUnit = 1000;
constexpr PartId part_id(UnitId unit, std::uint32_t slot = 0) {
  return PartId{raw(unit) * kSlotsPerUnit + slot};
}
constexpr UnitId unit_in_id(PartId part) {
  return UnitId{raw(part) / kSlotsPerUnit};
}

// A public piece that holds a copy of the part.
SharedPiece piece_of(const pb::Part& part);

// Pieces on a table: what a `View` and a `Resolution` have in common. A position answers only from
// the pieces that it holds, so a function that is given a view can learn no secret.
class Position : public Pieces {
 public:
  [[nodiscard]] const Layout& layout() const { return *layout_; }

  // T7: the scenario's, unless the umpire has added or removed turns.
  [[nodiscard]] std::uint32_t last_turn() const;

  // Whether the section is a building: neither rubble nor plain terrain.
  [[nodiscard]] bool stands(SectionId section) const {
    const auto* damage = find<pb::Damage>(section);
    return !layout_->section(section).plain() && (damage == nullptr || !damage->fallen());
  }
  [[nodiscard]] bool is_hidden(const pb::Part& part) const {
    return is_secret<pb::Part>(id_of(part));
  }
  // The footprint of a part in the open, or the section of a part inside.
  [[nodiscard]] Rect rect_of(const pb::Part& part) const;
  [[nodiscard]] const std::string& name(const pb::Part& part) const {
    return layout_->name(unit_of(part));
  }

  [[nodiscard]] bool has_parts(Side side) const;
  [[nodiscard]] bool has_parts_in(SectionId section, Side side) const;
  // A side's parts, in roster order.
  [[nodiscard]] std::vector<PartId> parts_of(Side side) const;
  [[nodiscard]] std::vector<PartId> parts_in(SectionId section, Side side) const;

 protected:
  Position(const Layout& layout, Pieces pieces) : Pieces(std::move(pieces)), layout_(&layout) {}

 private:
  const Layout* layout_;
};

}  // namespace garrison
