#include "clients/cli/seat/narrator.h"

#include <fmt/core.h>

#include <algorithm>

#include "clients/cli/display/map.h"
#include "clients/cli/display/story.h"
#include "server/crypto.h"

namespace garrison::cli {
namespace {

constexpr std::ptrdiff_t kLinesToCatchUp = 12;

}  // namespace

void Narrator::heard(const pb::ServerMessage& message) {
  if (json_) print_json(to_json(message));
  const Text lines = story_of(message.update());
  append(story_, lines);
  moments_.note(message.update());
  spotlight_ = scene_of(message.update(), spotlight_);
  if (opened_ && !json_) console_.print(lines);
}

void Narrator::noted(const std::string& sentence) {
  console_.print({{sentence, Ink::kWarning}});
}

void Narrator::open(const Session& session) {
  opened_ = true;
  if (json_) return;
  const View& view = session.view();
  const std::optional<Side> side = side_of(view.role());
  Text text = introduction(view.table().scenario());
  append(text, briefings(view));
  text.emplace_back();
  append(text, seating(view.table(), session.known().match(), nullptr));
  text.emplace_back();
  if (view.status().turn() > 0) {
    text.insert(text.end(), story_.end() - std::min(kLinesToCatchUp, std::ssize(story_)),
                story_.end());
    text.emplace_back();
  }
  Line& you = text.emplace_back(side ? "You command " + view.table().name(*side)
                                     : fmt::format("You are watching as {}", name_of(view.role())),
                                side ? ink_of(*side) : Ink::kBold);
  you.add(".");
  if (view.role() != pb::ROLE_SPECTATOR)
    you.add(" Chat and whispers are kept in the match's archive.", Ink::kFaint);
  console_.print(text);
}

void Narrator::close(const Session& session) {
  if (!json_) console_.print(closing_screen(session.view(), console_.size()));
  session.check_dice();
  if (json_) return;
  console_.print({{"The dice seed is the one that the server committed to.", Ink::kFaint}});
  console_.print_whole(
      {"Last hash, for `verify --expect`: " + server::to_hex(session.known().last_hash()),
       Ink::kFaint});
  console_.print_whole(Line("To see it again: ")
                           .add(fmt::format("garrison replay {} --server {}", session.seat().match,
                                            session.seat().base),
                                Ink::kTyped));
}

Text closing_screen(const View& view, Size screen) {
  constexpr int kRowsForWords = 10;
  Text text = draw_map(view, {screen.columns, screen.rows - kRowsForWords});
  text.push_back(status_line(view));
  append(text, indented(score_sheet(view.table(), view.status().outcome())));
  return text;
}

}  // namespace garrison::cli
