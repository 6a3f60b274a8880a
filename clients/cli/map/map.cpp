#include "clients/cli/map/map.h"

#include <algorithm>

#include "clients/cli/display/section_tables.h"
#include "clients/cli/map/map_painter.h"
#include "clients/cli/map/projection.h"
#include "clients/cli/map/symbols.h"
#include "rules/table/geometry/geometry_text.h"

namespace garrison::cli {
namespace {

// The margin holds the inches down the left.
constexpr int kMarginColumns = 3;
constexpr Size kSurround{.columns = kMarginColumns + 2, .rows = 2};
constexpr int kLeastRowsForKey = 18;
constexpr int kLeastSummaryColumns = 22;
// With more ground than this to a row, a small house has no inside to write in.
constexpr Length kCoarsestRow{175};

std::vector<int> ticks_between(int low, int high, Length tick) {
  std::vector<int> ticks;
  for (int at = 0; at <= high; at += tick.hundredths) {
    if (at >= low) ticks.push_back(at);
  }
  return ticks;
}

Text framed(const Canvas& picture, const Projection& projection) {
  const Size inner = projection.size();
  const Cell corner{kMarginColumns + inner.columns + 1, inner.rows + 1};
  Canvas frame({corner.column + 1, corner.row + 1});
  frame.box({kMarginColumns, 0}, corner, Style::kFaint);
  Cell start{kMarginColumns + 1, 1};
  for (const Line& line : picture.text()) frame.write({start.column, start.row++}, line);

  const Bounds& window = projection.window();
  for (const int x : ticks_between(window.low.x, window.high.x, projection.tick())) {
    const int column = start.column + projection.cell_of({x, 0}).column;
    frame.put({column, 0}, {U'┬', Style::kFaint});

    const Line number(decimal_inches(Length{x}), Style::kFaint);
    frame.write({column - number.width() / 2, corner.row}, number);
  }
  for (const int y : ticks_between(window.low.y, window.high.y, projection.tick())) {
    const int row = 1 + projection.cell_of({0, y}).row;
    frame.put({kMarginColumns, row}, {U'├', Style::kFaint});
    frame.put({corner.column, row}, {U'┤', Style::kFaint});
    const Line number(decimal_inches(Length{y}), Style::kFaint);
    frame.write({kMarginColumns - number.width(), row}, number);
  }
  return frame.text();
}

Bounds whole_table(const Layout& layout) {
  return {.low = {}, .high = {layout.scenario().width(), layout.scenario().depth()}};
}

Bounds window_of(const Layout& layout, Point centre, Point span) {
  const Point far = whole_table(layout).high;
  span = {std::min(span.x, far.x), std::min(span.y, far.y)};
  const Point low{std::clamp(centre.x - span.x / 2, 0, far.x - span.x),
                  std::clamp(centre.y - span.y / 2, 0, far.y - span.y)};
  return {.low = low, .high = low + span};
}

Bounds window_for(const Layout& layout, const Highlights& highlights, Size grid) {
  if (highlights.window || !highlights.focus)
    return highlights.window.value_or(whole_table(layout));
  return window_of(layout, *highlights.focus,
                   {std::max(grid.columns - 1, 1) * kCoarsestRow.hundredths / 2,
                    std::max(grid.rows - 1, 1) * kCoarsestRow.hundredths});
}

Text map_with_key(const View& view, const Presentation& presentation, Size room,
                  const Highlights& highlights, int key_rows) {
  const Size grid{room.columns - kSurround.columns, room.rows - kSurround.rows - key_rows};
  const Projection projection(window_for(view.layout(), highlights, grid), grid);
  const Canvas picture = paint_map(view, presentation, highlights, projection);
  Text text = framed(picture, projection);
  const Size spare{room.columns - width_of(text) - 2, static_cast<int>(text.size())};
  if (spare.columns >= kLeastSummaryColumns)
    text = side_by_side(text, summary(view, presentation, spare), 2);
  if (key_rows > 0) append(text, key_to(picture, view, presentation, room.columns));
  return text;
}

}  // namespace

Text draw_map(const View& view, const Presentation& presentation, Size room,
              const Highlights& highlights) {
  if (room.rows < kLeastRowsForKey) return map_with_key(view, presentation, room, highlights, 0);
  const Text map = map_with_key(view, presentation, room, highlights, 1);
  return std::ssize(map) <= room.rows ? map : map_with_key(view, presentation, room, highlights, 2);
}

Bounds window_around(const Layout& layout, Point centre, Length across) {
  return window_of(layout, centre, {across.hundredths, across.hundredths * 2 / 3});
}

}  // namespace garrison::cli
