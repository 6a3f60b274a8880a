#include "clients/cli/seat/watcher.h"

#include "clients/cli/display/sheets.h"

namespace garrison::cli {

Marks Watcher::marks() const {
  return {.focus = narrator().spotlight()};
}

void Watcher::table_changed() {
  if (!prints_pictures()) return;
  if (std::exchange(turn_drawn_, view().status().turn()) != view().status().turn()) {
    console().print(draw_map(view(), console().size()));
  }
  if (Text sheet = garrisons(); sheet != garrisons_printed_) {
    console().print(sheet);
    garrisons_printed_ = std::move(sheet);
  }
}

Text Watcher::footer() const {
  Text text = garrisons();
  const auto most = static_cast<std::size_t>(std::max(console().size().rows - 6, 2));
  if (text.size() > most) {
    text.resize(most);
    text.back() = Line("… the rest under `sections`", Ink::kFaint);
  }
  text.push_back(status());
  return text;
}

Text Watcher::garrisons() const {
  if (view().role() != pb::ROLE_UMPIRE) return {};
  return garrison_sheet(view(), console().size().columns);
}

}  // namespace garrison::cli
