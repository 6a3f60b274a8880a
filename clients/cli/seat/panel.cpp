#include "clients/cli/seat/panel.h"

#include <algorithm>

#include "clients/cli/display/ground_plan.h"
#include "clients/cli/display/labels.h"

namespace garrison::cli {
namespace {

constexpr int kLeastMapRows = 9;

Point middle_of_the_buildings(const Table& table) {
  const auto& sections = table.scenario().sections();
  if (sections.empty()) return {table.scenario().width() / 2, table.scenario().depth() / 2};
  Point sum;
  for (const pb::Section& section : sections) sum = sum + from_message(section.shape().centre());
  return {sum.x / sections.size(), sum.y / sections.size()};
}

// The plans that are in play, as many as fit in the rows.
Text plans_in_play(const View& view, Size room) {
  Text text;
  for (const pb::Assault* assault : pieces_of(view, &pb::Piece::assault)) {
    if (!assault->has_plan()) continue;
    const Text plan = draw_ground_plan(view, SectionId{assault->section()}, room.columns);
    if (static_cast<int>(text.size() + plan.size()) <= room.rows) append(text, plan);
  }
  return text;
}

}  // namespace

std::optional<Text> draw_panel(const View& view, const Picture& picture, const Text& footer,
                               Size screen, int unread_rows) {
  // The picture keeps one size while the footer and the story share the rest, or the map would
  // change its scale with every order.
  const int free_rows = screen.rows - static_cast<int>(footer.size()) - 1;
  const int usual_rows = std::min(screen.rows - std::clamp(screen.rows / 3, 9, 18), free_rows - 2);
  const int rows = std::min(usual_rows, free_rows - unread_rows);
  if (rows < usual_rows && rows < std::max(usual_rows * 3 / 4, kLeastMapRows)) return std::nullopt;

  Text panel;
  const SectionId plan = plan_of(picture.proposed.order());
  if (plan != SectionId::kNone) {
    panel = draw_ground_plan(view, plan, screen.columns, picture.proposed);
  } else if (rows >= kLeastMapRows) {
    const Text plans = plans_in_play(view, {screen.columns, rows - kLeastMapRows - 3});
    Marks marks = picture.marks;
    if (!marks.focus) marks.focus = middle_of_the_buildings(view.table());
    panel = draw_map(view, {screen.columns, rows - static_cast<int>(plans.size())}, marks);
    append(panel, plans);
  }
  append(panel, footer);
  return panel;
}

Line unfolding_hint() {
  return Line("Enter", Ink::kTyped).add(" shows the table  ", Ink::kFaint).add("help", Ink::kTyped);
}

}  // namespace garrison::cli
