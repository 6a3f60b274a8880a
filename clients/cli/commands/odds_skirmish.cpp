#include <fmt/format.h>

#include <memory>

#include "clients/cli/commands/commands.h"
#include "clients/cli/commands/odds.h"
#include "clients/cli/commands/odds_terms.h"
#include "clients/cli/display/output.h"
#include "rules/skirmish/odds.h"
#include "rules/table/text.h"

namespace garrison::cli {
namespace {

constexpr Parameter::Range kCharacteristic{1, 10};

void answer_with(const std::string& label, const Figures& figures, bool json) {
  if (json) {
    print_json("{" + json_members(figures) + "}");
  } else {
    Output().print(chart_of(label, figures));
  }
}

}  // namespace

Command shot_command() {
  struct Arguments : skirmish::ShotQuestion {
    bool json = false;
  };
  const auto shot = std::make_shared<Arguments>();
  return {.name = "shot",
          .summary = "One model shoots at another",
          .parameters = {{.name = "--bs",
                          .into = &shot->ballistic_skill,
                          .help = "The shooter's ballistic skill",
                          .value = "N",
                          .range = Parameter::Range{0, 10}},
                         {.name = "--modifier",
                          .into = &shot->modifier,
                          .help = "All the modifiers to hit; -3 for a model at a window",
                          .value = "N",
                          .range = Parameter::Range{-20, 20}},
                         {.name = "--strength",
                          .into = &shot->strength,
                          .help = "The weapon's",
                          .value = "N",
                          .range = kCharacteristic},
                         {.name = "--toughness",
                          .into = &shot->toughness,
                          .help = "The target's",
                          .value = "N",
                          .range = kCharacteristic},
                         {.name = "--save",
                          .into = &shot->save,
                          .help = "The score that saves, if it has armour",
                          .value = "N",
                          .range = Parameter::Range{0, 6}},
                         json_flag(&shot->json)},
          .run = [shot] {
            const double chance = shot_odds(*shot, standard_rules<skirmish::HouseRules>());
            answer_with("One shot", {{"wound", "wounds, and is not saved", chance}}, shot->json);
          }};
}

Command door_command() {
  struct Arguments : skirmish::DoorQuestion {
    std::string attacker_terms;
    std::string defender_terms;
    bool later_round = false;
    bool json = false;
  };
  const auto door = std::make_shared<Arguments>();
  const auto answer = [door] {
    door->attacker = read_model("--attacker", door->attacker_terms);
    door->defender = read_model("--defender", door->defender_terms);
    door->charging = !door->later_round && !door->won;
    const skirmish::RoundOdds odds = door_odds(*door, standard_rules<skirmish::HouseRules>());
    answer_with("One round across the opening",
                {{"attacker_wins", "the attackers win", odds.attacker_wins},
                 {"draw", "a draw", odds.draw},
                 {"defender_wins", "the guards win", odds.defender_wins}},
                door->json);
  };
  return {.name = "door",
          .summary = "A round of combat across a guarded opening",
          .parameters = {{.name = "--attacker",
                          .into = &door->attacker_terms,
                          .help = "A stock profile, any of ws, s, t, w, i, a and save, or both",
                          .value = "MODEL",
                          .required = true},
                         {.name = "--defender",
                          .into = &door->defender_terms,
                          .help = "Likewise",
                          .value = "MODEL",
                          .required = true},
                         {.name = "--attackers",
                          .into = &door->attackers,
                          .help = "How many fight",
                          .value = "N",
                          .range = Parameter::Range{1, 2}},
                         {.name = "--guards",
                          .into = &door->guards,
                          .help = "How many fight",
                          .value = "N",
                          .range = Parameter::Range{1, 2}},
                         {.name = "--later-round",
                          .into = &door->later_round,
                          .help = "It is not the round of the charge"},
                         {.name = "--won",
                          .into = &door->won,
                          .help = "The attackers have won an earlier round"},
                         json_flag(&door->json)},
          .run = answer,
          .examples =
              "What is left out is as for a man with no armour:\n"
              "  garrison odds door --attacker orc,save=6 --defender ws=4,save=5"};
}

Command batter_command() {
  struct Arguments : skirmish::BatterQuestion {
    std::string structure_terms;
    std::string damage = "1";
    bool json = false;
  };
  const auto batter = std::make_shared<Arguments>();
  const auto answer = [batter] {
    batter->structure = read_structure("--structure", batter->structure_terms);
    batter->damage_die = batter->damage.back() - '0';
    const double chance = batter_odds(*batter, standard_rules<skirmish::HouseRules>());
    answer_with(
        fmt::format("{} on T{} with {}", counted(batter->hits, "hit", "hits"),
                    batter->structure.toughness(),
                    counted(batter->structure.damage_points(), "Damage point", "Damage points")),
        {{"destroyed", "it is destroyed", chance}}, batter->json);
  };
  return {.name = "batter",
          .summary = "So many hits on a building, door or gate",
          .parameters = {{.name = "--structure",
                          .into = &batter->structure_terms,
                          .help = "A kind such as stone-house, or t=N,points=N",
                          .value = "KIND",
                          .required = true},
                         {.name = "--strength",
                          .into = &batter->strength,
                          .help = "Of each hit",
                          .value = "N",
                          .range = kCharacteristic},
                         {.name = "--damage",
                          .into = &batter->damage,
                          .help = "Of each wound",
                          .choices = {"1", "d3", "d6"}},
                         {.name = "--hits",
                          .into = &batter->hits,
                          .help = "How many strike home",
                          .value = "N",
                          .range = Parameter::Range{0, 1000}},
                         json_flag(&batter->json)},
          .run = answer};
}

}  // namespace garrison::cli
