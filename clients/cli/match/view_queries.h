#pragma once

#include "garrison/v1/order.pb.h"
#include "rules/table/state/view.h"

// Questions that the client asks of a view, under any rule set.
namespace garrison::cli {

// Whether the view holds all of that side's troops, hidden or not.
bool sees_all_of(const View& view, Side side);

bool has_fallen(const View& view, SectionId section);

// The part's footprint, or the shape of the section that it is in.
Rect ground_under(const Layout& layout, const pb::Part& part);
Rect ground_under(const View& view, const pb::Target& target);

}  // namespace garrison::cli
