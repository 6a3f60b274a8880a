#pragma once

#include <optional>

#include "clients/cli/display/labels.h"
#include "clients/cli/orders/order_writer.h"

// The clauses of any order that takes troops somewhere: `to`, `via` and `facing`.
// Each `accept` says whether its clause came next.
namespace garrison::cli {

template <typename Order>
bool accept_destination(OrderReader& in, Order& order) {
  Words rest = in.words;
  const std::optional<Point> point = rest.accept({"to"}) ? rest.accept_point() : std::nullopt;
  if (!point) return false;
  in.words = rest;
  *order.mutable_to() = to_message(*point);
  return true;
}

template <typename Order>
bool accept_waypoints(OrderReader& in, Order& order) {
  if (!in.words.accept({"via"})) return false;
  for (std::optional<Point> point = in.words.point(); point; point = in.words.accept_point()) {
    *order.add_waypoints() = to_message(*point);
    in.words.more();
  }
  return true;
}

template <typename Order>
bool accept_facing(OrderReader& in, Order& order) {
  if (!in.words.accept({"facing", "face"})) return false;
  order.set_facing(in.words.bearing());
  return true;
}

template <typename Order>
void write_facing(OrderWriter& out, const Order& order) {
  if (order.has_facing()) out.word("facing").word(direction(order.facing()));
}

template <typename Order>
void write_move_clauses(OrderWriter& out, const Order& order) {
  if (order.has_to()) out.word("to").point(order.to());
  if (!order.waypoints().empty()) out.word("via");
  for (const pb::Point& waypoint : order.waypoints()) out.point(waypoint);
  write_facing(out, order);
}

// Where a move is heading, if its destination was not given outright.
struct Heading {
  Point toward;
  std::optional<Length> distance;
};

// Reads a direction, or `toward` and a place, with any distance.
std::optional<Heading> accept_heading(OrderReader& in, Point from, LandmarksOf landmarks_of);

// Reads a heading, and returns the point on the table that it leads to: with no distance, `most`
// away.
Point expect_heading(OrderReader& in, Point from, Length most, LandmarksOf landmarks_of);

}  // namespace garrison::cli
