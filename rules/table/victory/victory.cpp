#include "rules/table/victory/victory.h"

#include <fmt/core.h>

#include "rules/table/dice/odds.h"

namespace garrison {
namespace {

// A side holds a section by being in it or, once it has fallen, by standing on it.
bool holds(const Position& position, const RuleSet& rules, SectionId section, Side side) {
  for (const pb::Part& part : position.parts()) {
    if (part.side() != side || rules.is_running(part)) continue;
    if (section_of(part) == section) return true;
    if (!is_inside(part) && !position.stands(section) &&
        overlap(position.rect_of(part), position.layout().shape(section))) {
      return true;
    }
  }
  return false;
}

int share_of(std::uint32_t points, std::uint32_t models, const pb::Unit& unit) {
  return static_cast<int>(points * models / unit.models());
}

std::uint32_t models_running(const Position& position, const RuleSet& rules, UnitId unit) {
  std::uint32_t running = 0;
  for (const pb::Part& part : position.parts()) {
    if (unit_of(part) == unit && rules.is_running(part)) running += part.models();
  }
  return running;
}

std::string losses_text(const pb::Unit& unit, std::uint32_t lost, std::uint32_t running) {
  if (lost + running >= unit.models()) return unit.name() + (running > 0 ? " running" : " lost");
  return fmt::format("{}: {} of {} {}", unit.name(), lost + running, unit.models(),
                     running > 0 ? "lost or running" : "lost");
}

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

pb::Score score_of(const Position& position, const RuleSet& rules, Side side) {
  const Layout& layout = position.layout();
  pb::Score score;
  score.set_label(layout.name(side));
  for (const pb::Section& section : layout.scenario().sections()) {
    if (points_for(section, side) > 0 && holds(position, rules, id_of(section), side) &&
        !holds(position, rules, id_of(section), enemy_of(side))) {
      add_modifier(score, section.name() + " held", points_for(section, side));
    }
  }
  for (const pb::Unit& unit : layout.scenario().units()) {
    const pb::Losses& losses = position.losses(id_of(unit));
    if (unit.side() == side) {
      add_modifier(score, unit.name() + " through the exit",
                   share_of(layout.army(side).exit().points(), losses.exited(), unit));
    } else {
      const std::uint32_t running = models_running(position, rules, id_of(unit));
      if (const int points = share_of(unit.points(), losses.lost() + running, unit); points > 0) {
        add_modifier(score, losses_text(unit, losses.lost(), running), points);
      }
    }
  }
  for (const pb::Adjustments::Award& award : position.get_or_blank<pb::Adjustments>().awards()) {
    if (award.side() == side) add_modifier(score, "By a ruling: " + award.reason(), award.points());
  }
  return score;
}

int lead_of(const Position& position, const RuleSet& rules, Side side) {
  return score_of(position, rules, side).total() -
         score_of(position, rules, enemy_of(side)).total();
}

bool end_if_nothing_left(Resolution& resolution, const RuleSet& rules) {
  for (const Side side : kSides) {
    if (!resolution.is_over() && !resolution.has_parts(side)) {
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
  if (turn <= resolution.last_turn()) return Go{turn, side};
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
