#include "rules/table/victory.h"

#include <fmt/core.h>

#include "rules/table/odds.h"

namespace garrison {
namespace {

// A side holds a section by being in it or, once it has fallen, by standing on it.
bool holds(const Board& board, const RuleSet& rules, SectionId section, Side side) {
  for (const pb::Part& part : board.parts()) {
    if (part.side() != side || rules.is_running(part)) continue;
    if (section_of(part) == section) return true;
    if (!is_inside(part) && !board.stands(section) &&
        overlap(board.rect_of(part), board.table().shape(section))) {
      return true;
    }
  }
  return false;
}

int share_of(std::uint32_t points, std::uint32_t models, const pb::Unit& unit) {
  return static_cast<int>(points * models / unit.models());
}

std::uint32_t models_running(const Board& board, const RuleSet& rules, UnitId unit) {
  std::uint32_t running = 0;
  for (const pb::Part& part : board.parts()) {
    if (unit_of(part) == unit && rules.is_running(part)) running += part.models();
  }
  return running;
}

void end_on_points(Play& play, const RuleSet& rules, pb::Outcome::Cause cause,
                   std::string_view reason) {
  const int red = score_of(play, rules, kRed).total();
  const int blue = score_of(play, rules, kBlue).total();
  pb::Outcome outcome;
  outcome.set_cause(cause);
  if (red == blue) {
    outcome.set_text(fmt::format("{} It is a draw, {} to {}.", reason, red, blue));
  } else {
    outcome.set_winner(red > blue ? kRed : kBlue);
    outcome.set_text(fmt::format("{} Victory to {}, {} to {}.", reason,
                                 play.table().name(outcome.winner()), std::max(red, blue),
                                 std::min(red, blue)));
  }
  end_match(play, rules, std::move(outcome));
}

class Concession final : public Action {
 public:
  Concession(const RuleSet& rules, Side side) : rules_(rules), side_(side) {}

  void preview(const View& view, pb::Preview& preview) const override {
    preview.set_summary(
        fmt::format("The match ends at once, won by {}.", view.table().name(enemy_of(side_))));
  }

  void resolve(Play& play) const override {
    pb::Outcome outcome;
    outcome.set_cause(pb::Outcome::CAUSE_CONCEDED);
    outcome.set_winner(enemy_of(side_));
    outcome.set_text(fmt::format("Conceded by {}. Victory to {}.", play.table().name(side_),
                                 play.table().name(enemy_of(side_))));
    end_match(play, rules_, std::move(outcome));
  }

 private:
  const RuleSet& rules_;
  Side side_;
};

}  // namespace

pb::Score score_of(const Board& board, const RuleSet& rules, Side side) {
  const Table& table = board.table();
  pb::Score score;
  score.set_label(table.name(side));
  for (const pb::Section& section : table.scenario().sections()) {
    if (points_for(section, side) > 0 && holds(board, rules, id_of(section), side) &&
        !holds(board, rules, id_of(section), enemy_of(side))) {
      add_modifier(score, section.name() + " held", points_for(section, side));
    }
  }
  for (const pb::Unit& unit : table.scenario().units()) {
    const pb::Losses& losses = board.losses(id_of(unit));
    if (unit.side() == side) {
      add_modifier(score, unit.name() + " through the exit",
                   share_of(table.army(side).exit().points(), losses.exited(), unit));
    } else {
      const std::uint32_t running = models_running(board, rules, id_of(unit));
      add_modifier(score, unit.name() + (running > 0 ? " running" : " lost"),
                   share_of(unit.points(), losses.lost() + running, unit));
    }
  }
  return score;
}

int lead_of(const Board& board, const RuleSet& rules, Side side) {
  return score_of(board, rules, side).total() - score_of(board, rules, enemy_of(side)).total();
}

bool end_if_nothing_left(Play& play, const RuleSet& rules) {
  for (const Side side : kSides) {
    if (!play.is_over() && !play.has_parts(side)) {
      end_on_points(play, rules, pb::Outcome::CAUSE_NOTHING_LEFT,
                    fmt::format("Nothing is left on the table for {}.", play.table().name(side)));
    }
  }
  return play.is_over();
}

std::optional<Go> next_go(Play& play, const RuleSet& rules) {
  if (end_if_nothing_left(play, rules)) return std::nullopt;
  const pb::Scenario& scenario = play.table().scenario();
  const Side side = enemy_of(play.status().side());
  const std::uint32_t turn = play.status().turn() + (side == scenario.first() ? 1 : 0);
  if (turn <= scenario.turns()) return Go{turn, side};
  end_on_points(play, rules, pb::Outcome::CAUSE_LAST_TURN, "The last turn is over.");
  return std::nullopt;
}

void end_match(Play& play, const RuleSet& rules, pb::Outcome outcome) {
  *outcome.mutable_red() = score_of(play, rules, kRed);
  *outcome.mutable_blue() = score_of(play, rules, kBlue);
  *play.tell({"T9", outcome.winner()}, outcome.text()).mutable_ended() = outcome;

  auto& status = play.edit<pb::Status>();
  status.set_phase(pb::PHASE_OVER);
  status.clear_awaited();
  status.set_prompt(outcome.text());
  *status.mutable_outcome() = std::move(outcome);
  play.lift_every_secret();
}

Judgement judge_concession(const View& view, const RuleSet& rules) {
  return std::make_unique<Concession>(rules, view.side());
}

}  // namespace garrison
