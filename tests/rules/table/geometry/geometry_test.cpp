#include "rules/table/geometry/geometry.h"

#include "rules/table/geometry/geometry_text.h"
#include "tests/rules/support/fixture.h"

namespace garrison {
namespace {

Rect square_at(int x, int y, int facing = 0) {
  return {{x, y}, inches(2), inches(2), facing};
}

Rect any_rect(Random& random) {
  return {{random.between(0, 1000), random.between(0, 1000)},
          {random.between(100, 600)},
          {random.between(100, 600)},
          random.between(0, 359)};
}

TEST(Table, T1_DistancesRunEdgeToEdge) {
  EXPECT_EQ(distance(square_at(0, 0), square_at(500, 0)), inches(3));
  EXPECT_EQ(distance(square_at(0, 0), square_at(500, 600)), inches(5));
  EXPECT_EQ(distance(square_at(0, 0), square_at(100, 100)), Length{});
}

TEST(Table, T1_WithinIncludesTheLimitAndNotAHairMore) {
  EXPECT_TRUE(within(square_at(0, 0), square_at(600, 0), inches(4)));
  EXPECT_FALSE(within(square_at(0, 0), square_at(601, 0), inches(4)));
  // The true distance is 4.0000125".
  EXPECT_FALSE(within(square_at(0, 0), square_at(600, 201), inches(4)));
}

TEST(Table, T1_AFullStepInAnyDirectionIsNoLongerThanItself) {
  for (int degrees = 0; degrees < 360; ++degrees) {
    const Point end = step({}, degrees, inches(6));
    EXPECT_LE(distance(Point{}, end), inches(6));
    EXPECT_GE(distance(Point{}, end), inches(6) - kRounding);
    EXPECT_EQ(bearing({}, end), degrees);
  }
}

TEST(Table, T1_LengthsReadAsPeopleTypeThem) {
  for (const char* text : {"6.5", "6.50", "6.5\"", "6.5in", " 6.5 inches ", "+6.500", "6.5”"}) {
    EXPECT_EQ(parse_inches(text), Length{650}) << text;
  }
  for (const char* text : {"", ".", "6.505", "6,5", "6 cm", "1e3", "6-", "99999999999"}) {
    EXPECT_EQ(parse_inches(text), std::nullopt) << text;
  }
  EXPECT_EQ(to_text(Length{-50}), "-0.5\"");
  EXPECT_EQ(to_text(inches(10)), "10\"");
}

TEST(Table, T2_RectanglesStandAtAnyAngle) {
  // A corner of the turned square points at the other, 1.41" from its centre.
  EXPECT_EQ(distance(square_at(0, 0, 45), square_at(500, 0)), Length{259});
  const Rect brigade{{}, inches(3), inches(1), 90};
  EXPECT_EQ(brigade.point_off_face(pb::FACE_FRONT), (Point{50, 0}));
  EXPECT_EQ(brigade.point_off_face(pb::FACE_RIGHT), (Point{0, -150}));
}

TEST(Table, T2_ShapesThatOnlyTouchDoNotOverlap) {
  for (int degrees = 0; degrees < 360; ++degrees) {
    const Rect one{{1000, 1000}, inches(3), inches(1), degrees};
    EXPECT_FALSE(overlap(one, one.moved_to(one.point_off_face(pb::FACE_FRONT, kHalfInch))))
        << degrees;
    EXPECT_TRUE(overlap(one, one.moved_to(one.point_off_face(pb::FACE_FRONT, Length{40}))))
        << degrees;
  }
}

TEST(Table, T2_ABrigadeIsThreeInchesByOneAndABatteryOneSquare) {
  const Fixture game =
      Scene().red("Guns", At{10, 40}, "battery = true").blue("Foot", At{10, 10}).start();
  EXPECT_EQ(game.view().rect_of(game.part("Foot")), (Rect{{1000, 1000}, inches(3), inches(1)}));
  EXPECT_EQ(game.view().rect_of(game.part("Guns")), (Rect{{1000, 4000}, inches(1), inches(1)}));
}

TEST(Geometry, NoShorterMoveThanTheWayOutEndsAnOverlap) {
  Random random(1);
  const auto central_rect = [&random] {
    return Rect{.centre = {random.between(0, 200), random.between(0, 200)},
                .width = Length{random.between(50, 600)},
                .depth = Length{random.between(50, 600)},
                .facing = random.between(0, 359)};
  };
  int overlaps = 0;
  for (int trial = 0; trial < 300; ++trial) {
    const Rect still = central_rect();
    const Rect moving = central_rect();
    const Length way_out = way_out_of_overlap(still, moving);
    if (way_out == Length{}) continue;
    ++overlaps;
    bool gets_out = false;
    for (int direction = 0; direction < 360; ++direction) {
      const auto after = [&](Length length) {
        return moving.moved_to(step(moving.centre, direction, length));
      };
      ASSERT_TRUE(overlap(still, after(way_out - Length{1})));
      gets_out = gets_out || !overlap(still, after(way_out + Length{10}));
    }
    EXPECT_TRUE(gets_out);
  }
  EXPECT_GT(overlaps, 200);
}

TEST(Geometry, WhatACutLeavesIsWhatWasInTheShapeAndNotInTheCut) {
  constexpr Length kMargin{8};
  Random random(1);
  int points_left = 0;
  for (int trial = 0; trial < 300; ++trial) {
    const Rect shape = any_rect(random);
    const Rect cut = any_rect(random);
    const std::vector<Shape> pieces = subtract(shape, cut);
    for (int sample = 0; sample < 30; ++sample) {
      const Point point = shape.at({random.between(-40, 40)}, {random.between(-40, 40)});
      Length nearest = inches(100);
      for (const Shape& piece : pieces) nearest = std::min(nearest, distance(piece, point));
      if (distance(cut, point) > kMargin) {
        ++points_left;
        EXPECT_LE(nearest, kRounding) << trial;
      } else if (Shape(
                     Rect{cut.centre, cut.width - kMargin * 2, cut.depth - kMargin * 2, cut.facing})
                     .contains(point)) {
        EXPECT_GT(nearest, Length{}) << trial;
      }
    }
  }
  EXPECT_GT(points_left, 1000);
}

}  // namespace
}  // namespace garrison
