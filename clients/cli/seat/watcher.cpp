#include "clients/cli/seat/watcher.h"

#include "clients/cli/display/tables.h"
#include "clients/cli/registry/terminal_entries.h"

namespace garrison::cli {

Watcher::Watcher(const SeatRequest& request) : LiveLoop(request) {
  if (view().role() != pb::ROLE_UMPIRE) return;
  for (const RulingForm& form : ruling_forms(terminal_entry_for(view().layout()).corrections)) {
    commands().add({"Rulings", form.verb, form.usage, form.help,
                    [this, form](Words& words) { rule(form, words); }, form.example});
  }
  commands().add_note(
      "Any ruling but a whisper may end with `because` and a reason. Both players are told that a "
      "ruling was made, and what it was if they may know.");
}

void Watcher::rule(const RulingForm& form, const Words& words) {
  pb::Act ruling;
  *ruling.mutable_ruling() = read_ruling(form, {words, view(), printer().moments()});
  if (ruling.ruling().has_end_match() &&
      !confirm("End the match for good?", /*enter_agrees=*/false))
    return;
  act(ruling);
}

Highlights Watcher::highlights() const {
  return {.focus = printer().last_event_at()};
}

void Watcher::table_changed() {
  if (!prints_pictures()) return;
  if (std::exchange(turn_drawn_, view().status().turn()) != view().status().turn()) {
    console().print(draw_map(view(), presentation_of(view()), console().size()));
  }
  if (Text table = garrisons(); table != garrisons_printed_) {
    console().print(table);
    garrisons_printed_ = std::move(table);
  }
}

Text Watcher::footer() const {
  Text text = garrisons();
  const auto most = static_cast<std::size_t>(std::max(console().size().rows - 6, 2));
  if (text.size() > most) {
    text.resize(most);
    text.back() = Line("… the rest under `sections`", Style::kFaint);
  }
  append(text, status());
  return text;
}

Text Watcher::garrisons() const {
  if (view().role() != pb::ROLE_UMPIRE) return {};
  return garrison_table(view(), presentation_of(view()), console().size().columns);
}

}  // namespace garrison::cli
