// The reader is given any text. It must name a problem, or give a scenario that can be played.
#include <algorithm>
#include <cctype>
#include <cstdlib>

#include "rules/registry/bots.h"
#include "rules/registry/rule_sets.h"
#include "rules/scenario/reader.h"
#include "rules/scenario/stock.h"
#include "server/archive/field_ranges.h"
#include "tests/fuzz/support/checks.h"
#include "tests/fuzz/support/mutation.h"
#include "tests/fuzz/targets/targets.h"

namespace garrison::fuzz {
namespace {

// Both deployments and the first moves.
constexpr int kOrdersPlayed = 6;

std::vector<std::string> scenario_seeds() {
  std::vector<std::string> seeds;
  for (const StockScenario& stock : stock_scenarios()) seeds.emplace_back(stock.file);
  return seeds;
}

struct Stretch {
  std::size_t start = 0;
  std::size_t size = 0;
};

// The first run of such characters from a random place, whole; empty if there is none.
template <typename Belongs>
Stretch any_stretch(std::string_view text, Random& random, Belongs belongs) {
  std::size_t start = random.between(0, static_cast<int>(text.size()));
  while (start < text.size() && !belongs(text[start])) ++start;
  std::size_t end = start;
  while (start > 0 && belongs(text[start - 1])) --start;
  while (end < text.size() && belongs(text[end])) ++end;
  return {.start = start, .size = end - start};
}

std::string mutated_figure(const std::string& old, Random& random) {
  static constexpr std::array kOddities{"nan", "inf", "1e300", "0.001", "true", "[]", "{}", "''"};
  if (random.chance(10)) return random.pick(kOddities);
  const std::string whole =
      std::to_string(mutated_number(std::strtoll(old.c_str(), nullptr, 10), random));
  return random.chance(20) ? whole + "." + std::to_string(random.between(1, 99)) : whole;
}

// A line that sets one of the scenario's house rules, under the table for them.
std::string with_house_rule(std::string text, Random& random) {
  const auto scenario = read_scenario(text);
  if (!scenario) return text;
  const std::string heading = "\n[house_rules]\n";
  if (text.find(heading) == std::string::npos) text += heading;
  const pb::HouseRule& rule = random.pick(scenario->house_rules());
  return text.insert(text.find(heading) + heading.size(),
                     rule.name() + " = " + mutated_figure("1", random) + "\n");
}

std::string mutate_scenario(std::string_view input, Random& random) {
  const auto in_figure = [](unsigned char c) { return std::isdigit(c) != 0 || c == '.'; };
  const auto in_word = [](unsigned char c) { return std::isalpha(c) != 0 || c == '_' || c == '-'; };
  const auto in_line = [](char c) { return c != '\n'; };
  const std::string_view donor = random.chance(50) ? input : random.pick(stock_scenarios()).file;
  const auto borrowed = [&](auto belongs) {
    const Stretch stretch = any_stretch(donor, random, belongs);
    return std::string(donor.substr(stretch.start, stretch.size));
  };

  std::string text(input);
  const int lot = random.between(1, 10);
  if (lot <= 5) {
    const auto [start, size] = any_stretch(text, random, in_figure);
    return text.replace(start, size, mutated_figure(text.substr(start, size), random));
  }
  if (lot == 6) return with_house_rule(text, random);
  if (lot == 7) {
    const auto [start, size] = any_stretch(text, random, in_word);
    const std::string old = text.substr(start, size);
    return text.replace(start, size,
                        random.chance(70) ? borrowed(in_word) : mutated_text(old, random));
  }
  const auto [start, size] = any_stretch(text, random, in_line);
  return lot == 8 ? text.erase(start, size) : text.insert(start, borrowed(in_line) + "\n");
}

void play_a_little(const Game& game) {
  const std::unique_ptr<Bot> bot = make_bot("random", 1);
  SeededDice dice(1);
  State state = game.opening();
  for (int given = 0; given < kOrdersPlayed && !state.is_over(); ++given) {
    const Side side = state.status().awaited(0);
    const View view = game.view(state, role_of(side));
    const Result<Step> step = game.play(state, side, bot->choose(game, view), dice);
    demand(step.has_value(), step ? "" : "a bot's order is refused: " + step.error().text());
    state = step->state;
  }
  demand_sound(game, state);
}

Reach run_scenario(std::string_view input) {
  abort_on_protobuf_assertions();
  const auto scenario = read_scenario(input);
  if (!scenario) {
    demand(!scenario.error().empty(), "a file is refused for no reason");
    for (pb::ScenarioProblem problem : scenario.error()) {
      demand(problem.ParseFromString(problem.SerializeAsString()), "a problem cannot be sent");
    }
    return Reach::kRefused;
  }
  pb::Scenario stored;
  demand(stored.ParseFromString(scenario->SerializeAsString()), "it could not be loaded again");
  // Or the file of a match on it would be taken for a forgery.
  const server::FieldRanges ranges(stored);
  play_a_little(*load_game(stored).value());
  return Reach::kAccepted;
}

}  // namespace

Target scenario_target() {
  return {.seeds = scenario_seeds, .mutate = mutate_scenario, .run = run_scenario};
}

}  // namespace garrison::fuzz
