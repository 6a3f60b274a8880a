#include "rules/brigade/contact.h"

#include <algorithm>

#include "rules/brigade/town.h"
#include "rules/table/placing.h"
#include "rules/table/refusal.h"
#include "rules/table/text.h"

namespace garrison::brigade {
namespace {

Result<Contact> contact_from_section(const View& view, const pb::Part& brigade,
                                     const pb::Target& target, std::span<const pb::Face> faces,
                                     std::string_view rule) {
  const std::string& own = view.table().name(section_of(brigade));
  const auto shared =
      target.has_section()
          ? face_shared_with(view.table(), SectionId{target.section()}, section_of(brigade))
          : std::nullopt;
  if (!shared) {
    return refuse(
        rule, "{} is in {}, and can reach only the sections that adjoin it; it must leave first",
        view.name(brigade), own);
  }
  if (std::find(faces.begin(), faces.end(), *shared) == faces.end()) {
    return refuse(rule, "{} gives only onto the {} face of {}", own,
                  name_of_face(rect_of(view, target), *shared), name_of(view, target));
  }
  return Contact{*shared};
}

}  // namespace

Result<Contact> make_contact(const View& view, const HouseRules& house, const pb::Part& brigade,
                             const pb::Target& target, std::span<const pb::Face> faces,
                             std::string_view rule) {
  if (is_inside(brigade)) return contact_from_section(view, brigade, target, faces, rule);

  const Rect rect = rect_of(view, target);
  const Mover mover = mover_from(view, house, brigade, view.rect_of(brigade).centre);
  Ways ways(view, mover);
  auto way = approach(view, house, ways, mover.start, rect, faces);
  if (!way) {
    return refuse(
        rule, "{} cannot reach {} face of {} with a move of {}", view.name(brigade),
        faces.size() == 1 ? fmt::format("the {}", name_of_face(rect, faces[0])) : "a free",
        name_of(view, target), to_text(mover.allowance));
  }

  // Having reached the face, it squares up to the middle of it if there is room.
  const Placing placing{.side = brigade.side(), .self = id_of(brigade), .attacking = true};
  const Rect square = footprint_at(view, house, brigade, doorstep(view, house, rect, way->face),
                                   rect.outward(way->face) + 180);
  const auto standing = fits(view, placing, square)
                            ? square
                            : nearest_fit(view, placing, square.moved_to(way->route.end()));
  if (!standing) return refuse("T5", "there is no room for {} there", view.name(brigade));
  return Contact{way->face, std::move(way->route), *standing};
}

}  // namespace garrison::brigade
