#include "rules/table/geometry/edge_line.h"

#include <algorithm>

namespace garrison {

Point EdgeLine::at(Length along, Length in) const {
  if (runs_east()) {
    return {along.hundredths, edge_ == pb::EDGE_SOUTH ? in.hundredths : far_.y - in.hundredths};
  }
  return {edge_ == pb::EDGE_WEST ? in.hundredths : far_.x - in.hundredths, along.hundredths};
}

Rect EdgeLine::strip(Stretch stretch, Length depth) const {
  return {at((stretch.from + stretch.to) / 2, depth / 2), stretch.length(), depth, inward()};
}

std::vector<Length> places_in(Stretch stretch, Length wanted, Length spacing) {
  const Length first = std::max(stretch.from, std::min(wanted, stretch.to));
  std::vector<Length> places{first};
  for (Length off = spacing; off < stretch.length() + spacing; off += spacing) {
    if (first + off < stretch.to + spacing) places.push_back(std::min(first + off, stretch.to));
    if (first - off > stretch.from - spacing) places.push_back(std::max(first - off, stretch.from));
  }
  return places;
}

}  // namespace garrison
