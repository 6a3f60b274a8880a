#include "clients/cli/orders/order_writer.h"

#include <algorithm>

#include "clients/cli/display/labels.h"
#include "rules/table/geometry/geometry_text.h"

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

OrderWriter& OrderWriter::name(const Candidates& candidates, std::uint32_t id) {
  if (spelling_ == Spelling::kTags) return tag(candidates, id);
  const auto found = std::ranges::find(candidates, id, &Candidate::id);
  return word(found != candidates.end() ? found->name : "?");
}

OrderWriter& OrderWriter::tag(const Candidates& candidates, std::uint32_t id) {
  const auto found = std::ranges::find(candidates, id, &Candidate::id);
  return word(found != candidates.end() ? found->tag : "?");
}

OrderWriter& OrderWriter::part(std::uint32_t id) {
  return word(tag_of(view, view.part(PartId{id})));
}

OrderWriter& OrderWriter::unit(std::uint32_t id) {
  return word(tag_of(view.layout(), UnitId{id}));
}

OrderWriter& OrderWriter::named_part(std::uint32_t id) {
  const Candidates parts = parts_of(view, view.side());
  const std::string unit = tag_of(view.layout(), UnitId{view.part(PartId{id}).unit()});
  return std::ranges::count(parts, unit, &Candidate::shared_tag) > 1 ? part(id) : name(parts, id);
}

OrderWriter& OrderWriter::named_unit(std::uint32_t id) {
  return name(units_of(view.layout(), view.side()), id);
}

OrderWriter& OrderWriter::section(std::uint32_t id) {
  return name(sections_of(view.layout()), id);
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

}  // namespace garrison::cli
