#include "rules/brigade/report/report_terms.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "rules/brigade/house_rules/house_rules.h"
#include "rules/brigade/report/deeds.h"
#include "rules/brigade/troops/arms.h"
#include "rules/brigade/troops/brigades.h"
#include "rules/brigade/troops/formations.h"
#include "rules/table/dice/odds.h"
#include "rules/table/dice/totals.h"
#include "rules/table/state/with_id.h"

namespace garrison::brigade {
namespace {

std::string score_with_reasons(const pb::Score& score) {
  const std::string reasons = score.modifiers().empty() ? "" : " (" + to_text(score) + ")";
  return fmt::format("{}{}", score.total(), reasons);
}

class BrigadeTerms final : public ReportTerms {
 public:
  explicit BrigadeTerms(const pb::Scenario& scenario)
      : scenario_(scenario), house_(house_rules_of<HouseRules>(scenario)) {}

  [[nodiscard]] std::string description(const pb::Unit& unit) const override {
    const int grade = std::clamp<int>(unit.brigade().grade(), 1, pb::BrigadeClass_MAX);
    return fmt::format("class {:c} {}", 'A' + grade - 1, arm_name(unit.brigade()));
  }

  [[nodiscard]] bool is_running(const pb::Part& part) const override { return is_routing(part); }

  [[nodiscard]] std::string condition(const pb::Part& part) const override {
    if (!is_steady(part)) return std::string(word_for(morale_of(part)));
    return formation_of(part) > pb::FORMATION_COLUMN
               ? fmt::format("in {}", formation_row(house_, formation_of(part)).name)
               : "";
  }

  [[nodiscard]] std::string toll(int lost, int casualties) const override {
    std::vector<std::string> losses;
    if (casualties > 0) losses.push_back(counted(casualties, "casualty", "casualties"));
    if (lost > 0) losses.push_back(counted(lost, "unit", "units"));
    return listed(losses);
  }

  [[nodiscard]] bool is_roofless(const pb::Section& /*section*/) const override { return false; }

  [[nodiscard]] Deed deed(const pb::Event& event, const Pieces& before) const override {
    return deed_of(scenario_, event, before);
  }

  [[nodiscard]] std::vector<FightLine> fight_lines(
      std::span<const pb::Event* const> events) const override {
    std::vector<FightLine> lines;
    for (const pb::Event* event : events) {
      if (event->rolls().empty()) continue;
      if (event->has_square_tried()) lines.push_back(square_line(*event));
      if (event->has_fought()) lines.push_back(round_line(*event));
    }
    return lines;
  }

  [[nodiscard]] std::vector<Trial> trials(const pb::Event& event) const override {
    if (event.rolls().empty()) return {};
    const pb::Roll& roll = event.rolls(0);
    if (event.has_fired()) {
      return {{event.side(), "Hits by fire", 1,
               chance_of_at_least(roll, event.fired().needed().total()),
               event.fired().hit() ? 1 : 0}};
    }
    if (event.has_tested()) {
      const int total = event.tested().total();
      return {{event.side(), "Morale tests passed", 1,
               chance_of_at_least(roll, house_.test_passes_from - (total - sum_of(roll))),
               total >= house_.test_passes_from ? 1 : 0}};
    }
    if (event.has_square_tried()) {
      return {{event.side(), "Squares formed", 1, chance_of_square(event),
               event.square_tried().formed() ? 1 : 0}};
    }
    if (!event.has_fought()) return {};
    const Chances chances = chances_in(event);
    const pb::Fought::Result result = event.fought().result();
    return {{event.side(), "Combats won", 1, chances.attacker,
             result > pb::Fought::RESULT_DRAW ? 1 : 0},
            {enemy_of(event.side()), "Combats won", 1, chances.defender,
             result < pb::Fought::RESULT_DRAW ? 1 : 0}};
  }

 private:
  // Each side's chance of making the other retire or rout.
  struct Chances {
    double attacker = 0;
    double defender = 0;
  };

  [[nodiscard]] Chances chances_in(const pb::Event& event) const {
    const pb::Roll& roll = event.rolls(0);
    const int added = event.fought().total() - sum_of(roll);
    const int holds_from = std::max(house_.roller_routs_up_to, house_.roller_retires_up_to) + 1;
    const int wins_from =
        std::max(holds_from, std::min(house_.other_retires_from, house_.other_routs_from));
    const double wins = chance_of_at_least(roll, wins_from - added);
    const double loses = 1 - chance_of_at_least(roll, holds_from - added);
    return roll.side() == event.side() ? Chances{wins, loses} : Chances{loses, wins};
  }

  [[nodiscard]] double chance_of_square(const pb::Event& event) const {
    return chance_of_at_least(
        event.rolls(0),
        house_.square_forms_from - (event.square_tried().total() - sum_of(event.rolls(0))));
  }

  [[nodiscard]] FightLine square_line(const pb::Event& event) const {
    const pb::SquareTried& tried = event.square_tried();
    const std::string reasons =
        tried.modifiers().modifiers().empty() ? "" : " (" + to_text(tried.modifiers()) + ")";
    return {.side = event.side(),
            .who = with_id(scenario_.units(), tried.unit()).name(),
            .terms = fmt::format("Needs {}{}", house_.square_forms_from, reasons),
            .odds = chance_text(chance_of_square(event)) + " to form square",
            .rolls = {event.rolls(0)},
            .result = tried.formed() ? "Forms square" : "Is caught"};
  }

  [[nodiscard]] FightLine round_line(const pb::Event& event) const {
    const pb::Fought& fought = event.fought();
    const std::string& attacker = with_id(scenario_.units(), fought.attacker()).name();
    const std::string& defender = with_id(scenario_.units(), fought.defender()).name();
    const Chances chances = chances_in(event);
    pb::Roll roll = event.rolls(0);
    const int added = fought.total() - sum_of(roll);
    roll.set_purpose(fmt::format("{} {}", roll.side() == event.side() ? "attacker" : "defender",
                                 added > 0 ? fmt::format("adds {}", added) : "rolls"));
    const bool routs = fought.result() == pb::Fought::RESULT_ATTACKER_ROUTS ||
                       fought.result() == pb::Fought::RESULT_DEFENDER_ROUTS;
    return {
        .side = event.side(),
        .who = fmt::format("{} against {}", attacker, defender),
        .terms = fmt::format("Scores {} and {}", score_with_reasons(fought.attacker_score()),
                             score_with_reasons(fought.defender_score())),
        .odds = fmt::format("{} to win, {} to lose", chance_text(chances.attacker),
                            chance_text(chances.defender)),
        .rolls = {roll},
        .result = fought.result() == pb::Fought::RESULT_DRAW
                      ? "A draw"
                      : fmt::format("{} {}",
                                    fought.result() < pb::Fought::RESULT_DRAW ? attacker : defender,
                                    routs ? "routs" : "retires")};
  }

  const pb::Scenario& scenario_;
  HouseRules house_;
};

}  // namespace

std::unique_ptr<const ReportTerms> make_report_terms(const pb::Scenario& scenario) {
  return std::make_unique<BrigadeTerms>(scenario);
}

}  // namespace garrison::brigade
