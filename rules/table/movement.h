#pragma once

#include <optional>
#include <span>
#include <vector>

#include "garrison/v1/order.pb.h"
#include "rules/table/board.h"

// T3, T4: the way that a footprint's centre takes, and what it costs.
namespace garrison {

struct Route {
  // At least the start.
  std::vector<Point> points;
  Length length;
  // With difficult ground charged.
  Length cost;

  [[nodiscard]] Point end() const { return points.back(); }
  // The direction of the last leg, or `otherwise` if there is none.
  [[nodiscard]] int heading(int otherwise) const;
};

pb::Route to_message(const Route& route);

struct Mover {
  Side side = kRed;
  Point start;
  Length allowance;
  bool ignores_difficult_ground = false;
  // Enemy troops that it need not keep clear of.
  PartId ignored = PartId::kNone;
};

// The ways open to one mover. Make one and ask it about many destinations: it finds the shortest
// way to each corner only once.
class Ways {
 public:
  Ways(const Board& board, const Mover& mover);

  // The shortest way by length, or none if that is longer than the allowance or costs more.
  [[nodiscard]] std::optional<Route> to(Point destination);
  // The same through waypoints, with a refusal that says what is wrong.
  [[nodiscard]] Result<Route> through(std::span<const Point> waypoints, Point destination);
  // As far along the shortest way to a point as the allowance goes; straight at it if there is no
  // way within the allowance.
  [[nodiscard]] Route toward(Point destination);
  // Fans that together cover about where the centre can go.
  void draw_reach(google::protobuf::RepeatedPtrField<pb::Polygon>& reach);

 private:
  struct Corner {
    Point point;
    Length length;
    // Index of the corner before it.
    std::size_t from = 0;
  };

  [[nodiscard]] bool is_clear(Point from, Point to) const;
  [[nodiscard]] Length cost_of(Point from, Point to) const;
  [[nodiscard]] Length farthest(Point from, Point to, Length budget) const;
  [[nodiscard]] Route route_along(std::vector<Point> points) const;
  [[nodiscard]] std::optional<std::vector<Point>> shortest(Point from, Point to, Length limit);
  [[nodiscard]] std::vector<Point> way_to(std::size_t corner) const;
  void explore(Point from, Length limit);

  const Table& table_;
  Mover mover_;
  struct Obstacle {
    Shape shape;
    Length clearance;
  };
  std::vector<Obstacle> obstacles_;
  std::vector<const Shape*> difficult_;
  std::vector<const Shape*> roads_;
  // The corners within the limit of the last `explore`, nearest first, its start before them.
  std::vector<Corner> corners_;
  Length explored_;
};

// Checks a point or waypoints that came in an order.
Result<Point> point_on_table(const Table& table, const pb::Point& point);
Result<std::vector<Point>> waypoints_on_table(
    const Table& table, const google::protobuf::RepeatedPtrField<pb::Point>& waypoints);

// How much of a line lies in any of the shapes and on none of the roads.
Length length_through(Point from, Point to, std::span<const Shape* const> shapes,
                      std::span<const Shape* const> roads);
// Those of the shapes that come near the bounds.
void gather_near(const std::vector<Shape>& shapes, const Bounds& bounds, Length gap,
                 std::vector<const Shape*>& gathered);

}  // namespace garrison
