#include "rules/table/marches/together_order.h"

#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "base/text.h"
#include "proto/limits.h"
#include "rules/table/geometry/arithmetic.h"
#include "rules/table/movement/routes.h"

namespace garrison {
namespace {

// Troops that do not fit at the end of their way try at most this many places short of it.
constexpr int kPlacesTried = 24;

struct Member {
  PartId id = PartId::kNone;
  Rect start;
  Point place;
  int facing = 0;
};

int wheel_of(const pb::MoveTogether& order, const Rect& first) {
  return order.has_facing() ? normal_angle(normal_angle(order.facing()) - first.facing) : 0;
}

Result<std::vector<Member>> members_of(const View& view, const MarchRules& rules,
                                       const pb::MoveTogether& order) {
  if (order.parts().empty() || !order.has_to()) {
    return refuse(pb::Refusal::CODE_MALFORMED, "moving together needs troops and a destination");
  }
  if (order.parts_size() > limits::kUnitsPerSide) {
    return refuse(pb::Refusal::CODE_LIMIT, "{} parts may move together, not {}",
                  limits::kUnitsPerSide, order.parts_size());
  }
  GARRISON_TRY(point_on_table(view.layout(), order.to()));
  std::vector<Member> members;
  for (const std::uint32_t id : order.parts()) {
    const Result<const pb::Part*> part = view.own_part(id);
    GARRISON_TRY(part);
    if (is_inside(**part)) {
      return refuse("T19", "only troops in the open move together, and not {}", view.name(**part));
    }
    GARRISON_TRY(rules.mover_of(view, **part));
    if (std::ranges::count(members, PartId{id}, &Member::id) > 0) continue;
    const Rect start = view.rect_of(**part);
    const Rect first = members.empty() ? start : members.front().start;
    members.push_back({PartId{id}, start, place_after(order, first, start.centre),
                       normal_angle(start.facing + wheel_of(order, first))});
  }
  return members;
}

// Moves the members of a group one at a time.
class GroupMove {
 public:
  GroupMove(const View& view, const MarchRules& rules)
      : view_(view), rules_(rules), moves_(std::make_unique<ActionSequence>(view)) {}

  Result<std::unique_ptr<ActionSequence>> plan(std::vector<Member> members) && {
    // The foremost go first, out of the way of the rest. Any that still find their places taken
    // wait until all the others have gone.
    const Point heading = members.front().place - members.front().start.centre;
    std::ranges::stable_sort(members, std::greater{}, [&](const Member& member) {
      return dot(member.start.centre, heading);
    });
    std::erase_if(members, [&](const Member& member) { return move(member, 1); });
    std::erase_if(members, [&](const Member& member) { return move(member, kPlacesTried); });
    if (moves_->empty()) {
      return refusal_ ? Refused(*refusal_) : refuse("T19", "none of them can get any nearer");
    }
    std::vector<std::string> left;
    left.reserve(members.size());
    for (const Member& member : members) left.push_back(view_.name(view_.part(member.id)));
    moves_->set_summary(
        fmt::format("Moving together: {}.{}{}", listed(moved_), remark_on_those_short(),
                    left.empty() ? "" : fmt::format(" Not moved: {}.", listed(left))));
    return std::move(moves_);
  }

 private:
  [[nodiscard]] std::string remark_on_those_short() const {
    if (short_.empty()) return "";
    if (short_.size() > 1 && short_.size() == moved_.size()) return " All go as far as they can.";
    return fmt::format(" Short of their places: {}.", listed(short_));
  }

  bool move(const Member& member, int places_tried) {
    const View& now = moves_->after();
    // Another part of its unit may have joined it.
    const auto* part = now.find<pb::Part>(member.id);
    if (part == nullptr) return true;
    const Result<Mover> mover = rules_.mover_of(now, *part);
    if (!mover) return false;
    const Route way = RouteFinder(now, *mover).toward(member.place);
    const Length spacing = std::max(kHalfInch, way.length / (kPlacesTried - 1));
    pb::Move order;
    order.set_part(part->id());
    order.set_facing(member.facing);
    for (int tried = 0; tried < places_tried; ++tried) {
      const Point end = cut_short(way.points, way.length - spacing * tried).back();
      if (distance(end, member.start.centre) <= kTouching && member.facing == member.start.facing)
        return false;
      *order.mutable_to() = to_message(end);
      Judgement action = rules_.judge_move(now, order);
      if (action) {
        moved_.push_back(view_.name(view_.part(member.id)));
        if (distance(end, member.place) > kTouching) short_.push_back(moved_.back());
        moves_->add(*std::move(action));
        return true;
      }
      if (!refusal_) refusal_ = action.error();
      if (end == member.start.centre) break;
    }
    return false;
  }

  const View& view_;
  const MarchRules& rules_;
  std::unique_ptr<ActionSequence> moves_;
  std::vector<std::string> moved_;
  std::vector<std::string> short_;
  // The first that any move met.
  std::optional<pb::Refusal> refusal_;
};

}  // namespace

Point place_after(const pb::MoveTogether& order, const Rect& first, Point point) {
  const Point offset = point - first.centre;
  const Rect turned{.centre = from_message(order.to()), .facing = wheel_of(order, first)};
  return turned.at({offset.x}, {offset.y});
}

Result<std::unique_ptr<ActionSequence>> judge_together(const View& view, const MarchRules& rules,
                                                       const pb::MoveTogether& order) {
  Result<std::vector<Member>> members = members_of(view, rules, order);
  GARRISON_TRY(members);
  return GroupMove(view, rules).plan(*std::move(members));
}

}  // namespace garrison
