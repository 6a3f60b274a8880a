#include "clients/cli/prompt/panel.h"

#include <algorithm>

#include "clients/cli/display/scores_and_odds.h"
#include "clients/cli/display/story.h"
#include "clients/cli/registry/terminal_entries.h"

namespace garrison::cli {
namespace {

constexpr int kLeastMapRows = 9;

Point middle_of_the_buildings(const Layout& layout) {
  const auto& sections = layout.scenario().sections();
  if (sections.empty()) return {layout.scenario().width() / 2, layout.scenario().depth() / 2};
  Point sum;
  for (const pb::Section& section : sections) sum = sum + from_message(section.shape().centre());
  return {sum.x / sections.size(), sum.y / sections.size()};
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
  const Presentation& presentation = presentation_of(view);
  if (auto proposal = presentation.draw_proposal(view, picture.proposed, screen.columns)) {
    panel = *std::move(proposal);
  } else if (rows >= kLeastMapRows) {
    const Text insets = presentation.draw_insets(view, {screen.columns, rows - kLeastMapRows - 3});
    Highlights highlights = picture.highlights;
    if (!highlights.focus) highlights.focus = middle_of_the_buildings(view.layout());
    panel = draw_map(view, presentation, {screen.columns, rows - static_cast<int>(insets.size())},
                     highlights);
    append(panel, insets);
  }
  append(panel, footer);
  return panel;
}

Line unfolding_hint() {
  return Line("Enter", Style::kTyped)
      .add(" shows the table  ", Style::kFaint)
      .add("help", Style::kTyped);
}

Text closing_screen(const View& view, Size screen) {
  constexpr int kRowsForWords = 10;
  Text text = draw_map(view, presentation_of(view), {screen.columns, screen.rows - kRowsForWords});
  text.push_back(status_line(view));
  append(text, indented(score_lines(view.layout(), view.status().outcome())));
  return text;
}

}  // namespace garrison::cli
