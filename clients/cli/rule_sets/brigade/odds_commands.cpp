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
#include "rules/brigade/combat/square_throw.h"
#include "rules/brigade/troops/formations.h"
#include "rules/game/report_terms.h"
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

struct ChargeArguments {
  std::string attacker;
  std::string defender;
  bool json = false;
};

// "class=B,casualties=2,morale=disordered". What is left out is class B, fresh and formed.
rules::Fighter read_brigade(KeyValueList& values, const rules::Arm& arm) {
  constexpr int kMostCasualties = 99;
  rules::Fighter fighter{arm.fighting};
  if (const auto place = values.choice("class", {"A", "B", "C"})) {
    fighter.grade = static_cast<pb::BrigadeClass>(pb::BRIGADE_CLASS_A + *place);
  }
  fighter.casualties = values.number("casualties", 0, 0, kMostCasualties);
  if (const auto place = values.choice("morale", {"formed", "disordered", "shaken"})) {
    fighter.morale = static_cast<pb::Morale>(pb::MORALE_FORMED + *place);
  }
  values.finish();
  if (fighter.casualties >= fighter.arm.casualty_limit) {
    values.reject(
        fmt::format("B1: a brigade is gone at {} casualties", fighter.arm.casualty_limit));
  }
  return fighter;
}

rules::Combat combat_from(const TownArguments& arguments, const rules::HouseRules& house) {
  const auto still_fighting = [&house](std::string_view option, const std::string& text) {
    KeyValueList values(option, text);
    return read_brigade(values, rules::infantry_arm(house));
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
    append(text, chart_of(fmt::format("Round {}: attacker {} against garrison {}", i + 1,
                                      with_reasons(scores.attackers[i]),
                                      with_reasons(scores.defenders[i])),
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

rules::Arm read_arm(KeyValueList& values, const rules::HouseRules& house) {
  std::vector<std::string> words;
  for (const rules::StockArm& arm : rules::stock_arms()) words.emplace_back(arm.word);
  return rules::stock_arms()[values.choice("arm", words).value_or(0)].row(house);
}

rules::Combat combat_from(const ChargeArguments& arguments, const rules::HouseRules& house) {
  KeyValueList attacking("--attacker", arguments.attacker);
  const rules::Arm horse = read_arm(attacking, house);
  if (!horse.fighting.is_cavalry)
    attacking.reject("B19: only cavalry charges; give arm=light-cavalry, heavy-cavalry or lancers");
  const bool in_flank = attacking.choice("face", {"front", "flank", "rear"}).value_or(0) > 0;
  rules::Fighter attacker = read_brigade(attacking, horse);
  attacker.onset.in_flank_or_rear = in_flank;
  if (attacker.morale == pb::MORALE_SHAKEN) attacking.reject("B3: a shaken brigade cannot attack");

  KeyValueList defending("--defender", arguments.defender);
  const rules::Arm arm = read_arm(defending, house);
  if (!arm.fights_back)
    defending.reject(
        "B12: a battery fights no round; it fires, and is overrun unless that stops the charge");
  const std::optional<int> formation = defending.choice("formation", {"column", "line", "square"});
  if (formation && !arm.takes_formations) defending.reject("B18: only infantry has a formation");
  rules::Fighter defender = read_brigade(defending, arm);
  if (arm.takes_formations) defender.formation = rules::kFormations.at(formation.value_or(0));
  return {defender, rules::Footing::kInTheOpen, {attacker}};
}

void answer_charge(const ChargeArguments& arguments) {
  const auto house = standard_house_rules<rules::HouseRules>();
  const rules::Combat combat = combat_from(arguments, house);
  const rules::CombatOdds odds = odds_of(combat, house);
  const auto defender_in = [&](const rules::Combat& settled) {
    return with_reasons(scores_of(settled, house).defenders[0]);
  };
  const std::string defender = throws_for_square(combat, house)
                                   ? fmt::format("{}, or else {}; square is formed {} of the time",
                                                 defender_in(after_square_throw(combat, true)),
                                                 defender_in(after_square_throw(combat, false)),
                                                 chance_text(odds.forms_square))
                                   : defender_in(combat);
  const rules::RoundOdds& round = odds.rounds[0];
  print_answer(fmt::format("Chargers {} against {}",
                           with_reasons(scores_of(combat, house).attackers[0]), defender),
               {{"attacker_routs", "the chargers rout", round.attacker_routs},
                {"attacker_retires", "the chargers retire", round.attacker_retires},
                {"draw", "a draw", round.draw},
                {"defender_retires", "the defender retires", round.defender_retires},
                {"defender_routs", "the defender routs", round.defender_routs}},
               arguments.json);
}

Command charge_command() {
  const auto arguments = std::make_shared<ChargeArguments>();
  return {
      .name = "charge",
      .summary = "Cavalry charges infantry or cavalry on open ground",
      .parameters =
          {{.name = "--attacker",
            .into = &arguments->attacker,
            .help = "arm=light-cavalry|heavy-cavalry|lancers,face=front|flank|rear, and class, "
                    "casualties and morale as for `town`",
            .value = "BRIGADE",
            .required = true},
           {.name = "--defender",
            .into = &arguments->defender,
            .help = "arm=infantry or any cavalry,formation=column|line|square, and the same three",
            .value = "BRIGADE",
            .required = true},
           json_flag(&arguments->json)},
      .run = [arguments] { answer_charge(*arguments); },
      .examples =
          "What is left out is infantry in column, class B, fresh, formed and charged in front:\n"
          "  garrison odds charge --attacker arm=lancers,class=A --defender formation=line"};
}

}  // namespace

std::vector<Command> odds_commands() {
  return {town_command(), charge_command()};
}

}  // namespace garrison::cli::brigade
