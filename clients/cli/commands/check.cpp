#include <fmt/format.h>

#include <memory>

#include "base/text.h"
#include "clients/cli/arguments/scenario_file.h"
#include "clients/cli/commands/commands.h"
#include "clients/cli/console/json_output.h"
#include "clients/cli/console/output.h"
#include "clients/cli/display/match_setup.h"
#include "clients/cli/display/roster.h"
#include "clients/cli/display/section_tables.h"
#include "clients/cli/map/map.h"
#include "clients/cli/registry/terminal_entries.h"
#include "clients/cli/system/failure.h"
#include "rules/registry/rule_sets.h"
#include "rules/scenario/reader.h"
#include "rules/table/geometry/geometry_text.h"
#include "rules/table/state/deployment_places.h"
#include "server/report/history/stretches.h"

namespace garrison::cli {
namespace {

struct CheckArguments {
  std::string scenario;
  bool json = false;
};

Line army_summary(const Layout& layout, Side side) {
  const pb::Army& army = layout.army(side);
  std::vector<std::string> places;
  const std::size_t zones = zones_of(layout.scenario(), side).size();
  if (zones > 0) places.emplace_back(zones == 1 ? "its zone" : "its zones");
  std::vector<SectionId> sections;
  for (const std::uint32_t section : layout.deployment_sections(side))
    sections.push_back(SectionId{section});
  for (const auto& stretch : server::stretches_among(layout.scenario(), sections))
    places.push_back(server::stretch_name(layout.scenario(), stretch));
  for (const Compound& compound : compounds_of(layout.scenario(), side))
    places.push_back("the ground within " + compound.rampart->name());
  Line line(army.name(), style_of(side));
  line.add(fmt::format(": goes {}, home edge {}, {}",
                       layout.scenario().first() == side ? "first" : "second",
                       compass_point(bearing_of(army.home())),
                       places.empty() ? "deploys nothing" : "deploys in " + listed(places, "or")));
  if (army.has_exit()) line.add(fmt::format("; {} for each unit that exits", army.exit().points()));
  return line;
}

Text what_was_understood(const pb::Scenario& scenario, Size screen) {
  const std::shared_ptr<const Game> game = or_fail(load_game(scenario));
  const View view = game->view(game->opening(), pb::ROLE_UMPIRE);
  const Presentation& presentation = presentation_of(view);
  Text text = introduction(scenario);
  for (const Text& part :
       {draw_map(view, presentation, {screen.columns, std::max(screen.rows - 4, 32)}),
        section_table(view.layout(), presentation, screen.columns),
        roster_table(view, presentation, screen.columns),
        presentation.profile_table(view.layout(), screen.columns),
        Text{army_summary(view.layout(), kRed), army_summary(view.layout(), kBlue)},
        house_rules(scenario)}) {
    if (!part.empty()) text.emplace_back();
    append(text, part);
  }
  append(text, briefings(view));
  return text;
}

void check_scenario(const CheckArguments& arguments) {
  const pb::ScenarioChecked checked = check_scenario_file(scenario_file(arguments.scenario));
  if (arguments.json) print_json(to_json(checked));
  if (!checked.has_scenario()) {
    std::string message = arguments.scenario + " cannot be played";
    for (const pb::ScenarioProblem& problem : checked.problems()) {
      message += fmt::format("\n{}: {}", place_of(problem, arguments.scenario), problem.text());
    }
    throw BadInput(message);
  }
  if (arguments.json) return;
  const Output out;
  out.print(what_was_understood(checked.scenario(), out.size()));
  out.print({"", {arguments.scenario + " can be played.", Style::kBold}});
  print_warnings(checked, arguments.scenario);
}

}  // namespace

Command check_command() {
  const auto arguments = std::make_shared<CheckArguments>();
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
