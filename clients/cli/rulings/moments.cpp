#include "clients/cli/rulings/moments.h"

#include <fmt/core.h>

#include <algorithm>

#include "clients/cli/display/story.h"

namespace garrison::cli {

void Moments::note(const pb::Update& update) {
  for (const auto* pieces : {&update.view().pieces(), &update.changed()}) {
    for (const pb::Piece& piece : *pieces) {
      if (piece.has_status()) turn_ = piece.status().turn();
    }
  }
  if (!update.has_view() && update.changed().empty() && update.removed().empty()) return;
  const Text story = story_of(update);
  Line summary = story.empty() ? Line() : story.front();
  if (story.size() > 1) summary.join(" ", story.back());
  moments_.push_back(
      {update.seq(), turn_, !update.cause_id().empty() && update.notices().empty(), summary});
}

Text Moments::list(std::size_t count, int columns) const {
  Text text{{"Each number stands for the table just after this:", Style::kFaint}};
  for (std::size_t i = moments_.size() - std::min(count, moments_.size()); i < moments_.size();
       ++i) {
    text.push_back(Line(fmt::format("{:>5}  ", moments_[i].seq), Style::kTyped)
                       .append(moments_[i].summary)
                       .cut_to(columns));
  }
  return text;
}

std::optional<std::uint32_t> Moments::start_of_turn(std::uint32_t turn) const {
  for (std::size_t i = moments_.size(); i-- > 0;) {
    if (moments_[i].turn == turn && (i == 0 || moments_[i - 1].turn < turn)) return moments_[i].seq;
  }
  return std::nullopt;
}

std::uint32_t Moments::read(Words& words) const {
  words.accept({"to"});
  if (!words.accept({"turn"})) return words.number("a number from `moments`, or `turn N`");
  const std::uint32_t turn = words.number("a turn's number");
  if (const std::optional<std::uint32_t> seq = start_of_turn(turn)) return *seq;
  throw ParseError(fmt::format("Turn {} has not begun.", turn));
}

std::uint32_t Moments::before_own_last() const {
  const auto own = std::find_if(moments_.rbegin(), moments_.rend(),
                                [](const Moment& moment) { return moment.is_own_order; });
  if (own == moments_.rend()) throw ParseError("You have given no order yet.");
  return own->seq - 1;
}

}  // namespace garrison::cli
