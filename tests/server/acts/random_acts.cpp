#include "tests/server/acts/random_acts.h"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>
#include <vector>

#include "tests/server/acts/previewed_ruling.h"

namespace garrison::server {

void RandomActs::meddle(HostedMatch& match) {
  const pb::Scenario& scenario = match.game().layout().scenario();
  const Side side = random_.pick(kSides);
  const std::string side_name = pb::Side_Name(side);
  const int section = random_.between(1, scenario.sections_size());
  const auto rule = [&](const std::string& kind, const std::string& fields) {
    attempt(match, pb::ROLE_UMPIRE, kind, fields);
  };
  if (is_whole_battle(scenario) && random_.chance(20)) return edit_command(match);
  if (is_siege(scenario) && random_.chance(30)) return edit_siege(match);
  const int lot = random_.between(1, 22);
  if (lot == 1) {
    rule("whisper", "line: 'psst' to: " + side_name);
  } else if (lot == 2) {
    rule("reveal", fmt::format("section: {} to: {}", section, side_name));
  } else if (lot == 3) {
    const char* structure = random_.chance(70) ? "section" : "opening";
    rule("correct_damage",
         fmt::format("{}: {} points_lost: {}", structure, section, random_.between(0, 10)));
  } else if (lot == 4) {
    rule("end_phase_for", "side: " + pb::Side_Name(match.awaited()));
  } else if (lot == 5) {
    rule("rewind", fmt::format("to_seq: {}", a_little_earlier(match.client(pb::ROLE_UMPIRE))));
  } else if (lot == 6) {
    take_back(match, side);
  } else if (lot <= 9) {
    attempt(match, role_of(match.awaited()), "undo", "");
  } else if (lot <= 12) {
    rule("roll_dice", fmt::format("count: 2 sides: 6 shown_to: {}", random_.between(1, 4)));
    rule("award_points", fmt::format("side: {} points: {}", side_name, random_.between(-3, 3)));
    rule("add_turns", fmt::format("turns: {}", random_.between(-1, 1)));
  } else if (lot <= 15) {
    bring_back(match);
  } else {
    edit_part(match);
  }
}

void RandomActs::play(HostedMatch& match, int orders) {
  for (int given = 0; given < orders && !match.is_over(); ++given) {
    match.play(1);
    if (!match.is_over() && random_.chance(50)) meddle(match);
  }
}

void RandomActs::attempt(HostedMatch& match, Role role, const std::string& kind,
                         const std::string& fields) {
  const std::string text = fmt::format("{} {{ {} }}", kind, fields);
  const pb::ServerMessage answer = role == pb::ROLE_UMPIRE
                                       ? rule_as_previewed(match, "reason: 'fate' " + text)
                                       : match.act(role, text);
  if (answer.refusal().code() == pb::Refusal::CODE_UNAVAILABLE) {
    throw std::runtime_error("the match was set aside by " + text);
  }
  if (answer.has_accepted()) ++tally_[kind];
}

void RandomActs::edit_part(HostedMatch& match) {
  const View truth = match.view(pb::ROLE_UMPIRE);
  std::vector<pb::Part> parts;
  for (const pb::Part& part : truth.parts()) parts.push_back(part);
  if (parts.empty()) return;
  const pb::Part& part = random_.pick(parts);
  const pb::Scenario& scenario = truth.layout().scenario();
  const int models = std::max(static_cast<int>(part.models()) + random_.between(-2, 2), 0);
  const int x = random_.between(0, scenario.width());
  const int y = random_.between(0, scenario.depth());
  const std::vector<std::pair<std::string, std::string>> edits{
      {"correct", fmt::format("models: {}", models)},
      {"correct", fmt::format("models: {} other_part: {}", models, random_.pick(parts).id())},
      {"correct", fmt::format("casualties: {}", random_.between(0, 5))},
      {"correct", fmt::format("morale: {}", random_.between(0, 5))},
      {"correct", fmt::format("fleeing: {}", random_.chance(50))},
      {"move_part", fmt::format("section: {}", random_.between(1, scenario.sections_size()))},
      {"move_part",
       fmt::format("at {{ x: {} y: {} }} facing: {}", x, y, random_.between(-400, 400))}};
  const auto& [kind, fields] = random_.pick(edits);
  attempt(match, pb::ROLE_UMPIRE, kind, fmt::format("part: {} {}", part.id(), fields));
}

void RandomActs::edit_command(HostedMatch& match) {
  const pb::Scenario& scenario = match.game().layout().scenario();
  const int unit = random_.between(1, scenario.units_size());
  const int command = random_.between(0, scenario.commands_size());
  const int x = random_.between(0, scenario.width());
  const int y = random_.between(0, scenario.depth());
  const int number = random_.between(0, 4);
  // Few units are still to come, so this is the next that is off the table, if any is.
  const View truth = match.view(pb::ROLE_UMPIRE);
  int absent = unit;
  while (absent < scenario.units_size() && truth.find<pb::Part>(part_id(UnitId(absent))) != nullptr)
    ++absent;
  const std::vector<std::pair<std::string, std::string>> edits{
      {"reschedule", fmt::format("unit: {} turn: {}", absent, number)},
      {"correct", fmt::format("part: {} formation: {}", raw(part_id(UnitId(unit))), number)},
      {"correct_command", fmt::format("command: {} points: {}", command, number)},
      {"correct_command", fmt::format("command: {} general_at {{ x: {} y: {} }}", command, x, y)}};
  const auto& [kind, fields] = random_.pick(edits);
  attempt(match, pb::ROLE_UMPIRE, kind, fields);
}

void RandomActs::edit_siege(HostedMatch& match) {
  std::vector<std::uint32_t> parts{0};
  for (const pb::Part& part : match.client(pb::ROLE_UMPIRE).state().parts())
    parts.push_back(part.id());
  const pb::Scenario& scenario = match.game().layout().scenario();
  const std::uint32_t part = random_.pick(parts);
  const int section = random_.between(1, scenario.sections_size());
  const int opening = random_.between(1, scenario.openings_size());
  const int number = random_.between(0, 3);
  const bool is_set = random_.chance(70);
  const std::vector<std::pair<std::string, std::string>> edits{
      {"correct", fmt::format("part: {} ladders: {}", part, number)},
      {"correct", fmt::format("part: {} wounds: {}", part, number)},
      {"correct", fmt::format("part: {} host: {}", part, random_.pick(parts))},
      {"correct", fmt::format("part: {} warded: false", part)},
      {"correct_damage", fmt::format("section: {} burning: {}", section, is_set)},
      {"correct_damage", fmt::format("opening: {} burning: {}", opening, is_set)},
      {"correct_damage", fmt::format("section: {} warded: false", section)},
      {"correct_damage", fmt::format("opening: {} ladder: {}", opening, is_set)}};
  const auto& [kind, fields] = random_.pick(edits);
  attempt(match, pb::ROLE_UMPIRE, kind, fields);
}

void RandomActs::bring_back(HostedMatch& match) {
  std::vector<pb::Losses> lost;
  for (const pb::Losses& losses : match.client(pb::ROLE_UMPIRE).state().all<pb::Losses>()) {
    if (losses.lost() > 0) lost.push_back(losses);
  }
  if (lost.empty()) return;
  const pb::Scenario& scenario = match.game().layout().scenario();
  const std::uint32_t unit = random_.pick(lost).unit();
  const int models = random_.between(0, 1);
  const int x = random_.between(0, scenario.width());
  const int y = random_.between(0, scenario.depth());
  const std::string place =
      random_.chance(50) ? fmt::format("at {{ x: {} y: {} }}", x, y)
                         : fmt::format("section: {}", random_.between(1, scenario.sections_size()));
  attempt(match, pb::ROLE_UMPIRE, "bring_back",
          fmt::format("unit: {} models: {} {}", unit, models, place));
}

void RandomActs::take_back(HostedMatch& match, Side side) {
  attempt(match, role_of(side), "ask_take_back",
          fmt::format("to_seq: {}", a_little_earlier(match.player(side))));
  if (random_.chance(20)) return;
  attempt(match, role_of(enemy_of(side)), "answer_take_back",
          fmt::format("agree: {}", random_.chance(70)));
}

std::uint32_t RandomActs::a_little_earlier(const Client& client) {
  return std::max(static_cast<int>(client.seq()) - random_.between(0, 6), 0);
}

}  // namespace garrison::server
