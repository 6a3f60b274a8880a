#include <fmt/format.h>

#include <memory>

#include "base/json.h"
#include "clients/cli/arguments/scenario_file.h"
#include "clients/cli/commands/commands.h"
#include "clients/cli/connection/connection.h"
#include "clients/cli/console/json_output.h"
#include "clients/cli/console/output.h"
#include "clients/cli/system/failure.h"
#include "rules/scenario/reader.h"
#include "rules/scenario/stock.h"

namespace garrison::cli {
namespace {

struct ScenarioArguments {
  std::string scenario;
  std::string server;
  bool json = false;
};

pb::ScenarioList scenarios_at(const std::string& server) {
  if (!server.empty()) {
    pb::ClientMessage request;
    request.mutable_list_scenarios();
    return connect_to(server)->require(request).scenarios();
  }
  pb::ScenarioList list;
  for (const StockScenario& stock : stock_scenarios()) {
    pb::ScenarioList::Stock& listed_one = *list.add_scenarios();
    listed_one.set_name(std::string(stock.name));
    *listed_one.mutable_scenario() = read_scenario(stock.file).value();
  }
  return list;
}

void list_stock(const pb::ScenarioList& list, bool json) {
  std::vector<Row> rows;
  for (const pb::ScenarioList::Stock& stock : list.scenarios()) {
    const pb::Scenario& scenario = stock.scenario();
    if (json) {
      print_json(fmt::format(R"({{"name":{},"title":{},"rules":{},"turns":{},"description":{}}})",
                             json_string(stock.name()), json_string(scenario.title()),
                             json_string(scenario.rules()), scenario.turns(),
                             json_string(scenario.description())));
    }
    rows.push_back(
        {Line().add(stock.name(), Style::kTyped), scenario.rules(), scenario.description()});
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

}  // namespace

Command scenarios_command() {
  const auto arguments = std::make_shared<ScenarioArguments>();
  return {.name = "scenarios",
          .summary = "List the stock scenarios, or print one's file",
          .parameters = {{.name = "NAME", .into = &arguments->scenario, .help = "The one to print"},
                         {.name = "--server",
                          .into = &arguments->server,
                          .help = "List that server's, the host's own among them",
                          .value = "URL",
                          .excludes = "NAME"},
                         json_flag(&arguments->json)},
          .run =
              [arguments] {
                if (arguments->scenario.empty()) {
                  list_stock(scenarios_at(arguments->server), arguments->json);
                } else {
                  show_stock(*arguments);
                }
              },
          .examples = "To start your own from one:\n  garrison scenarios crossroads > mine.toml"};
}

}  // namespace garrison::cli
