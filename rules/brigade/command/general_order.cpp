#include "rules/brigade/command/general_order.h"

#include <fmt/core.h>

#include <memory>
#include <utility>

#include "rules/brigade/command/generals.h"
#include "rules/brigade/troops/readiness.h"
#include "rules/table/geometry/geometry_text.h"
#include "rules/table/places/place_names.h"

namespace garrison::brigade {
namespace {

// How much farther than his move he looks for a way round.
constexpr Length kDetourSought = inches(12);

class Ride final : public Action {
 public:
  Ride(pb::GeneralMarker general, Route route)
      : general_(std::move(general)), route_(std::move(route)) {}

  void preview(const View& view, pb::Preview& preview) const override {
    preview.set_summary(fmt::format("{} {}.", general_name(view, command()), words(view)));
    *preview.add_routes() = to_message(route_);
    pb::GeneralMarker& standing = *preview.add_generals() = general_;
    *standing.mutable_at() = to_message(route_.end());
    standing.set_moved(true);
  }

  void resolve(Resolution& resolution) const override {
    resolution.edit<pb::GeneralMarker>(command()).set_moved(true);
    move_general(resolution, command(), route_, pb::GeneralMoved::CAUSE_ORDERED, words(resolution));
  }

 private:
  [[nodiscard]] CommandId command() const { return CommandId{general_.command()}; }

  [[nodiscard]] std::string words(const Position& position) const {
    if (route_.length == Length{}) return "stays where he is";
    return fmt::format("rides {} to {}", to_text(route_.length),
                       name_place(position.layout().scenario(), route_.end()).noun);
  }

  pb::GeneralMarker general_;
  Route route_;
};

// As much of the way to a point as he can ride, and can stay at the end of.
Route ride_toward(const View& view, const HouseRules& house, Point from, Point to) {
  const Route whole = RouteFinder(view, {.side = view.side(),
                                         .start = from,
                                         .allowance = house.general_move + kDetourSought,
                                         .ignores_difficult_ground = true})
                          .toward(to);
  for (Length length = house.general_move; length > Length{}; length -= kHalfInch / 2) {
    Route route = route_along(cut_short(whole.points, length));
    if (check_general_can_stand(view, house, view.side(), route.end())) return route;
  }
  return route_along({from});
}

// A little behind the middle of his brigades: those that await orders, or else all.
Point middle_of_command(const View& view, const pb::GeneralMarker& general) {
  for (const bool only_ready : {true, false}) {
    Point sum;
    int count = 0;
    for (const pb::Part& part : view.parts()) {
      if (raw(command_of(view, part)) != general.command() || (only_ready && !is_ready(part)))
        continue;
      sum = sum + view.rect_of(part).centre;
      ++count;
    }
    if (count == 0) continue;
    const Point middle{sum.x / count, sum.y / count};
    const Point behind = step(middle, view.layout().forward(view.side()) + 180, inches(2));
    return view.layout().contains(behind) ? behind : middle;
  }
  return from_message(general.at());
}

}  // namespace

Result<const pb::GeneralMarker*> general_to_order(const View& view, std::uint32_t command) {
  const auto* general = view.find<pb::GeneralMarker>(CommandId{command});
  if (general == nullptr || general->side() != view.side()) {
    return refuse("B20", "that command has no general of yours on the table");
  }
  if (general->moved()) {
    return refuse("B20", "{} has had his move", general_name(view, CommandId{command}));
  }
  return general;
}

Judgement judge_general_move(const View& view, const HouseRules& house,
                             const pb::MoveGeneral& order) {
  const Result<const pb::GeneralMarker*> general = general_to_order(view, order.command());
  GARRISON_TRY(general);
  if (!order.has_to()) return refuse(pb::Refusal::CODE_MALFORMED, "the move has no destination");
  const Result<Point> to = point_on_table(view.layout(), order.to());
  GARRISON_TRY(to);
  return std::make_unique<Ride>(**general,
                                ride_toward(view, house, from_message((*general)->at()), *to));
}

void offer_general_moves(const View& view, const HouseRules& house, pb::Options& options) {
  constexpr int kDegreesBetweenCorners = 10;
  for (const pb::GeneralMarker& general : view.all<pb::GeneralMarker>()) {
    if (general.side() != view.side() || general.moved()) continue;
    pb::Option& option =
        propose(options, "Move " + general_name(view, CommandId{general.command()}));
    pb::MoveGeneral& move = *option.mutable_order()->mutable_move_general();
    move.set_command(general.command());
    *move.mutable_to() = to_message(middle_of_command(view, general));
    option.set_allowance(house.general_move.hundredths);
    pb::Polygon& reach = *option.add_reach();
    for (int degrees = 0; degrees < 360; degrees += kDegreesBetweenCorners)
      *reach.add_corners() =
          to_message(step(from_message(general.at()), degrees, house.general_move));
  }
}

}  // namespace garrison::brigade
