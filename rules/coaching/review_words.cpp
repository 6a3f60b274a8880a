#include "rules/coaching/review_words.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "rules/coaching/review_deeds.h"
#include "rules/table/places/articles.h"

namespace garrison {
namespace {

constexpr std::size_t kMostRulingsTold = 3;

// The side whose chances are spoken of: the one that gave the orders, or that a ruling helped.
Side subject_of(const Swing& swing) {
  return swing.stretch.side != pb::SIDE_UNSPECIFIED ? swing.stretch.side : swing.gainer();
}

bool is_a_gain(const Swing& swing) {
  return subject_of(swing) == swing.gainer();
}

std::string army_spoken_of(const Swing& swing, const Game& game) {
  return army_with_article(game.layout().name(subject_of(swing)));
}

std::string in_percent(double share) {
  return fmt::format("{}%", std::lround(100 * std::clamp(share, 0.0, 1.0)));
}

std::string rulings_in(std::span<const PlayedStep> steps) {
  std::vector<std::string_view> all;
  for (const PlayedStep& step : steps) {
    if (step.kind == PlayedStep::Kind::kVoid) continue;
    for (const pb::Notice& notice : step.told.notices()) all.push_back(notice.text());
  }
  if (all.size() > kMostRulingsTold) {
    all.resize(kMostRulingsTold);
    all.emplace_back("More rulings followed.");
  }
  return fmt::format("{}", fmt::join(all, " "));
}

std::string what_happened(const Swing& swing, const Game& game, PlayRecord& record) {
  const std::span<const PlayedStep> steps = record.steps_in(swing.stretch);
  if (swing.stretch.side == pb::SIDE_UNSPECIFIED) return rulings_in(steps);
  const std::string army = army_spoken_of(swing, game);
  if (steps.back().order.has_concede()) return as_sentence(army + " conceded");
  if (steps.back().order.has_deploy()) return as_sentence(army + " deployed");

  const bool gave_orders = std::ranges::any_of(steps, [&](const PlayedStep& step) {
    return step.kind == PlayedStep::Kind::kOrder && step.side == swing.stretch.side &&
           !step.order.has_end_phase();
  });
  std::string deeds = deeds_in(swing, game, record);
  if (gave_orders || swing.cause == pb::Review::TurningPoint::CAUSE_DICE) return deeds;
  const bool is_late = record.step(swing.stretch.from).side == swing.stretch.side &&
                       record.step(swing.stretch.from).phase == steps.front().phase &&
                       !record.step(swing.stretch.from).order.has_end_phase();
  return as_sentence(army + (is_late ? " gave no more orders" : " gave no orders")) +
         (deeds.empty() ? "" : " " + deeds);
}

std::string why_it_turned(const Swing& swing, const Game& game, PlayRecord& record) {
  using Point = pb::Review::TurningPoint;
  const std::span<const PlayedStep> steps = record.steps_in(swing.stretch);
  const double before = prospects_of(swing.before, subject_of(swing));
  const double after = prospects_of(swing.after, subject_of(swing));
  switch (swing.cause) {
    case Point::CAUSE_RULING:
      return "";
    case Point::CAUSE_CHOICE:
      if (steps.back().order.has_concede()) return "There was still a game to play.";
      if (std::ranges::none_of(steps, &PlayedStep::rolled_dice)) return "No dice were rolled.";
      return fmt::format("With average dice that choice was worth {}, against {} for routine play.",
                         in_percent(before + swing.by_choice), in_percent(before));
    case Point::CAUSE_DICE:
      return fmt::format("With average dice the same orders were worth {}.",
                         in_percent(after - swing.by_dice));
    case Point::CAUSE_SECRET:
      return fmt::format("From what {} could see, the choice {}.", army_spoken_of(swing, game),
                         is_a_gain(swing)
                             ? "promised much less: it happened to suit what the enemy had hidden"
                             : "was not nearly so bad: it was what the enemy had hidden that told");
    default:
      return "Neither the orders nor the dice stand out as the cause.";
  }
}

std::string_view name_of_cause(const Swing& swing, const PlayedStep& last) {
  using Point = pb::Review::TurningPoint;
  const bool gain = is_a_gain(swing);
  switch (swing.cause) {
    case Point::CAUSE_RULING:
      return std::ranges::any_of(last.told.events(),
                                 [](const pb::Event& event) {
                                   return event.ended().cause() == pb::Outcome::CAUSE_OUT_OF_TIME;
                                 })
                 ? "a win on time for"
                 : "a ruling in favour of";
    case Point::CAUSE_CHOICE:
      if (last.order.has_concede()) return "an early concession by";
      return gain ? "good play by" : "a costly choice by";
    case Point::CAUSE_DICE:
      return gain ? "good dice for" : "bad dice for";
    case Point::CAUSE_SECRET:
      return gain ? "a lucky guess by" : "an unlucky guess by";
    default:
      return gain ? "the tide turns for" : "the tide turns against";
  }
}

}  // namespace

std::string heading_of(const Swing& swing, const Game& game, PlayRecord& record) {
  const std::uint32_t turn = record.state_at(swing.stretch.from).status().turn();
  return fmt::format("{}: {} {}", turn == 0 ? "Deployment" : fmt::format("Turn {}", turn),
                     name_of_cause(swing, record.step(swing.stretch.to)),
                     army_spoken_of(swing, game));
}

std::string account_of(const Swing& swing, const Game& game, PlayRecord& record) {
  constexpr double kDrawsWorthAWord = 0.03;
  const Side side = subject_of(swing);
  const bool has_draws = std::min(swing.before.red + swing.before.blue,
                                  swing.after.red + swing.after.blue) < 1 - kDrawsWorthAWord;
  std::vector<std::string> sentences{
      what_happened(swing, game, record),
      swing.cause == pb::Review::TurningPoint::CAUSE_DICE ? luckiest_dice_in(swing, game, record)
                                                          : "",
      fmt::format("The chances of {} {} from {} to {}{}.", army_spoken_of(swing, game),
                  is_a_gain(swing) ? "rose" : "fell", in_percent(prospects_of(swing.before, side)),
                  in_percent(prospects_of(swing.after, side)),
                  has_draws ? ", counting a draw as half a win" : ""),
      why_it_turned(swing, game, record)};
  std::erase(sentences, "");
  return fmt::format("{}", fmt::join(sentences, " "));
}

}  // namespace garrison
