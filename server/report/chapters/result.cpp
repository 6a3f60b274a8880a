#include "server/report/chapters/result.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "rules/table/state/position.h"
#include "server/report/chapters/luck.h"
#include "server/report/maps/holders_chart.h"
#include "server/report/story/kept_secrets.h"
#include "server/report/story/names.h"
#include "server/report/story/passage.h"

namespace garrison::server {
namespace {

Text hardest_fighting(const TurnHistory& history) {
  std::map<SectionId, std::vector<std::uint32_t>> turns_fought;
  for (const TurnHistory::Turn& turn : history.turns) {
    for (const Incident* incident : turn.incidents()) {
      if (incident->deed.kind == Deed::Kind::kFighting &&
          incident->deed.section != SectionId::kNone)
        add_once(turns_fought[incident->deed.section], turn.number);
    }
  }
  const auto hardest = std::ranges::max_element(
      turns_fought, {}, [](const auto& fought) { return fought.second.size(); });
  if (hardest == turns_fought.end() || hardest->second.size() < 2) return {};
  std::vector<Text> turns;
  for (const std::uint32_t turn : hardest->second) turns.emplace_back(std::to_string(turn));
  return phrase("the longest struggle was for {}, in turns {}",
                {section_name(history, hardest->first), list_of(turns)});
}

Text prizes_held(const TurnHistory& history) {
  Text text;
  for (const Side side : kSides) {
    std::vector<SectionId> held;
    for (const pb::Section& section : history.scenario.sections()) {
      if (points_for(section, side) > 0 &&
          !troops_in(history.end(), id_of(section), side).empty() &&
          troops_in(history.end(), id_of(section), enemy_of(side)).empty()) {
        held.push_back(id_of(section));
      }
    }
    if (held.empty()) continue;
    text += phrase(text.empty() ? "At the end {} held {}" : "; {} held {}",
                   {army_text(history, side), sections_text(history, held)});
  }
  return text;
}

// From the last position, which allows for what an umpire has given back.
Text whole_cost(const TurnHistory& history) {
  BySide<Toll> tolls;
  for (const pb::Unit& unit : history.scenario.units()) {
    tolls[unit.side()].lost += history.end().losses(id_of(unit)).lost();
    tolls[unit.side()].casualties += history.end().losses(id_of(unit)).casualties();
  }
  return cost_text(history, "The day", tolls);
}

}  // namespace

std::string verdict_of(const TurnHistory& history) {
  const pb::Outcome& outcome = history.end().status().outcome();
  if (outcome.cause() != pb::Outcome::CAUSE_LAST_TURN) return outcome.text();
  const auto [fewer, more] = std::minmax({outcome.red().total(), outcome.blue().total()});
  if (outcome.winner() == pb::SIDE_UNSPECIFIED) return fmt::format("A draw, {} all", more);
  return fmt::format("Victory to {}, {} to {}", army_name(history, outcome.winner()), more, fewer);
}

Text battle_in_short(const TurnHistory& history) {
  Text text;
  for (const auto clause : {hardest_fighting, prizes_held, whole_cost, luck_in_short})
    add_sentence(text, clause(history));
  return text;
}

Group score_chapter(const TurnHistory& history) {
  const pb::Outcome& outcome = history.end().status().outcome();
  Group chapter{Group::Kind::kChapter, "The score"};
  chapter.add(Paragraph{outcome.text()});
  if (outcome.cause() == pb::Outcome::CAUSE_SET_ASIDE) return chapter;
  if (outcome.cause() != pb::Outcome::CAUSE_LAST_TURN &&
      outcome.cause() != pb::Outcome::CAUSE_NOTHING_LEFT)
    chapter.add(Paragraph{"The points did not decide it. This is how they stood."});
  Group columns{Group::Kind::kColumns};
  for (const Side side : kSides) {
    const pb::Score& score = side == kRed ? outcome.red() : outcome.blue();
    Table table{Table::Kind::kNumbers, {"For", "Points"}};
    for (const pb::Modifier& line : score.modifiers())
      table.rows.push_back({{line.reason()}, {std::to_string(line.value())}});
    table.rows.push_back({{Text("In all", Text::Style::kStrong)},
                          {Text(std::to_string(score.total()), Text::Style::kStrong)}});
    columns.add(Group{Group::Kind::kPart, history.army(side).name(), side, {table}});
  }
  return chapter.add(columns);
}

Group fog_chapter(const TurnHistory& history) {
  Group chapter{Group::Kind::kChapter, "With the fog lifted"};
  std::string caption =
      "Who held what at the end of each turn. A pale square is a garrison that the "
      "enemy had not found, and a dark grey one is rubble.";
  if (!history.scenario.ramparts().empty())
    caption += " A rampart has a stripe for each section, in order.";
  chapter.add(Picture{"holders", "Chart: who held each building, turn by turn", caption,
                      holders_chart(history)});
  Group secrets{Group::Kind::kPart, "Bluffs that were never called"};
  return chapter.add(secrets.add(secrets_kept_to_the_end(history)));
}

}  // namespace garrison::server
