#include "clients/cli/match/view_queries.h"

namespace garrison::cli {

bool sees_all_of(const View& view, Side side) {
  return may_know(view.role(), side) || view.is_over();
}

Rect ground_under(const Layout& layout, const pb::Part& part) {
  return part.section() != 0 ? layout.rect(SectionId{part.section()})
                             : from_message(part.footprint());
}

bool has_fallen(const View& view, SectionId section) {
  return view.get_or_blank<pb::Damage>(section).fallen();
}

Rect ground_under(const View& view, const pb::Target& target) {
  if (target.has_section()) return view.layout().rect(SectionId{target.section()});
  return ground_under(view.layout(), view.part(PartId{target.part()}));
}

}  // namespace garrison::cli
