#include "clients/cli/rule_sets/brigade/odds_commands.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <memory>

#include "clients/cli/console/json_output.h"
#include "clients/cli/console/output.h"
#include "clients/cli/odds/answer.h"
#include "clients/cli/odds/key_value_list.h"
#include "clients/cli/system/failure.h"
#include "clients/cli/text/text_block.h"
#include "rules/brigade/combat/combat_odds.h"
#include "rules/brigade/combat/combat_scores.h"
#include "rules/table/dice/odds.h"
#include "rules/table/geometry/geometry_text.h"

namespace garrison::cli::brigade {
namespace {

namespace rules = garrison::brigade;

struct TownArguments {
  std::string garrison;
  std::vector<std::string> attackers;
  bool unestablished = false;
  bool json = false;
};

// "class=B,casualties=2,morale=disordered". What is left out is class B, fresh and formed.
rules::Fighter read_brigade(std::string_view option, const std::string& text) {
  constexpr int kMostCasualties = 99;
  KeyValueList values(option, text);
  rules::Fighter fighter;
  if (const auto place = values.choice("class", {"A", "B", "C"})) {
    fighter.grade = static_cast<pb::BrigadeClass>(pb::BRIGADE_CLASS_A + *place);
  }
  fighter.casualties = values.number("casualties", 0, 0, kMostCasualties);
  if (const auto place = values.choice("morale", {"formed", "disordered", "shaken"})) {
    fighter.morale = static_cast<pb::Morale>(pb::MORALE_FORMED + *place);
  }
  values.finish();
  return fighter;
}

rules::Combat combat_from(const TownArguments& arguments, const rules::HouseRules& house) {
  const auto still_fighting = [&house](std::string_view option, const std::string& text) {
    const rules::Fighter fighter = read_brigade(option, text);
    if (fighter.casualties >= house.infantry_casualty_limit) {
      throw BadInput(fmt::format("{}: B1: a brigade is gone at {} casualties", option,
                                 house.infantry_casualty_limit));
    }
    return fighter;
  };
  if (std::ssize(arguments.attackers) > house.most_attackers) {
    throw BadInput(
        fmt::format("--attacker: B7: at most {} can attack one section", house.most_attackers));
  }
  rules::Combat combat{.defender = still_fighting("--garrison", arguments.garrison),
                       .footing = arguments.unestablished ? rules::Footing::kUnestablished
                                                          : rules::Footing::kEstablished};
  for (const std::string& attacker : arguments.attackers) {
    combat.attackers.push_back(still_fighting("--attacker", attacker));
    if (combat.attackers.back().morale == pb::MORALE_SHAKEN) {
      throw BadInput("--attacker: B7: a shaken brigade cannot attack");
    }
  }
  return combat;
}

std::string with_reasons(const pb::Score& score) {
  return std::to_string(score.total()) +
         (score.modifiers().empty() ? "" : " (" + to_text(score) + ")");
}

void answer_town(const TownArguments& arguments) {
  const auto house = standard_house_rules<rules::HouseRules>();
  const rules::Combat combat = combat_from(arguments, house);
  const rules::CombatOdds odds = odds_of(combat, house);
  const rules::Scores scores = scores_of(combat, house);
  std::vector<std::string> rounds;
  Text text;
  for (std::size_t i = 0; i < odds.rounds.size(); ++i) {
    const rules::RoundOdds& round = odds.rounds[i];
    const OutcomeChances outcomes{
        {"attacker_routs", "the attacker routs", round.attacker_routs},
        {"attacker_retires", "the attacker retires", round.attacker_retires},
        {"draw", "a draw", round.draw},
        {"garrison_retires", "the garrison retires", round.defender_retires},
        {"garrison_routs", "the garrison routs", round.defender_routs}};
    rounds.push_back("{" + json_members(outcomes) + "}");
    append(text,
           chart_of(fmt::format("Round {}: attacker {} against garrison {}", i + 1,
                                with_reasons(scores.attackers[i]), with_reasons(scores.defender)),
                    outcomes));
  }
  const OutcomeChances overall{{"driven_out", "the garrison is driven out", odds.driven_out}};
  if (arguments.json) {
    print_json(
        fmt::format(R"({{"rounds":[{}],{}}})", fmt::join(rounds, ","), json_members(overall)));
    return;
  }
  append(text, chart_of("In all, before any morale test", overall));
  Output().print(text);
}

Command town_command() {
  const auto arguments = std::make_shared<TownArguments>();
  return {.name = "town",
          .summary = "One or two brigades attack a section",
          .parameters = {{.name = "--garrison",
                          .into = &arguments->garrison,
                          .help = "class=A|B|C,casualties=N,morale=formed|disordered|shaken",
                          .value = "BRIGADE",
                          .required = true},
                         {.name = "--attacker",
                          .into = &arguments->attackers,
                          .help = "Likewise; give it twice for an attack on two faces",
                          .value = "BRIGADE",
                          .required = true},
                         {.name = "--unestablished",
                          .into = &arguments->unestablished,
                          .help = "The garrison has not finished occupying the section"},
                         json_flag(&arguments->json)},
          .run = [arguments] { answer_town(*arguments); },
          .examples =
              "What is left out is class B, fresh and formed:\n"
              "  garrison odds town --garrison class=C,casualties=2 --attacker class=A"};
}

}  // namespace

std::vector<Command> odds_commands() {
  return {town_command()};
}

}  // namespace garrison::cli::brigade
