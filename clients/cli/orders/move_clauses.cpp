#include "clients/cli/orders/move_clauses.h"

#include <algorithm>

namespace garrison::cli {

std::optional<Heading> accept_heading(OrderReader& in, Point from, LandmarksOf landmarks_of) {
  constexpr Length kBeyondAnyTable = inches(200);
  const std::optional<Length> distance = in.words.accept_length();
  Point toward;
  if (const std::optional<int> bearing = in.words.accept_compass_point()) {
    toward = step(from, *bearing, kBeyondAnyTable);
  } else if (in.words.accept({"toward", "towards", "tow", "to"})) {
    toward = expect_place(in.words, in.view, landmarks_of(in.view.layout())).centre;
  } else if (distance) {
    in.words.complain("a direction, or `to` before a position");
  } else {
    return std::nullopt;
  }
  in.words.accept({",", "by"});
  return Heading{toward, distance ? distance : in.words.accept_length()};
}

Point expect_heading(OrderReader& in, Point from, Length most, LandmarksOf landmarks_of) {
  const std::optional<Heading> heading = accept_heading(in, from, landmarks_of);
  if (!heading) in.words.complain("`to X,Y`, a direction or `toward PLACE`");
  const Point end =
      along(from, heading->toward,
            heading->distance.value_or(std::min(most, distance(from, heading->toward))));
  const pb::Scenario& table = in.view.layout().scenario();
  return {std::clamp(end.x, 0, table.width()), std::clamp(end.y, 0, table.depth())};
}

}  // namespace garrison::cli
