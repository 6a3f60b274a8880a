#include "clients/cli/rule_sets/skirmish/odds_commands.h"

#include <fmt/format.h>

#include <memory>

#include "base/text.h"
#include "clients/cli/odds/answer.h"
#include "clients/cli/odds/key_value_list.h"
#include "rules/skirmish/odds/odds_queries.h"
#include "rules/skirmish/scenario/stock_catalogue.h"

namespace garrison::cli::skirmish {
namespace {

namespace rules = garrison::skirmish;

constexpr int kGreatestCharacteristic = 10;
constexpr Parameter::Range kCharacteristic{1, kGreatestCharacteristic};
constexpr int kMostDamagePoints = 100;

// "orc,save=5" or "ws=3,s=3,t=3,a=1". What is left out is as for a man with no armour.
pb::Profile read_model(std::string_view option, const std::string& text) {
  KeyValueList values(option, text);
  const std::vector<pb::Profile> stock = rules::stock_profiles();
  pb::Profile model =
      values.one_of(stock).value_or(rules::named(stock, "man").value_or(pb::Profile{}));
  const auto characteristic = [&values](const std::string& key, int fallback) {
    return values.number(key, fallback, 1, kGreatestCharacteristic);
  };
  model.set_weapon_skill(characteristic("ws", model.weapon_skill()));
  model.set_strength(characteristic("s", model.strength()));
  model.set_toughness(characteristic("t", model.toughness()));
  model.set_wounds(characteristic("w", model.wounds()));
  model.set_initiative(characteristic("i", model.initiative()));
  model.set_attacks(characteristic("a", model.attacks()));
  model.set_save(values.die_score("save", model.save(), 0, 6));
  values.finish();
  return model;
}

// "stone-house", or "t=7,points=5".
pb::Structure read_structure(std::string_view option, const std::string& text) {
  KeyValueList values(option, text);
  pb::Structure structure = values.one_of(rules::stock_structures()).value_or(pb::Structure{});
  structure.set_toughness(
      values.number("t", structure.toughness(), 1, 2 * kGreatestCharacteristic));
  structure.set_damage_points(
      values.number("points", structure.damage_points(), 1, kMostDamagePoints));
  values.finish();
  if (structure.toughness() == 0 || structure.damage_points() == 0) {
    values.reject("name a kind, such as stone-house, or give both t and points");
  }
  return structure;
}

Command shot_command() {
  struct Arguments : rules::ShotQuestion {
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
            const double chance = shot_odds(*shot, standard_house_rules<rules::HouseRules>());
            print_answer("One shot", {{"wound", "wounds, and is not saved", chance}}, shot->json);
          }};
}

Command door_command() {
  struct Arguments : rules::DoorQuestion {
    std::string attacker_text;
    std::string defender_text;
    bool later_round = false;
    bool json = false;
  };
  const auto door = std::make_shared<Arguments>();
  const auto answer = [door] {
    door->attacker = read_model("--attacker", door->attacker_text);
    door->defender = read_model("--defender", door->defender_text);
    door->charging = !door->later_round && !door->won;
    const rules::RoundOdds odds = door_odds(*door, standard_house_rules<rules::HouseRules>());
    print_answer("One round across the opening",
                 {{"attacker_wins", "the attackers win", odds.attacker_wins},
                  {"draw", "a draw", odds.draw},
                  {"defender_wins", "the guards win", odds.defender_wins}},
                 door->json);
  };
  return {.name = "door",
          .summary = "A round of combat across a guarded opening",
          .parameters = {{.name = "--attacker",
                          .into = &door->attacker_text,
                          .help = "A stock profile, any of ws, s, t, w, i, a and save, or both",
                          .value = "MODEL",
                          .required = true},
                         {.name = "--defender",
                          .into = &door->defender_text,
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
  struct Arguments : rules::BatterQuestion {
    std::string structure_text;
    std::string damage = "1";
    bool json = false;
  };
  const auto batter = std::make_shared<Arguments>();
  const auto answer = [batter] {
    batter->structure = read_structure("--structure", batter->structure_text);
    batter->damage_die = batter->damage.back() - '0';
    const double chance = batter_odds(*batter, standard_house_rules<rules::HouseRules>());
    print_answer(
        fmt::format("{} on T{} with {}", counted(batter->hits, "hit", "hits"),
                    batter->structure.toughness(),
                    counted(batter->structure.damage_points(), "Damage point", "Damage points")),
        {{"destroyed", "it is destroyed", chance}}, batter->json);
  };
  return {.name = "batter",
          .summary = "So many hits on a building, door or gate",
          .parameters = {{.name = "--structure",
                          .into = &batter->structure_text,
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

}  // namespace

std::vector<Command> odds_commands() {
  return {shot_command(), door_command(), batter_command()};
}

}  // namespace garrison::cli::skirmish
