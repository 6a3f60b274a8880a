#include "rules/table/geometry/outlines.h"

#include <algorithm>

#include "rules/table/dice/random.h"
#include "tests/rules/support/fixture.h"

namespace garrison {
namespace {

using Outline = std::vector<Point>;

bool any_contains(const std::vector<Shape>& shapes, Point point) {
  return std::ranges::any_of(shapes, [&](const Shape& shape) { return shape.contains(point); });
}

TEST(Table, T10_AnOutlineNeedNotBeConvex) {
  const Outline horseshoe{{0, 0},     {900, 0},   {900, 900}, {600, 900},
                          {600, 300}, {300, 300}, {300, 900}, {0, 900}};
  EXPECT_EQ(where_it_crosses_itself(horseshoe), std::nullopt);
  const std::vector<Shape> shapes = shapes_of_outline(horseshoe);
  for (const Point inside : Outline{{150, 800}, {450, 150}, {750, 800}})
    EXPECT_TRUE(any_contains(shapes, inside));
  EXPECT_FALSE(any_contains(shapes, {450, 600}));
}

TEST(Table, T10_AnOutlineMayNotCrossOrTouchItself) {
  EXPECT_EQ(where_it_crosses_itself(Outline{{0, 0}, {400, 400}, {400, 0}, {0, 400}}),
            (Point{200, 200}));
  EXPECT_EQ(where_it_crosses_itself(Outline{{0, 0}, {400, 0}, {400, 400}, {200, 0}, {0, 400}}),
            (Point{200, 0}));
  EXPECT_TRUE(where_it_crosses_itself(Outline{{0, 0}, {200, 0}, {400, 0}}));
}

TEST(Table, T10_TheShapesOfAnOutlineCoverItAndNoMoreWhicheverWayItRuns) {
  Random random(10);
  for (int trial = 0; trial < 60; ++trial) {
    const int corners = random.between(3, 32);
    Outline outline;
    for (int corner = 0; corner < corners; ++corner)
      outline.push_back(step({2000, 2000}, corner * 360 / corners, {random.between(200, 1500)}));
    if (trial % 2 == 1) std::ranges::reverse(outline);
    ASSERT_EQ(where_it_crosses_itself(outline), std::nullopt) << trial;
    const std::vector<Shape> shapes = shapes_of_outline(outline);
    Outline edge = outline;
    edge.push_back(edge.front());
    for (int sample = 0; sample < 100; ++sample) {
      const Point point{random.between(500, 3500), random.between(500, 3500)};
      if (distance(nearest_on_path(edge, point).at, point) <= kTouching) continue;
      ASSERT_EQ(any_contains(shapes, point), encloses(outline, point)) << trial;
    }
  }
}

TEST(Table, T10_APathHasItsWidthAndNoGapAtABend) {
  const std::vector<Shape> shapes =
      shapes_of_path(Outline{{0, 0}, {1000, 0}, {1000, 1000}}, inches(2));
  for (const Point on : Outline{{500, 90}, {1090, 500}, {1040, -40}})
    EXPECT_TRUE(any_contains(shapes, on));
  for (const Point off : Outline{{500, 110}, {1110, 500}, {500, 500}})
    EXPECT_FALSE(any_contains(shapes, off));
}

}  // namespace
}  // namespace garrison
