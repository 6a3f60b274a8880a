#include <fmt/format.h>

#include <memory>

#include "clients/cli/commands/commands.h"
#include "clients/cli/commands/scenario_file.h"
#include "clients/cli/connection/connection.h"
#include "clients/cli/display/map.h"
#include "clients/cli/display/output.h"
#include "clients/cli/display/sheets.h"
#include "clients/cli/display/story.h"
#include "clients/cli/files.h"
#include "proto/limits.h"
#include "rules/game.h"
#include "rules/scenario/reader.h"
#include "rules/scenario/stock.h"
#include "rules/table/text.h"

namespace garrison::cli {
namespace {

struct ScenarioArguments {
  std::string scenario;
  bool json = false;
};

std::string stock_names() {
  std::vector<std::string> names;
  for (const StockScenario& stock : stock_scenarios()) names.emplace_back(stock.name);
  return listed(names);
}

void list_stock(bool json) {
  std::vector<Row> rows;
  for (const StockScenario& stock : stock_scenarios()) {
    const pb::Scenario scenario = read_scenario(stock.file).value();
    if (json) {
      print_json(fmt::format(R"({{"name":{},"title":{},"rules":{},"turns":{},"description":{}}})",
                             json_string(stock.name), json_string(scenario.title()),
                             json_string(scenario.rules()), scenario.turns(),
                             json_string(scenario.description())));
    }
    rows.push_back({Line().add(stock.name, Ink::kTyped), scenario.rules(), scenario.description()});
  }
  const Output out;
  if (!json) out.print(in_columns(rows, out.table_columns()));
}

void show_stock(const ScenarioArguments& arguments) {
  const std::optional<StockScenario> stock = stock_scenario(arguments.scenario);
  if (!stock) {
    throw BadInput(fmt::format("there is no stock scenario '{}'; they are {}", arguments.scenario,
                               stock_names()));
  }
  if (arguments.json) {
    print_json(fmt::format(R"({{"name":{},"file":{}}})", json_string(stock->name),
                           json_string(stock->file)));
  } else {
    Output().write(stock->file);
  }
}

Line orders_for(const Table& table, Side side) {
  const pb::Army& army = table.army(side);
  std::vector<std::string> places;
  if (!army.zones().empty()) places.push_back(army.zones_size() == 1 ? "its zone" : "its zones");
  for (const std::uint32_t section : army.sections())
    places.push_back(table.name(SectionId{section}));
  Line line(army.name(), ink_of(side));
  line.add(fmt::format(": goes {}, home edge {}, deploys in {}",
                       table.scenario().first() == side ? "first" : "second",
                       compass_point(bearing_of(army.home())), listed(places, "or")));
  if (army.has_exit()) line.add(fmt::format("; {} for each unit that exits", army.exit().points()));
  return line;
}

Text what_was_understood(const pb::Scenario& scenario, Size screen) {
  const std::shared_ptr<const Game> game = or_fail(Game::load(scenario));
  const View view = game->view(game->opening(), pb::ROLE_UMPIRE);
  Text text = introduction(scenario);
  for (const Text& part :
       {draw_map(view, {screen.columns, std::max(screen.rows - 4, 32)}),
        section_sheet(view.table(), screen.columns), roster_sheet(view, screen.columns),
        profile_sheet(view.table(), screen.columns),
        Text{orders_for(view.table(), kRed), orders_for(view.table(), kBlue)},
        house_rules(scenario)}) {
    if (!part.empty()) text.emplace_back();
    append(text, part);
  }
  append(text, briefings(view));
  return text;
}

void check_scenario(const ScenarioArguments& arguments) {
  const auto scenario = read_scenario(scenario_file(arguments.scenario));
  if (arguments.json) {
    pb::ScenarioChecked checked;
    if (scenario) *checked.mutable_scenario() = *scenario;
    if (!scenario)
      checked.mutable_problems()->Add(scenario.error().begin(), scenario.error().end());
    print_json(to_json(checked));
  }
  if (!scenario) {
    std::string message = arguments.scenario + " cannot be played";
    for (const pb::ScenarioProblem& problem : scenario.error()) {
      const std::string line = problem.line() == 0 ? "" : fmt::format(":{}", problem.line());
      message += fmt::format("\n{}{}: {}", arguments.scenario, line, problem.text());
    }
    throw BadInput(message);
  }
  if (arguments.json) return;
  const Output out;
  out.print(what_was_understood(*scenario, out.size()));
  out.print({"", {arguments.scenario + " can be played.", Ink::kBold}});
}

}  // namespace

bool names_a_file(const std::string& argument) {
  return !stock_scenario(argument);
}

std::string scenario_file(const std::string& argument) {
  if (const std::optional<StockScenario> stock = stock_scenario(argument))
    return std::string(stock->file);
  std::error_code unreadable;
  if (!std::filesystem::exists(argument, unreadable) && !unreadable) {
    throw BadInput(fmt::format("'{}' is neither a file nor a stock scenario; those are {}",
                               argument, stock_names()));
  }
  return read_file(argument, limits::kScenarioBytes);
}

Command scenarios_command() {
  const auto arguments = std::make_shared<ScenarioArguments>();
  return {.name = "scenarios",
          .summary = "List the stock scenarios, or print one's file",
          .parameters = {{.name = "NAME", .into = &arguments->scenario, .help = "The one to print"},
                         json_flag(&arguments->json)},
          .run =
              [arguments] {
                if (arguments->scenario.empty()) {
                  list_stock(arguments->json);
                } else {
                  show_stock(*arguments);
                }
              },
          .examples = "To start your own from one:\n  garrison scenarios crossroads > mine.toml"};
}

Command check_command() {
  const auto arguments = std::make_shared<ScenarioArguments>();
  return {.name = "check",
          .summary = "Check a scenario, and show what was understood",
          .parameters = {{.name = "FILE",
                          .into = &arguments->scenario,
                          .help = "A TOML file, or a stock name",
                          .required = true},
                         json_flag(&arguments->json)},
          .run = [arguments] { check_scenario(*arguments); }};
}

}  // namespace garrison::cli
