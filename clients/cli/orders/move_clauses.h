#pragma once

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

}  // namespace garrison::cli
