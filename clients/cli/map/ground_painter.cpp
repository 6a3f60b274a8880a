#include "clients/cli/map/ground_painter.h"

#include <algorithm>
#include <string>
#include <vector>

#include "clients/cli/display/labels.h"
#include "clients/cli/map/symbols.h"
#include "rules/table/state/deployment_places.h"

namespace garrison::cli {
namespace {

const Symbol& symbol_of(pb::Terrain::Kind kind) {
  switch (kind) {
    case pb::Terrain::KIND_WOODS:
      return symbols::kWoods;
    case pb::Terrain::KIND_WATER:
      return symbols::kWater;
    case pb::Terrain::KIND_ROAD:
      return symbols::kRoad;
    case pb::Terrain::KIND_WALL:
      return symbols::kWall;
    case pb::Terrain::KIND_HEDGE:
      return symbols::kHedge;
    case pb::Terrain::KIND_FENCE:
      return symbols::kFence;
    case pb::Terrain::KIND_STREAM:
      return symbols::kStream;
    default:
      return symbols::kRough;
  }
}

class GroundPainter {
 public:
  GroundPainter(const View& view, const Projection& projection, Canvas& canvas)
      : view_(view),
        scenario_(view.layout().scenario()),
        projection_(projection),
        canvas_(canvas) {}

  void paint() {
    for (const Side side : kSides) paint_areas(side);
    // A hill lies under other terrain, and a road over it.
    for (const pb::Terrain& terrain : scenario_.terrain()) {
      if (terrain.kind() == pb::Terrain::KIND_HILL) paint_hill(terrain);
    }
    for (const bool roads : {false, true}) {
      for (const pb::Terrain& terrain : scenario_.terrain()) {
        if (terrain.kind() != pb::Terrain::KIND_HILL &&
            (terrain.kind() == pb::Terrain::KIND_ROAD) == roads)
          paint_terrain(terrain);
      }
    }
    for (const pb::Objective& objective : scenario_.objectives()) {
      const Rect ground = from_message(objective.shape());
      paint_outline(Shape(ground).corners(), symbols::kObjective.glyph, projection_, canvas_);
      canvas_.label(projection_.cell_of(ground.centre), {tag_of(objective), Style::kWarning});
    }
  }

 private:
  void paint_areas(Side side) {
    const auto in_colour = [side](const Symbol& symbol) {
      return Glyph{symbol.glyph.character, style_of(side)};
    };
    if (view_.status().phase() == pb::PHASE_DEPLOYMENT) {
      for (const Rect& zone : zones_of(scenario_, side))
        paint_rect(zone, in_colour(symbols::kZone), projection_, canvas_);
      for (const Compound& compound : compounds_of(scenario_, side)) {
        for (const Cell cell : projection_.cells_in(compound.outline))
          canvas_.put(cell, in_colour(symbols::kZone));
      }
    }
    const pb::Army& army = view_.layout().army(side);
    if (army.has_exit())
      paint_rect(from_message(army.exit().area()), in_colour(symbols::kExit), projection_, canvas_);
    for (const pb::Reinforcement& each : view_.get_or_blank<pb::Timetable>(side).reinforcements()) {
      const EdgeLine edge = view_.layout().line_of(each.edge());
      if (!each.to_come().empty())
        paint_rect(edge.strip(edge.beside(from_message(each.entry())), kHalfInch),
                   in_colour(symbols::kEntry), projection_, canvas_);
    }
  }

  // Only its edge is drawn, so that what stands on it can be read.
  void paint_hill(const pb::Terrain& hill) {
    const Shape rect = from_message(hill.shape());
    const std::vector<Point> edge = hill.outline().empty()
                                        ? std::vector(rect.corners().begin(), rect.corners().end())
                                        : from_message(hill.outline());
    paint_outline(edge, symbols::kHill.glyph, projection_, canvas_);
    if (hill.height() > 1) {
      canvas_.put(projection_.cell_of(edge.front()),
                  {static_cast<char32_t>(U'0' + hill.height() % 10), symbols::kHill.glyph.style});
    }
  }

  void paint_terrain(const pb::Terrain& terrain) {
    const Glyph glyph = symbol_of(terrain.kind()).glyph;
    if (terrain.path().empty() && terrain.outline().empty()) {
      paint_rect(from_message(terrain.shape()), glyph, projection_, canvas_);
      return;
    }
    for (const Shape& shape : shapes_of(terrain)) {
      for (const Cell cell : projection_.cells_in(shape.corners())) canvas_.put(cell, glyph);
    }
    paint_line(from_message(terrain.path()), glyph, projection_, canvas_);
  }

  const View& view_;
  const pb::Scenario& scenario_;
  const Projection& projection_;
  Canvas& canvas_;
};

}  // namespace

void paint_ground(const View& view, const Projection& projection, Canvas& canvas) {
  GroundPainter(view, projection, canvas).paint();
}

void paint_line(Points points, Glyph glyph, const Projection& projection, Canvas& canvas) {
  for (std::size_t leg = 1; leg < points.size(); ++leg) {
    for (const Cell cell :
         cells_between(projection.cell_of(points[leg - 1]), projection.cell_of(points[leg])))
      canvas.put(cell, glyph);
  }
}

void paint_outline(Points corners, Glyph glyph, const Projection& projection, Canvas& canvas) {
  paint_line(corners, glyph, projection, canvas);
  paint_line(std::array{corners.back(), corners.front()}, glyph, projection, canvas);
}

void paint_rect(const Rect& rect, Glyph glyph, const Projection& projection, Canvas& canvas) {
  for (const Cell cell : projection.cells_under(rect)) canvas.put(cell, glyph);
}

}  // namespace garrison::cli
