#include "server/report/maps/canvas.h"

#include <algorithm>
#include <cmath>

#include "rules/table/geometry/geometry_text.h"
#include "server/report/maps/palette.h"

namespace garrison::server {

MapCanvas::MapCanvas(const Bounds& window, int width)
    : window_(window),
      scale_(static_cast<double>(width) / std::max(1, window.high.x - window.low.x)),
      width_(width),
      height_(static_cast<int>(std::lround((window.high.y - window.low.y) * scale_))),
      placer_(width_, height_) {}

bool MapCanvas::shows(const Rect& rect) const {
  return window_.near(Shape(rect).bounds());
}

void MapCanvas::rect(const Rect& rect, const Paint& paint) {
  if (shows(rect)) polygon(Shape(rect).corners(), paint);
}

void MapCanvas::polygon(std::span<const Point> corners, const Paint& paint) {
  shapes_.add(R"(<polygon points=")");
  add_points(corners);
  shapes_.add("\"");
  paint_with(paint);
}

void MapCanvas::line(std::span<const Point> points, const Paint& paint) {
  shapes_.add(R"(<polyline stroke-linejoin="round" points=")");
  add_points(points);
  shapes_.add("\"");
  paint_with(paint);
}

void MapCanvas::add_points(std::span<const Point> points) {
  for (const Point point : points) shapes_.add("{:.1f},{:.1f} ", dot_of(point).x, dot_of(point).y);
}

void MapCanvas::disc(Point centre, Length radius, const Paint& paint) {
  shapes_.add(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{:.1f}")", dot_of(centre).x, dot_of(centre).y,
              drawn(radius));
  paint_with(paint);
}

void MapCanvas::arrow(std::span<const Point> points, const Paint& paint) {
  constexpr double kHead = 7;
  if (points.size() < 2) return;
  const Dot tip = dot_of(points.back());
  const Dot from = dot_of(points[points.size() - 2]);
  const double last_leg = std::hypot(tip.x - from.x, tip.y - from.y);
  if (last_leg == 0) return;
  const Dot back{(from.x - tip.x) * kHead / last_leg, (from.y - tip.y) * kHead / last_leg};
  const Dot neck{tip.x + back.x, tip.y + back.y};
  shapes_.add(R"(<polyline stroke-linejoin="round" points=")");
  add_points(points.first(points.size() - 1));
  shapes_.add(R"({:.1f},{:.1f}")", neck.x, neck.y);
  paint_with(paint);
  shapes_.add(R"(<polygon points="{:.1f},{:.1f} {:.1f},{:.1f} {:.1f},{:.1f}")", tip.x, tip.y,
              neck.x + (back.y / 2), neck.y - (back.x / 2), neck.x - (back.y / 2),
              neck.y + (back.x / 2));
  paint_with({.fill = paint.stroke, .opacity = paint.opacity});
}

std::optional<std::size_t> MapCanvas::label(const Label& label) {
  // A shorter wording is as bad as a label this much farther off.
  constexpr double kCostOfShortening = 35;
  constexpr double kWidestGapWithoutLeader = 2;
  const Box subject = box_of(label.subject);
  std::optional<LabelPlacer::Spot> best;
  std::size_t chosen = 0;
  for (std::size_t index = 0; index < label.wordings.size(); ++index) {
    const Lettering& wording = label.wordings[index];
    std::optional<LabelPlacer::Spot> spot =
        placer_.best_spot({subject, wording.width(), wording.height(), label.inside, label.reach});
    if (!spot) continue;
    spot->cost += kCostOfShortening * static_cast<double>(index);
    if (best && best->cost <= spot->cost) continue;
    best = spot;
    chosen = index;
  }
  if (!best) return std::nullopt;
  placer_.forbid(best->box);
  if (best->gap > kWidestGapWithoutLeader)
    draw_leader(best->box, subject, label.wordings[chosen].side);
  labels_.append(label.wordings[chosen].drawn_at(best->box.x, best->box.y));
  return chosen;
}

Drawing MapCanvas::finish() && {
  constexpr int kStripHeight = 22;
  const Length bar = inches(drawn(inches(6)) > width_ / 3.0 ? 2 : 6);
  const double middle = height_ + (kStripHeight / 2.0);
  Markup svg;
  // The inner element cuts off what lies outside the window.
  svg.add(R"(<rect width="{0}" height="{1}" fill="{2}"/><svg width="{0}" height="{3}">)", width_,
          height_ + kStripHeight, palette::kPaper, height_)
      .append(shapes_)
      .add("</svg>")
      .append(labels_)
      .add(R"(<path d="M6 {:.1f}v6h{:.1f}v-6" fill="none" stroke="{}"/>)", middle - 3, drawn(bar),
           palette::kFaint);
  const Lettering length{to_text(bar), Lettering::Style::kGround};
  const Lettering north{"North is up", Lettering::Style::kGround};
  svg.append(length.drawn_at(10 + drawn(bar) + (length.width() / 2), middle))
      .append(north.drawn_at(width_ - 6 - (north.width() / 2), middle));
  return {width_, height_ + kStripHeight, std::move(svg)};
}

MapCanvas::Dot MapCanvas::dot_of(Point point) const {
  return {(point.x - window_.low.x) * scale_, (window_.high.y - point.y) * scale_};
}

Box MapCanvas::box_of(const Rect& rect) const {
  const Bounds bounds = Shape(rect).bounds();
  const Dot middle = dot_of(rect.centre);
  return {middle.x, middle.y, (bounds.high.x - bounds.low.x) * scale_,
          (bounds.high.y - bounds.low.y) * scale_};
}

void MapCanvas::paint_with(const Paint& paint) {
  shapes_.add(R"( fill="{}")", paint.fill);
  if (paint.stroke != "none")
    shapes_.add(R"( stroke="{}" stroke-width="{}")", paint.stroke, paint.stroke_width);
  if (!paint.dashes.empty()) shapes_.add(R"( stroke-dasharray="{}")", paint.dashes);
  if (paint.opacity < 1) shapes_.add(R"( opacity="{}")", paint.opacity);
  shapes_.add("/>");
}

// It ends a little way inside the subject, whose box may be larger than its shape.
void MapCanvas::draw_leader(const Box& label, const Box& subject, Side side) {
  const auto nearest = [](const Box& box, Dot to, double share) {
    return Dot{std::clamp(to.x, box.x - (box.width * share), box.x + (box.width * share)),
               std::clamp(to.y, box.y - (box.height * share), box.y + (box.height * share))};
  };
  const Dot end = nearest(subject, {label.x, label.y}, 0.25);
  const Dot start = nearest(label, end, 0.45);
  const std::string_view ink = side == pb::SIDE_UNSPECIFIED ? palette::kInk : palette::of(side);
  shapes_.add(R"(<path d="M{:.1f} {:.1f}L{:.1f} {:.1f}" stroke="{}"/>)", start.x, start.y, end.x,
              end.y, ink);
  shapes_.add(R"(<circle cx="{:.1f}" cy="{:.1f}" r="1.6" fill="{}"/>)", end.x, end.y, ink);
}

}  // namespace garrison::server
