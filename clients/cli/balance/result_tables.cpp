#include "clients/cli/balance/result_tables.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/json.h"
#include "base/text.h"
#include "clients/cli/balance/shares.h"
#include "clients/cli/console/json_output.h"
#include "clients/cli/registry/terminal_entries.h"

namespace garrison::cli {
namespace {

std::string share_with_interval(std::uint32_t count, std::uint32_t of) {
  const Interval interval = confidence_interval(count, of);
  return fmt::format("{} ({}–{})", percentage(count, of), share_text(100 * interval.low, 100, 0),
                     share_text(100 * interval.high, 100, 0));
}

std::string per_game(std::uint32_t count, const pb::Balance& balance) {
  return fmt::format("{:.2f}", static_cast<double>(count) / balance.games());
}

ResultTable losses_table(const Layout& layout, const pb::Balance& balance) {
  ResultTable table{"Losses", {"Unit", "Side", "Share lost", "Casualties a game"}};
  const bool counts_models = terminal_entry_for(layout).presentation.counts_models;
  for (const pb::Balance::UnitLosses& row : balance.units()) {
    const pb::Unit& unit = layout.unit(UnitId{row.unit()});
    table.rows.push_back({unit.name(), layout.name(unit.side()),
                          percentage(row.lost(), unit.models() * balance.games()),
                          per_game(counts_models ? row.lost() : row.casualties(), balance)});
  }
  return table;
}

ResultTable holdings_table(const Layout& layout, const pb::Balance& balance) {
  ResultTable table{"Sections",
                    {"Section", "Changes of hands a game", "Ends with " + layout.name(kRed),
                     "Ends with " + layout.name(kBlue)}};
  for (const pb::Balance::SectionHolding& row : balance.sections()) {
    table.rows.push_back({layout.name(SectionId{row.section()}),
                          per_game(row.changed_hands(), balance),
                          percentage(row.red_at_end(), balance.games()),
                          percentage(row.blue_at_end(), balance.games())});
  }
  return table;
}

ResultTable assaults_table(const pb::Balance& balance) {
  ResultTable table{"Assaults", {"Kind", "Made", "Succeeded"}};
  for (const pb::Balance::Assaults& row : balance.assaults()) {
    table.rows.push_back(
        {row.kind(), std::to_string(row.made()), share_with_interval(row.succeeded(), row.made())});
  }
  return table;
}

std::string interval_json(std::uint32_t count, std::uint32_t of) {
  const Interval interval = confidence_interval(count, of);
  return fmt::format("[{},{}]", share_text(interval.low, 1, 4), share_text(interval.high, 1, 4));
}

}  // namespace

std::string summary_of(const Run& run, const RunOptions& run_options) {
  const Layout& layout = run.game->layout();
  return fmt::format(
      "{} of {}: {} as {}, {} as {}, seed {}. Brackets hold 95% confidence intervals.",
      counted(run_options.games, "game", "games"), layout.scenario().title(), run_options.bots.red,
      layout.name(kRed), run_options.bots.blue, layout.name(kBlue), run_options.seed);
}

std::string label_of(const Run& run) {
  return run.swept.name.empty() ? "" : fmt::format("{} = {}", run.swept.name, run.swept.value);
}

ResultTable wins_of(const std::vector<Run>& runs) {
  const Layout& layout = runs.front().game->layout();
  const bool sweeping = !runs.front().swept.name.empty();
  ResultTable table{"Wins", {layout.name(kRed), "Drawn", layout.name(kBlue)}};
  if (sweeping) table.headings.insert(table.headings.begin(), runs.front().swept.name);
  for (const Run& run : runs) {
    std::vector<std::string>& row = table.rows.emplace_back();
    if (sweeping) row.push_back(run.swept.value);
    for (const std::uint32_t count : {run.balance.red(), run.balance.draws(), run.balance.blue()}) {
      row.push_back(share_with_interval(count, run.balance.games()));
    }
  }
  return table;
}

std::vector<ResultTable> details_of(const Run& run) {
  std::vector<ResultTable> tables{assaults_table(run.balance),
                                  holdings_table(run.game->layout(), run.balance),
                                  losses_table(run.game->layout(), run.balance)};
  std::erase_if(tables, [](const ResultTable& table) { return table.rows.empty(); });
  return tables;
}

std::string to_json(const Run& run, const RunOptions& run_options) {
  const Layout& layout = run.game->layout();
  const pb::Balance& balance = run.balance;
  const std::string swept =
      run.swept.name.empty()
          ? ""
          : fmt::format(R"(,"sweep":{{"name":{},"value":{}}})", json_string(run.swept.name),
                        json_string(run.swept.value));
  const std::string units = json_list(balance.units(), [&](const pb::Balance::UnitLosses& row) {
    const pb::Unit& unit = layout.unit(UnitId{row.unit()});
    return fmt::format(R"({{"name":{},"side":"{}","lost":{},"casualties":{}}})",
                       json_string(unit.name()), name_of(role_of(unit.side())), row.lost(),
                       row.casualties());
  });
  const std::string sections =
      json_list(balance.sections(), [&](const pb::Balance::SectionHolding& row) {
        return fmt::format(R"({{"name":{},"changed_hands":{},"red_at_end":{},"blue_at_end":{}}})",
                           json_string(layout.name(SectionId{row.section()})), row.changed_hands(),
                           row.red_at_end(), row.blue_at_end());
      });
  const std::string assaults = json_list(balance.assaults(), [](const pb::Balance::Assaults& row) {
    return fmt::format(R"({{"kind":{},"made":{},"succeeded":{}}})", json_string(row.kind()),
                       row.made(), row.succeeded());
  });
  return fmt::format(
      R"({{"games":{},"red":{},"blue":{},"draws":{},"seed":{}{},)"
      R"("intervals":{{"red":{},"blue":{},"draws":{}}},"units":{},"sections":{},"assaults":{}}})",
      balance.games(), balance.red(), balance.blue(), balance.draws(), run_options.seed, swept,
      interval_json(balance.red(), balance.games()), interval_json(balance.blue(), balance.games()),
      interval_json(balance.draws(), balance.games()), units, sections, assaults);
}

}  // namespace garrison::cli
