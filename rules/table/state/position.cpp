#include "rules/table/state/position.h"

#include <memory>

namespace garrison {

SharedPiece piece_of(const pb::Part& part) {
  auto piece = std::make_shared<pb::Piece>();
  piece->set_key(key_of<pb::Part>(id_of(part)));
  *piece->mutable_part() = part;
  return piece;
}

std::uint32_t Position::last_turn() const {
  const std::uint32_t ruled = get_or_blank<pb::Adjustments>().last_turn();
  return ruled != 0 ? ruled : layout_->scenario().turns();
}

Rect Position::rect_of(const pb::Part& part) const {
  return is_inside(part) ? layout_->rect(section_of(part)) : from_message(part.footprint());
}

bool Position::has_parts(Side side) const {
  for (const pb::Part& part : parts()) {
    if (part.side() == side) return true;
  }
  return false;
}

bool Position::has_parts_in(SectionId section, Side side) const {
  for (const pb::Part& part : parts()) {
    if (section_of(part) == section && part.side() == side) return true;
  }
  return false;
}

std::vector<PartId> Position::parts_of(Side side) const {
  std::vector<PartId> ids;
  for (const pb::Part& part : parts()) {
    if (part.side() == side) ids.push_back(id_of(part));
  }
  return ids;
}

std::vector<PartId> Position::parts_in(SectionId section, Side side) const {
  std::vector<PartId> ids;
  for (const pb::Part& part : parts()) {
    if (section_of(part) == section && part.side() == side) ids.push_back(id_of(part));
  }
  return ids;
}

}  // namespace garrison
