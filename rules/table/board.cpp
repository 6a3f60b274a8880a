#include "rules/table/board.h"

namespace garrison {

bool Board::stands(SectionId section) const {
  return !table_->section(section).plain() && !get_or_blank<pb::Damage>(section).fallen();
}

Rect Board::rect_of(const pb::Part& part) const {
  return is_inside(part) ? table_->rect(section_of(part)) : from_message(part.footprint());
}

bool Board::has_parts(Side side) const {
  for (const pb::Part& part : parts()) {
    if (part.side() == side) return true;
  }
  return false;
}

std::vector<PartId> Board::parts_of(Side side) const {
  std::vector<PartId> ids;
  for (const pb::Part& part : parts()) {
    if (part.side() == side) ids.push_back(id_of(part));
  }
  return ids;
}

std::vector<PartId> Board::parts_in(SectionId section, Side side) const {
  std::vector<PartId> ids;
  for (const pb::Part& part : parts()) {
    if (section_of(part) == section && part.side() == side) ids.push_back(id_of(part));
  }
  return ids;
}

}  // namespace garrison
