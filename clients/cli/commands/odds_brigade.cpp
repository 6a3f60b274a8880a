#include <fmt/format.h>

#include <memory>

#include "clients/cli/commands/commands.h"
#include "clients/cli/commands/odds.h"
#include "clients/cli/commands/odds_terms.h"
#include "clients/cli/display/output.h"
#include "clients/cli/failure.h"
#include "rules/brigade/odds.h"
#include "rules/table/text.h"

namespace garrison::cli {
namespace {

struct TownArguments {
  std::string garrison;
  std::vector<std::string> attackers;
  bool unestablished = false;
  bool json = false;
};

brigade::Combat combat_from(const TownArguments& arguments, const brigade::HouseRules& house) {
  const auto still_fighting = [&house](std::string_view option, const std::string& text) {
    const brigade::Fighter fighter = read_brigade(option, text);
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
  brigade::Combat combat{.defender = still_fighting("--garrison", arguments.garrison),
                         .footing = arguments.unestablished ? brigade::Footing::kUnestablished
                                                            : brigade::Footing::kEstablished};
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
  const auto house = standard_rules<brigade::HouseRules>();
  const brigade::Combat combat = combat_from(arguments, house);
  const brigade::CombatOdds odds = odds_of(combat, house);
  const brigade::Scores scores = scores_of(combat, house);
  std::vector<std::string> rounds;
  Text text;
  for (std::size_t i = 0; i < odds.rounds.size(); ++i) {
    const brigade::RoundOdds& round = odds.rounds[i];
    const Figures figures{{"attacker_routs", "the attacker routs", round.attacker_routs},
                          {"attacker_retires", "the attacker retires", round.attacker_retires},
                          {"draw", "a draw", round.draw},
                          {"garrison_retires", "the garrison retires", round.defender_retires},
                          {"garrison_routs", "the garrison routs", round.defender_routs}};
    rounds.push_back("{" + json_members(figures) + "}");
    append(text,
           chart_of(fmt::format("Round {}: attacker {} against garrison {}", i + 1,
                                with_reasons(scores.attackers[i]), with_reasons(scores.defender)),
                    figures));
  }
  const Figures overall{{"driven_out", "the garrison is driven out", odds.driven_out}};
  if (arguments.json) {
    print_json(
        fmt::format(R"({{"rounds":[{}],{}}})", fmt::join(rounds, ","), json_members(overall)));
    return;
  }
  append(text, chart_of("In all, before any morale test", overall));
  Output().print(text);
}

}  // namespace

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

}  // namespace garrison::cli
