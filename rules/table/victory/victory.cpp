#include "rules/table/victory/victory.h"

#include <fmt/core.h>

#include "rules/table/dice/odds.h"
#include "rules/table/state/timetable.h"
#include "rules/table/victory/scoring.h"

namespace garrison {
namespace {

void end_on_points(Resolution& resolution, const RuleSet& rules, pb::Outcome::Cause cause,
                   std::string_view reason) {
  const int red = score_of(resolution, rules, kRed).total();
  const int blue = score_of(resolution, rules, kBlue).total();
  pb::Outcome outcome;
  outcome.set_cause(cause);
  if (red == blue) {
    outcome.set_text(fmt::format("{} It is a draw, {} to {}.", reason, red, blue));
  } else {
    outcome.set_winner(red > blue ? kRed : kBlue);
    outcome.set_text(fmt::format("{} Victory to {}, {} to {}.", reason,
                                 resolution.layout().name(outcome.winner()), std::max(red, blue),
                                 std::min(red, blue)));
  }
  end_match(resolution, rules, std::move(outcome));
}

// T18: returns whether another turn is to be played.
bool goes_on_at_dusk(Resolution& resolution) {
  const std::uint32_t played = resolution.get_or_blank<pb::Adjustments>().extra_turns();
  if (played >= resolution.layout().scenario().extra_turns()) return false;
  const int needs = resolution.layout().house().extra_turn_needs;
  pb::Roll roll = throw_dice(resolution.dice(), 1, kD6, "dusk", pb::SIDE_UNSPECIFIED);
  const bool goes_on = sum_of(roll) >= needs;
  if (goes_on) {
    const std::uint32_t last = resolution.last_turn() + 1;
    auto& adjustments = resolution.edit<pb::Adjustments>();
    adjustments.set_last_turn(last);
    adjustments.set_extra_turns(played + 1);
  }
  pb::Event& event = resolution.tell(
      {"T18"}, fmt::format("The roll for dusk is {}, needing {}: {}.", to_text(roll), needs,
                           goes_on ? "there is light for another turn" : "night falls"));
  *event.add_rolls() = std::move(roll);
  event.mutable_dusk_tried()->set_goes_on(goes_on);
  return goes_on;
}

class Concession final : public Action {
 public:
  Concession(const RuleSet& rules, Side side) : rules_(rules), side_(side) {}

  void preview(const View& view, pb::Preview& preview) const override {
    preview.set_summary(
        fmt::format("The match ends at once, won by {}.", view.layout().name(enemy_of(side_))));
  }

  void resolve(Resolution& resolution) const override {
    pb::Outcome outcome;
    outcome.set_cause(pb::Outcome::CAUSE_CONCEDED);
    outcome.set_winner(enemy_of(side_));
    outcome.set_text(fmt::format("Conceded by {}. Victory to {}.", resolution.layout().name(side_),
                                 resolution.layout().name(enemy_of(side_))));
    end_match(resolution, rules_, std::move(outcome));
  }

 private:
  const RuleSet& rules_;
  Side side_;
};

}  // namespace

bool end_if_nothing_left(Resolution& resolution, const RuleSet& rules) {
  for (const Side side : kSides) {
    if (!resolution.is_over() && !resolution.has_parts(side) &&
        !has_troops_to_come(resolution, side)) {
      end_on_points(
          resolution, rules, pb::Outcome::CAUSE_NOTHING_LEFT,
          fmt::format("Nothing is left on the table for {}.", resolution.layout().name(side)));
    }
  }
  return resolution.is_over();
}

std::optional<Go> next_go(Resolution& resolution, const RuleSet& rules) {
  if (end_if_nothing_left(resolution, rules)) return std::nullopt;
  const pb::Scenario& scenario = resolution.layout().scenario();
  const Side side = enemy_of(resolution.status().side());
  const std::uint32_t turn = resolution.status().turn() + (side == scenario.first() ? 1 : 0);
  if (turn <= resolution.last_turn() || goes_on_at_dusk(resolution)) return Go{turn, side};
  end_on_points(resolution, rules, pb::Outcome::CAUSE_LAST_TURN, "The last turn is over.");
  return std::nullopt;
}

void end_match(Resolution& resolution, const RuleSet& rules, pb::Outcome outcome) {
  *outcome.mutable_red() = score_of(resolution, rules, kRed);
  *outcome.mutable_blue() = score_of(resolution, rules, kBlue);
  *resolution.tell({"T9", outcome.winner()}, outcome.text()).mutable_ended() = outcome;

  auto& status = resolution.edit<pb::Status>();
  status.set_phase(pb::PHASE_OVER);
  status.clear_awaited();
  status.set_prompt(outcome.text());
  *status.mutable_outcome() = std::move(outcome);
  resolution.lift_every_secret();
}

Step ending_step(const Layout& layout, const RuleSet& rules, const State& state,
                 pb::Outcome outcome) {
  SeededDice unused(0);
  Resolution resolution(layout, state, unused);
  end_match(resolution, rules, std::move(outcome));
  return std::move(resolution).finish();
}

Judgement judge_concession(const View& view, const RuleSet& rules) {
  return std::make_unique<Concession>(rules, view.side());
}

}  // namespace garrison
