#include "clients/cli/display/map.h"

#include <algorithm>

#include "clients/cli/display/map_painter.h"
#include "clients/cli/display/projection.h"
#include "clients/cli/display/sheets.h"
#include "clients/cli/display/symbols.h"
#include "rules/table/text.h"

namespace garrison::cli {
namespace {

// For the inches down the left.
constexpr int kMarginColumns = 3;
constexpr Size kSurround{.columns = kMarginColumns + 2, .rows = 2};
constexpr int kLeastRowsForKey = 18;
constexpr int kLeastSummaryColumns = 22;
// Any coarser, and a small house has no inside to write in.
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
  frame.box({kMarginColumns, 0}, corner, Ink::kFaint);
  Cell start{kMarginColumns + 1, 1};
  for (const Line& line : picture.text()) frame.write({start.column, start.row++}, line);

  const Bounds& window = projection.window();
  for (const int x : ticks_between(window.low.x, window.high.x, projection.tick())) {
    const int column = start.column + projection.cell_of({x, 0}).column;
    frame.put({column, 0}, {U'┬', Ink::kFaint});

    const Line number(decimal_inches(Length{x}), Ink::kFaint);
    frame.write({column - number.width() / 2, corner.row}, number);
  }
  for (const int y : ticks_between(window.low.y, window.high.y, projection.tick())) {
    const int row = 1 + projection.cell_of({0, y}).row;
    frame.put({kMarginColumns, row}, {U'├', Ink::kFaint});
    frame.put({corner.column, row}, {U'┤', Ink::kFaint});
    const Line number(decimal_inches(Length{y}), Ink::kFaint);
    frame.write({kMarginColumns - number.width(), row}, number);
  }
  return frame.text();
}

Bounds whole(const Table& table) {
  return {.low = {}, .high = {table.scenario().width(), table.scenario().depth()}};
}

Bounds window_of(const Table& table, Point centre, Point span) {
  const Point far = whole(table).high;
  span = {std::min(span.x, far.x), std::min(span.y, far.y)};
  const Point low{std::clamp(centre.x - span.x / 2, 0, far.x - span.x),
                  std::clamp(centre.y - span.y / 2, 0, far.y - span.y)};
  return {.low = low, .high = low + span};
}

Bounds window_for(const Table& table, const Marks& marks, Size grid) {
  if (marks.window || !marks.focus) return marks.window.value_or(whole(table));
  return window_of(table, *marks.focus,
                   {std::max(grid.columns - 1, 1) * kCoarsestRow.hundredths / 2,
                    std::max(grid.rows - 1, 1) * kCoarsestRow.hundredths});
}

}  // namespace

Text draw_map(const View& view, Size room, const Marks& marks) {
  const bool has_key = room.rows >= kLeastRowsForKey;
  const Size grid{room.columns - kSurround.columns, room.rows - kSurround.rows - (has_key ? 1 : 0)};
  const Projection projection(window_for(view.table(), marks, grid), grid);
  const Canvas picture = paint_map(view, marks, projection);
  Text text = framed(picture, projection);
  const Size spare{room.columns - width_of(text) - 2, static_cast<int>(text.size())};
  if (spare.columns >= kLeastSummaryColumns) text = side_by_side(text, summary(view, spare), 2);
  if (has_key) text.push_back(key_to(picture).cut_to(room.columns));
  return text;
}

Bounds window_around(const Table& table, Point centre, Length across) {
  return window_of(table, centre, {across.hundredths, across.hundredths * 2 / 3});
}

}  // namespace garrison::cli
