#include "rules/table/arrivals/arrive_order.h"

#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "base/lists.h"
#include "base/text.h"
#include "rules/table/arrivals/arrival_rolls.h"
#include "rules/table/arrivals/entries.h"
#include "rules/table/geometry/geometry_text.h"
#include "rules/table/marches/action_sequence.h"
#include "rules/table/movement/placing.h"
#include "rules/table/movement/routes.h"
#include "rules/table/state/deployment_places.h"
#include "rules/table/state/timetable.h"

namespace garrison {
namespace {

// If the nearest place in the entry has no way to a destination, so many more are tried.
constexpr std::size_t kEntryPlacesTried = 4;

// The view with one more part on the table.
View view_with(const View& view, const pb::Part& part) {
  State state(view);
  state.put(piece_of(part));
  return {view.layout(), state, view.role()};
}

// One unit is put at the edge, and moves from there.
class MarchOn final : public Action {
 public:
  MarchOn(pb::Part at_the_edge, pb::Edge edge, std::unique_ptr<Action> move)
      : part_(std::move(at_the_edge)), edge_(edge), move_(std::move(move)) {}

  void preview(const View& view, pb::Preview& preview) const override {
    move_->preview(view_with(view, part_), preview);
  }

  void resolve(Resolution& resolution) const override {
    for (pb::Reinforcement& each :
         *resolution.edit<pb::Timetable>(part_.side()).mutable_reinforcements()) {
      erase_from(*each.mutable_to_come(), [&](std::uint32_t unit) { return unit == part_.unit(); });
    }
    resolution.edit<pb::Part>(id_of(part_)) = part_;
    pb::Arrived& arrived =
        *resolution
             .tell("T17", part_,
                   resolution.words("{}: marching on from the {}.", resolution.name(part_),
                                    compass_point(bearing_of(edge_))))
             .mutable_arrived();
    arrived.set_unit(part_.unit());
    arrived.set_edge(edge_);
    move_->resolve(resolution);
  }

 private:
  pb::Part part_;
  pb::Edge edge_;
  std::unique_ptr<Action> move_;
};

// A unit that is due, as yet with no place.
struct DueUnit {
  pb::Reinforcement reinforcement;
  pb::Part part;

  [[nodiscard]] std::vector<Rect> places(const View& view, Point toward, std::size_t most) const {
    return entry_places(view, view.side(), reinforcement, view.rect_of(part), toward, most);
  }
  [[nodiscard]] pb::Part standing_at(const Rect& place) const {
    pb::Part standing = part;
    *standing.mutable_footprint() = to_message(place);
    return standing;
  }
};

Result<DueUnit> due_unit(const View& view, const MarchRules& rules, pb::Placement placement) {
  const UnitId id{placement.unit()};
  if (!view.layout().has(id) || view.layout().unit(id).side() != view.side()) {
    return refuse(pb::Refusal::CODE_NOT_FOUND, "your roster has no unit with the id {}", raw(id));
  }
  const pb::Unit& unit = view.layout().unit(id);
  const pb::Reinforcement* reinforcement = reinforcement_of(view, unit);
  if (reinforcement == nullptr) return refuse("T17", "{}: not waiting to march on", unit.name());
  if (reinforcement->due_since() == 0) {
    return refuse("T17", "{}: not due {}", unit.name(),
                  reinforcement->turn() > view.status().turn()
                      ? fmt::format("until turn {}", reinforcement->turn())
                      : "in this turn");
  }
  if (placement.models() != 0 && placement.models() != unit.models()) {
    return refuse("T17", "{} must all march on together", unit.name());
  }
  placement.set_models(unit.models());
  placement.mutable_at();
  placement.clear_facing();
  // Only some troops may be loose at the table's edge, so the rest change on the march.
  if (placement.files() == 0) placement.clear_files();
  return rules.muster(view, placement).map([&](pb::Part part) {
    return DueUnit{*reinforcement, std::move(part)};
  });
}

Judgement judge_march_on(const View& view, const MarchRules& rules,
                         const pb::Placement& placement) {
  if (!placement.has_at()) return refuse("T17", "troops march on to a point in the open");
  const Result<Point> to = point_on_table(view.layout(), placement.at());
  GARRISON_TRY(to);
  const Result<DueUnit> unit = due_unit(view, rules, placement);
  GARRISON_TRY(unit);
  pb::Move move;
  move.set_part(unit->part.id());
  *move.mutable_to() = placement.at();
  if (placement.has_facing()) move.set_facing(placement.facing());
  if (placement.has_files()) move.set_files(placement.files());

  std::optional<pb::Refusal> first;
  for (const Rect& place : unit->places(view, *to, kEntryPlacesTried)) {
    pb::Part part = unit->standing_at(place);
    Judgement action = rules.judge_move(view_with(view, part), move);
    if (action) {
      return std::make_unique<MarchOn>(std::move(part), unit->reinforcement.edge(),
                                       *std::move(action));
    }
    if (!first) first = action.error();
  }
  if (!first) return refuse("T17", "{}: the entry is blocked", view.name(unit->part));
  first->set_text(fmt::format("{} ({}, from the entry)", first->text(), view.name(unit->part)));
  return Refused(*first);
}

// Marches each unit straight in, as far as it can go, and abreast of the others if there is room.
class ArrivalSuggestion {
 public:
  ArrivalSuggestion(const View& view, const MarchRules& rules) : rules_(rules), marches_(view) {
    for (const UnitId unit : units_due(view, view.side())) add(unit);
  }

  [[nodiscard]] const ActionSequence& marches() const { return marches_; }
  [[nodiscard]] const pb::Arrive& order() const { return order_; }

 private:
  void add(UnitId id) {
    const View& view = marches_.after();
    pb::Placement placement;
    placement.set_unit(raw(id));
    const Result<DueUnit> unit = due_unit(view, rules_, placement);
    if (!unit) return;
    const std::vector<Rect> places =
        unit->places(view, centre_of_interest(view.layout().scenario()), 1);
    if (places.empty()) return;
    const pb::Part part = unit->standing_at(places.front());
    const Result<Mover> mover = rules_.mover_of(view_with(view, part), part);
    if (!mover) return;

    placement.set_facing(places.front().facing);
    for (const Point end : ends_from(places.front(), mover->allowance)) {
      if (!fits(view, {view.side()}, places.front().moved_to(end))) continue;
      *placement.mutable_at() = to_message(end);
      if (Judgement action = judge_march_on(view, rules_, placement)) {
        *order_.add_placements() = placement;
        marches_.add(*std::move(action));
        return;
      }
    }
  }

  static std::vector<Point> ends_from(const Rect& start, Length allowance) {
    std::vector<Point> ends;
    for (Length ahead = allowance; ahead > Length{}; ahead -= start.depth + kHalfInch) {
      for (const int files_aside : {0, 1, -1, 2, -2})
        ends.push_back(start.at((start.width + kHalfInch) * files_aside, ahead));
    }
    ends.push_back(start.centre);
    return ends;
  }

  const MarchRules& rules_;
  ActionSequence marches_;
  pb::Arrive order_;
};

// Where the units that are due can get to, from places all along their entries. Each reinforcement
// is drawn for its quickest unit.
void draw_reach_of_arrivals(const View& view, const MarchRules& rules, pb::Option& option) {
  constexpr std::size_t kMostPlaces = 300;
  for (const pb::Reinforcement& each : timetable_of(view, view.side()).reinforcements()) {
    std::optional<Mover> quickest;
    std::vector<Rect> places;
    for (const std::uint32_t id : each.to_come()) {
      pb::Placement placement;
      placement.set_unit(id);
      const Result<DueUnit> unit = due_unit(view, rules, placement);
      if (!unit) continue;
      if (places.empty())
        places = unit->places(view, from_message(each.entry().centre()), kMostPlaces);
      if (places.empty()) continue;
      const pb::Part part = unit->standing_at(places.front());
      const Result<Mover> mover = rules.mover_of(view_with(view, part), part);
      if (mover && (!quickest || mover->allowance > quickest->allowance)) quickest = *mover;
    }
    while (quickest && !places.empty()) {
      quickest->start = places.back().centre;
      RouteFinder(view, *quickest).draw_reach(*option.mutable_reach());
      std::erase_if(places, [&](const Rect& place) {
        return distance(place.centre, quickest->start) <= quickest->allowance / 2;
      });
    }
  }
}

// The names of those that are due, with a command's in place of all its units'.
std::vector<std::string> names_due(const View& view) {
  std::vector<std::string> names;
  for (const pb::Reinforcement& each : timetable_of(view, view.side()).reinforcements()) {
    if (each.due_since() == 0 || each.to_come().empty()) continue;
    if (each.to_come_size() == each.units_size()) {
      names.push_back(each.name());
    } else {
      for (const std::uint32_t unit : each.to_come())
        names.push_back(view.layout().name(UnitId{unit}));
    }
  }
  return names;
}

}  // namespace

Judgement judge_arrival(const View& view, const MarchRules& rules, const pb::Arrive& order) {
  if (order.placements().empty()) return refuse(pb::Refusal::CODE_MALFORMED, "no troops are named");
  auto marches = std::make_unique<ActionSequence>(view);
  std::vector<std::string> names;
  for (const pb::Placement& placement : order.placements()) {
    Judgement action = judge_march_on(marches->after(), rules, placement);
    GARRISON_TRY(action);
    marches->add(*std::move(action));
    names.push_back(view.layout().name(UnitId{placement.unit()}));
  }
  marches->set_summary(fmt::format("Marching on: {}.", listed(names)));
  return marches;
}

void offer_arrival(const View& view, const MarchRules& rules, pb::Options& options) {
  if (units_due(view, view.side()).empty()) return;
  const ArrivalSuggestion suggestion(view, rules);
  if (suggestion.marches().empty()) return;
  pb::Option& option = propose(options, "March on " + listed(names_due(view)));
  *option.mutable_order()->mutable_arrive() = suggestion.order();
  draw_reach_of_arrivals(view, rules, option);
}

std::string arrivals_remark(const View& view) {
  const std::vector<std::string> names = names_due(view);
  if (names.empty()) return "";
  return fmt::format(" {} will march on as suggested, if there is room.", listed(names));
}

void bring_on_the_rest(Resolution& resolution, const MarchRules& rules, Side side) {
  if (units_due(resolution, side).empty()) return;
  ArrivalSuggestion(resolution.view(role_of(side)), rules).marches().resolve(resolution);
  for (const pb::Reinforcement& each : timetable_of(resolution, side).reinforcements()) {
    if (each.due_since() == 0 || each.to_come().empty()) continue;
    tell_expected(resolution, side, each, pb::Expected::STATE_BLOCKED,
                  "waiting, since the entry is blocked");
  }
}

}  // namespace garrison
