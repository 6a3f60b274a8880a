#include "clients/cli/seat/update_printer.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/crypto.h"
#include "clients/cli/console/json_output.h"
#include "clients/cli/display/match_setup.h"
#include "clients/cli/display/story.h"
#include "clients/cli/prompt/panel.h"

namespace garrison::cli {
namespace {

constexpr std::ptrdiff_t kLinesToCatchUp = 12;

}  // namespace

void UpdatePrinter::on_message(const pb::ServerMessage& message) {
  if (json_) print_json(to_json(message));
  const Text lines = story_of(message.update());
  append(story_, lines);
  if (message.joined().has_snapshot()) moments_.start_over(message.joined().snapshot());
  moments_.note(message.update());
  last_event_at_ = last_event_place(message.update(), last_event_at_);
  if (opened_ && !json_) console_.print(lines);
}

void UpdatePrinter::on_connection_news(const std::string& sentence) {
  console_.print({{sentence, Style::kWarning}});
}

void UpdatePrinter::print_opening(const Session& session) {
  opened_ = true;
  if (json_) return;
  const View& view = session.view();
  const std::optional<Side> side = side_of(view.role());
  Text text = introduction(view.layout().scenario());
  append(text, briefings(view));
  text.emplace_back();
  append(text, seating(view.layout(), session.known().match(), nullptr));
  text.emplace_back();
  if (view.status().turn() > 0) {
    text.insert(text.end(), story_.end() - std::min(kLinesToCatchUp, std::ssize(story_)),
                story_.end());
    text.emplace_back();
  }
  Line& you = text.emplace_back(side ? "You command " + view.layout().name(*side)
                                     : fmt::format("You are watching as {}", name_of(view.role())),
                                side ? style_of(*side) : Style::kBold);
  you.add(".");
  if (view.role() != pb::ROLE_SPECTATOR)
    you.add(" Chat and whispers are kept in the match's archive.", Style::kFaint);
  console_.print(text);
}

void UpdatePrinter::print_ending(const Session& session) {
  if (!json_) console_.print(closing_screen(session.view(), console_.size()));
  session.check_dice();
  if (json_) return;
  console_.print({{"The dice seed is the one that the server committed to.", Style::kFaint}});
  console_.print_whole(
      {"Last hash, for `verify --expect`: " + to_hex(session.known().last_hash()), Style::kFaint});
  console_.print_whole(Line("To see it again: ")
                           .add(fmt::format("garrison replay {} --server {}", session.seat().match,
                                            session.seat().base),
                                Style::kTyped));
}

}  // namespace garrison::cli
