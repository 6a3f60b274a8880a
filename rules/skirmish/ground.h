#pragma once

#include <array>
#include <optional>
#include <string>

#include "rules/skirmish/buildings.h"
#include "rules/table/movement.h"
#include "rules/table/sight.h"

// T4 to T6 as the skirmish rules use them: getting to a wall, standing at it, and seeing.
namespace garrison::skirmish {

// The way that a part takes to touch something.
struct Approach {
  Route route;
  // From the part's edge, with difficult ground charged.
  Length cost;
};

// The ways by which a part in the open can get its edge to a wall or an enemy.
class Approaches {
 public:
  Approaches(const Field& field, const pb::Part& part, Length reach);

  // To a point on a face that looks out on the bearing `outward`.
  std::optional<Approach> to(Point goal, int outward);
  std::optional<Approach> to(const Portal& portal) { return to(portal.at, portal.outward); }
  Result<Approach> check(const Portal& portal, std::string_view rule);
  [[nodiscard]] Refused too_far(const std::string& what, std::string_view rule) const;

 private:
  const Field& field_;
  Rect start_;
  Length reach_;
  Length stand_off_;
  Ways ways_;
};

Route straight_route(Point from, Point to);
// The point of a face that is nearest to another.
Point nearest_on_face(const Rect& rect, pb::Face face, Point point);
// The faces of a rectangle, starting with the one that a point lies before.
std::array<pb::Face, 4> faces_toward(const Rect& rect, Point point);

enum class Stance { kClear, kAttacking };

// T5: the nearest spot to `wanted` at which the part fits.
std::optional<Rect> spot_near(const Field& field, const pb::Part& part, const Rect& wanted,
                              Stance stance);
// S4: the part, in ranks if it may not be loose on that footprint.
pb::Part formed_if_afield(const Field& field, pb::Part part, const Rect& footprint);
// S4, T5: the part as it stands when the rules end its move at that point, if it fits anywhere.
std::optional<pb::Part> set_down(const Field& field, pb::Part part, Point centre, int facing);
// With its front against a point on a wall or an enemy.
Rect facing_in(const Field& field, const pb::Part& part, Point goal, int outward);
// With its back to it.
Rect facing_out(const Field& field, const pb::Part& part, Point goal, int outward);

// Somewhere that troops look from, or are seen at.
struct Lookout {
  Vantage eye;
  Vantage outline;
  // What ranges are measured from.
  Rect shape;
  // It sees only so many degrees to either side of `shape.facing`.
  int half_arc = kAboutTurn;
  // It is an opening, which can be seen only from where it can see.
  bool one_sided = false;

  [[nodiscard]] Point at() const { return eye.points.front(); }
};

Lookout lookout_of(const Field& field, const pb::Part& part);
Lookout lookout_of(const Field& field, const Portal& portal);
// Their top, which is also the parapet: it sees, and is seen, over everything lower.
Lookout walls_of(const Field& field, SectionId section);
// An opening or, if that is none, the parapet.
Lookout lookout_at(const Field& field, SectionId section, OpeningId opening);

bool sees(const Field& field, const Lookout& viewer, const Lookout& target);
Length range_between(const Lookout& a, const Lookout& b);

enum class Cover { kNone, kSoft, kHard };
Cover cover_at(const Field& field, Point point);

// The middle of the nearest enemy part in the open, if there is one.
std::optional<Point> nearest_enemy(const Field& field, Side side, Point from);

}  // namespace garrison::skirmish
