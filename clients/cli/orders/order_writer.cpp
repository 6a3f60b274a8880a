#include "clients/cli/orders/order_writer.h"

#include <algorithm>

#include "clients/cli/display/labels.h"
#include "rules/table/text.h"

namespace garrison::cli {

OrderWriter& OrderWriter::word(std::string_view word) {
  line_ += ' ';
  line_ += word;
  return *this;
}

OrderWriter& OrderWriter::item(std::string_view opener) {
  line_ += in_list_ ? "," : opener;
  in_list_ = true;
  return *this;
}

OrderWriter& OrderWriter::part(std::uint32_t id) {
  return word(tag_of(view, view.part(PartId{id})));
}

OrderWriter& OrderWriter::unit(std::uint32_t id) {
  return word(tag_of(view.table(), UnitId{id}));
}

OrderWriter& OrderWriter::named_part(std::uint32_t id) {
  const Things parts = parts_of(view, view.side());
  const std::string unit = tag_of(view.table(), UnitId{view.part(PartId{id}).unit()});
  return std::ranges::count(parts, unit, &Thing::shared_tag) > 1 ? part(id)
                                                                 : thing(parts, id, spelling_);
}

OrderWriter& OrderWriter::named_unit(std::uint32_t id) {
  return thing(units_of(view.table(), view.side()), id, spelling_);
}

OrderWriter& OrderWriter::section(std::uint32_t id) {
  return thing(sections_of(view.table()), id, spelling_);
}

OrderWriter& OrderWriter::target(const pb::Target& target) {
  return target.has_section() ? section(target.section()) : part(target.part());
}

OrderWriter& OrderWriter::face(std::string_view preposition, pb::Face face, const Rect& of) {
  if (face == pb::FACE_UNSPECIFIED) return *this;
  return word(preposition).word(compass_point(of.outward(face)));
}

OrderWriter& OrderWriter::point(const pb::Point& point) {
  return word(coordinates(from_message(point)));
}

OrderWriter& OrderWriter::aim(const pb::Aim& aim) {
  if (aim.has_part()) return part(aim.part());
  if (aim.has_walls()) return section(aim.walls());
  if (aim.has_barrier()) return opening(aim.barrier(), SectionId::kNone);
  return thing(shooters_of(view, enemy_of(view.side())), aim.shooters(), Spelling::kTags);
}

OrderWriter& OrderWriter::opening(std::uint32_t id, SectionId of) {
  return thing(openings_of(view.table(), of), id, spelling_);
}

OrderWriter& OrderWriter::shares(const Shares& shares, SectionId of) {
  for (const pb::Share& share : shares) {
    item().number(share.models()).word("by").opening(share.opening(), of);
  }
  return *this;
}

OrderWriter& OrderWriter::square(const pb::Square& square) {
  return word(tag_of(square));
}

OrderWriter& OrderWriter::thing(const Things& things, std::uint32_t id, Spelling spelling) {
  const auto found = std::ranges::find(things, id, &Thing::id);
  if (found == things.end()) return word("?");
  return word(spelling == Spelling::kNames ? found->name : found->tag);
}

}  // namespace garrison::cli
