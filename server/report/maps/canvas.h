#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "rules/table/geometry/geometry.h"
#include "server/report/document/document.h"
#include "server/report/maps/label_placing.h"
#include "server/report/maps/lettering.h"

namespace garrison::server {

struct Paint {
  std::string_view fill = "none";
  std::string_view stroke = "none";
  double stroke_width = 1;
  std::string_view dashes;
  double opacity = 1;
};

// A drawing of part of the table. Shapes are given in the table's lengths, and strokes and labels
// in the drawing's, so that those are the same size on every map.
class MapCanvas {
 public:
  struct Label {
    // From the fullest to the shortest.
    std::vector<Lettering> wordings;
    Rect subject;
    // As in `LabelPlacer::Wish`.
    std::optional<double> inside;
    double reach = 0;
  };

  MapCanvas(const Bounds& window, int width);

  [[nodiscard]] bool shows(const Rect& rect) const;
  // A length on the table, as long as it is drawn.
  [[nodiscard]] double drawn(Length length) const { return length.hundredths * scale_; }

  void rect(const Rect& rect, const Paint& paint);
  void polygon(std::span<const Point> corners, const Paint& paint);
  void line(std::span<const Point> points, const Paint& paint);
  void disc(Point centre, Length radius, const Paint& paint);
  // Its head has the colour of its stroke.
  void arrow(std::span<const Point> points, const Paint& paint);

  void keep_labels_off(const Rect& rect) { placer_.forbid(box_of(rect)); }
  void discourage_labels_on(const Rect& rect) { placer_.discourage(box_of(rect)); }
  // Labels never overlap, so give the most important first. Returns which wording was used, or
  // nothing if there was room for none.
  std::optional<std::size_t> label(const Label& label);

  // Adds a scale under the map.
  Drawing finish() &&;

 private:
  struct Dot {
    double x = 0;
    double y = 0;
  };
  [[nodiscard]] Dot dot_of(Point point) const;
  [[nodiscard]] Box box_of(const Rect& rect) const;
  void add_points(std::span<const Point> points);
  void paint_with(const Paint& paint);
  void draw_leader(const Box& label, const Box& subject, Side side);

  Bounds window_;
  double scale_;
  int width_;
  int height_;
  LabelPlacer placer_;
  Markup shapes_;
  Markup labels_;
};

}  // namespace garrison::server
