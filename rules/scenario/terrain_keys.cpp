#include "rules/scenario/terrain_keys.h"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "proto/limits.h"
#include "rules/scenario/file/look_alikes.h"
#include "rules/scenario/fit_checks.h"
#include "rules/table/geometry/geometry_text.h"
#include "rules/table/ground/ground.h"

namespace garrison {
namespace {

constexpr Length kNarrowest{25};
constexpr int kHighestHill = 3;

const TerrainKind& read_kind(Fields& fields) {
  const std::span<const TerrainKind> kinds = terrain_kinds();
  std::vector<std::string_view> words;
  for (const TerrainKind& kind : kinds) words.push_back(kind.word);
  words.emplace_back("river");
  const std::size_t chosen = fields.choice("kind", words);
  return chosen < kinds.size()
             ? kinds[chosen]
             : *std::ranges::find(kinds, pb::Terrain::KIND_WATER, &TerrainKind::kind);
}

// Checks the points of a path or an outline, which were read from `key`, and keeps them.
void keep_points(Fields& fields, std::string_view key, const std::vector<Point>& points,
                 pb::Scenario& scenario) {
  if (points.empty()) return;
  const Rect round = rect_round(points, kNarrowest);
  fields.locate(points.front());
  const Bounds table{{}, {scenario.width(), scenario.depth()}};
  const Length margin = inches(limits::kInchesOffTheTable);
  const auto stray = std::ranges::find_if(
      points, [&](Point point) { return !table.near({point, point}, margin); });
  int in_all = static_cast<int>(points.size());
  for (const pb::Terrain& other : scenario.terrain())
    in_all += other.path_size() + other.outline_size();
  if (stray != points.end()) {
    fields.locate(*stray);
    fields.complain(
        key, fmt::format("{} is more than {} off the table", to_text(*stray), to_text(margin)));
  } else if (!table.near(Shape(round).bounds())) {
    fields.complain(key, "none of it is on the table");
  } else if (in_all > limits::kPointsInAllShapes) {
    fields.complain(key, fmt::format("paths and outlines may have {} points in all",
                                     limits::kPointsInAllShapes));
  }
  pb::Terrain& terrain = *scenario.mutable_terrain()->rbegin();
  *terrain.mutable_shape() = to_message(round);
  auto& list = key == "outline" ? *terrain.mutable_outline() : *terrain.mutable_path();
  for (const Point point : points) *list.Add() = to_message(point);
}

std::vector<Point> read_outline(Fields& fields) {
  // Some people close an outline by giving its first point again.
  std::vector<Point> outline = fields.points("outline", 3, limits::kPointsInAShape + 1);
  if (outline.empty()) return {};
  if (outline.front() == outline.back()) outline.pop_back();
  if (std::ssize(outline) < 3 || std::ssize(outline) > limits::kPointsInAShape) {
    fields.complain("outline", fmt::format("`outline` must have from 3 to {} points, not {}",
                                           limits::kPointsInAShape, outline.size()));
  } else if (const std::optional<Point> crossing = where_it_crosses_itself(outline)) {
    fields.locate(*crossing);
    fields.complain("outline", fmt::format("T10: its outline crosses or touches itself at {}; list "
                                           "the points in order round the edge",
                                           to_text(*crossing)));
  }
  return outline;
}

// An obstacle is always a line, however its place is given.
void read_line(Fields& fields, const TerrainKind& kind, pb::Scenario& scenario) {
  std::vector<Point> path;
  std::string_view key = "path";
  Length width = kind.path_width;
  if (fields.has("path")) {
    path = fields.points("path", 2, limits::kPointsInAShape);
  } else if (fields.has("from") && fields.has("to")) {
    key = "to";
    path = {fields.point("from"), fields.point("to")};
    if (!fields.is_sound("from") || !fields.is_sound("to")) path.clear();
    if (!path.empty() && path.front() == path.back())
      fields.complain("to", "`from` and `to` must differ");
  } else if (const Rect rect = fields.area(); fields.is_sound("at")) {
    key = "at";
    const bool is_wide = rect.width >= rect.depth;
    path = {rect.point_off_face(is_wide ? pb::FACE_LEFT : pb::FACE_REAR),
            rect.point_off_face(is_wide ? pb::FACE_RIGHT : pb::FACE_FRONT)};
    width = std::min({rect.width, rect.depth, inches(limits::kPathWidthInches)});
  }
  scenario.mutable_terrain()->rbegin()->set_width(
      fields.length("width", kNarrowest, inches(limits::kPathWidthInches), width).hundredths);
  keep_points(fields, key, path, scenario);
}

}  // namespace

void read_terrain(Fields& fields, pb::Scenario& scenario) {
  pb::Terrain& terrain = *scenario.add_terrain();
  const TerrainKind& kind = read_kind(fields);
  terrain.set_kind(kind.kind);
  terrain.set_name(fields.name("name", ""));
  if (!terrain.name().empty()) fields.set_subject(fmt::format("terrain \"{}\"", terrain.name()));
  warn_if_invisible(fields, "name", terrain.name());
  const bool has_path = fields.gives("path");
  const bool has_outline = fields.gives("outline");
  if (kind.kind == pb::Terrain::KIND_HILL)
    terrain.set_height(fields.number("height", 1, kHighestHill, 1));

  if (!fields.is_sound("kind")) {
    fields.excuse_unread_keys();
  } else if (has_path && has_outline) {
    fields.complain("outline", "give its place as a `path` or an `outline`, but not both");
    fields.excuse_unread_keys();
  } else if ((has_path && kind.path_width == Length{}) || (has_outline && !kind.takes_outline)) {
    fields.complain(has_path ? "path" : "outline",
                    fmt::format("T10: {} may have {}, but not {}", kind.noun,
                                has_path ? "an `outline`" : "a `path`",
                                has_path ? "a `path`" : "an `outline`"));
    fields.excuse_unread_keys();
  } else if (has_outline) {
    keep_points(fields, "outline", read_outline(fields), scenario);
  } else if (has_path || kind.is_obstacle()) {
    read_line(fields, kind, scenario);
  } else {
    const Rect shape = fields.area();
    *terrain.mutable_shape() = to_message(shape);
    check_terrain(fields, scenario, shape);
  }
}

}  // namespace garrison
