#include "server/report/story/fight_account.h"

#include <fmt/core.h>

#include <algorithm>

#include "rules/table/places/place_names.h"
#include "server/report/story/names.h"
#include "server/report/story/passage.h"

namespace garrison::server {
namespace {

Text dice_text(const pb::Roll& roll) {
  constexpr int kMostDiceShown = 24;
  Text text(roll.purpose().empty() ? "" : roll.purpose() + ' ', Text::Style::kQuiet);
  for (int die = 0; die < std::min(roll.faces_size(), kMostDiceShown); ++die)
    text += Text(std::to_string(roll.faces(die)), Text::Style::kDie, roll.side());
  if (roll.faces_size() > kMostDiceShown)
    text += fmt::format(" and {} more", roll.faces_size() - kMostDiceShown);
  return text;
}

Table table_of_dice(const TurnHistory& history, const Fight& fight) {
  std::vector<const pb::Event*> events;
  events.reserve(fight.incidents.size());
  for (const Incident* incident : fight.incidents) events.push_back(incident->event);
  Table table{Table::Kind::kFight, {"Who", "Odds", "Dice", "Result"}};
  for (const FightLine& line : history.terms->fight_lines(events)) {
    Cell dice;
    for (const pb::Roll& roll : line.rolls) {
      if (!roll.faces().empty()) dice.push_back(dice_text(roll));
    }
    table.rows.push_back(
        {{Text(line.who, Text::Style::kPlain, line.side), Text(line.terms, Text::Style::kQuiet)},
         {Text(line.odds)},
         dice,
         {Text(line.result, Text::Style::kStrong)}});
  }
  return table;
}

// The section, who was in it, and what the attackers knew if that was less.
Text garrison_met(const TurnHistory& history, const Belief& belief) {
  const std::string place = section_name(history, belief.section);
  const Text truth = troops_text(history, belief.truth);
  if (!belief.seen_held()) return phrase("{} on suspicion, and found {} inside", {place, truth});
  if (belief.error() != Belief::Error::kUnderrated || belief.sighting->units().empty())
    return phrase("{}, held by {}", {place, truth});
  return phrase("{}, which held {}. They knew only of {}",
                {place, truth, seen_text(history, *belief.sighting)});
}

Text opening_of(const TurnHistory& history, const Fight& fight) {
  std::vector<UnitId> attackers;
  std::vector<UnitId> targets;
  const Incident* first = nullptr;
  for (const Incident* incident : fight.incidents) {
    if (incident->deed.kind != Deed::Kind::kAttack) continue;
    if (first == nullptr) first = incident;
    add_once(attackers, incident->deed.unit);
    if (incident->deed.target != UnitId::kNone) add_once(targets, incident->deed.target);
  }
  if (first == nullptr) return {};
  return phrase("{} {} {}", {units_text(history, attackers), first->deed.words,
                             first->of_target ? garrison_met(history, *first->of_target)
                                              : units_text(history, targets)});
}

}  // namespace

bool is_uneventful(const TurnHistory& history, const Fight& fight) {
  Headline unused;
  return passage_of(history, fight.incidents, unused).empty() &&
         cost_text(history, "", toll_of(history, fight.incidents)).empty();
}

std::string place_of_fight(const TurnHistory& history, const Fight& fight) {
  return fight.section != SectionId::kNone ? "for " + section_name(history, fight.section)
                                           : name_place(history.scenario, fight.at).where();
}

Group fight_account(const TurnHistory& history, const Fight& fight, int number,
                    Headline& headline) {
  const std::string place = place_of_fight(history, fight);
  headline.offer("The fight " + place, Interest::kFight);

  const auto first_dice =
      std::ranges::find(fight.incidents, Deed::Kind::kFighting,
                        [](const Incident* incident) { return incident->deed.kind; });
  std::vector<const Incident*> approach(fight.incidents.begin(), first_dice);
  const bool begins = std::erase_if(approach, [](const Incident* incident) {
                        return incident->deed.kind == Deed::Kind::kAttack;
                      }) > 0;
  Text opening;
  add_sentence(opening, opening_of(history, fight));
  add_sentence(opening, passage_of(history, approach, headline));
  Text outcome = passage_of(history, {first_dice, fight.incidents.end()}, headline);
  add_sentence(outcome, cost_text(history, "It", toll_of(history, fight.incidents)));

  Group account{Group::Kind::kFight,
                fmt::format("{}. The fight {}{}", number, place, begins ? "" : " goes on")};
  account.add(Paragraph{opening}).add(table_of_dice(history, fight)).add(Paragraph{outcome});
  return account;
}

}  // namespace garrison::server
