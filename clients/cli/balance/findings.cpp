#include "clients/cli/balance/findings.h"

#include <fmt/format.h>

#include "clients/cli/display/output.h"
#include "rules/table/text.h"

namespace garrison::cli {
namespace {

std::string percentage(std::uint32_t count, std::uint32_t of) {
  return fmt::format("{:.0f}%", 100.0 * count / of);
}

std::string share_with_interval(std::uint32_t count, std::uint32_t of) {
  const Interval interval = confidence_interval(count, of);
  return fmt::format("{} ({:.0f}–{:.0f})", percentage(count, of), 100 * interval.low,
                     100 * interval.high);
}

std::string per_game(std::uint32_t count, const pb::Balance& balance) {
  return fmt::format("{:.2f}", static_cast<double>(count) / balance.games());
}

Finding losses_of(const Table& table, const pb::Balance& balance) {
  Finding finding{"Losses", {"Unit", "Side", "Share lost", "Casualties a game"}};
  for (const pb::Balance::UnitLosses& row : balance.units()) {
    const pb::Unit& unit = table.unit(UnitId{row.unit()});
    // A brigade takes casualties and is lost whole; any other unit's casualties are its models.
    finding.rows.push_back({unit.name(), table.name(unit.side()),
                            percentage(row.lost(), unit.models() * balance.games()),
                            per_game(unit.has_brigade() ? row.casualties() : row.lost(), balance)});
  }
  return finding;
}

Finding sections_of(const Table& table, const pb::Balance& balance) {
  Finding finding{"Sections",
                  {"Section", "Changes of hands a game", "Ends with " + table.name(kRed),
                   "Ends with " + table.name(kBlue)}};
  for (const pb::Balance::SectionHolding& row : balance.sections()) {
    finding.rows.push_back({table.name(SectionId{row.section()}),
                            per_game(row.changed_hands(), balance),
                            percentage(row.red_at_end(), balance.games()),
                            percentage(row.blue_at_end(), balance.games())});
  }
  return finding;
}

Finding assaults_of(const pb::Balance& balance) {
  Finding finding{"Assaults", {"Kind", "Made", "Succeeded"}};
  for (const pb::Balance::Assaults& row : balance.assaults()) {
    finding.rows.push_back(
        {row.kind(), std::to_string(row.made()), share_with_interval(row.succeeded(), row.made())});
  }
  return finding;
}

std::string interval_json(std::uint32_t count, std::uint32_t of) {
  const Interval interval = confidence_interval(count, of);
  return fmt::format("[{:.4f},{:.4f}]", interval.low, interval.high);
}

template <typename Rows, typename Write>
std::string json_list(const Rows& rows, Write write) {
  std::vector<std::string> objects;
  objects.reserve(rows.size());
  for (const auto& row : rows) objects.push_back(write(row));
  return fmt::format("[{}]", fmt::join(objects, ","));
}

}  // namespace

std::string summary_of(const Run& run, const Trial& trial) {
  const Table& table = run.game->table();
  return fmt::format(
      "{} of {}: {} as {}, {} as {}, seed {}. Brackets hold 95% confidence intervals.",
      counted(trial.games, "game", "games"), table.scenario().title(), trial.bots.red,
      table.name(kRed), trial.bots.blue, table.name(kBlue), trial.seed);
}

std::string label_of(const Run& run) {
  return run.swept.name.empty() ? "" : fmt::format("{} = {}", run.swept.name, run.swept.value);
}

Finding results_of(const std::vector<Run>& runs) {
  const Table& table = runs.front().game->table();
  const bool sweeping = !runs.front().swept.name.empty();
  Finding finding{"Wins", {table.name(kRed), "Drawn", table.name(kBlue)}};
  if (sweeping) finding.headings.insert(finding.headings.begin(), runs.front().swept.name);
  for (const Run& run : runs) {
    std::vector<std::string>& row = finding.rows.emplace_back();
    if (sweeping) row.push_back(run.swept.value);
    for (const std::uint32_t count : {run.balance.red(), run.balance.draws(), run.balance.blue()}) {
      row.push_back(share_with_interval(count, run.balance.games()));
    }
  }
  return finding;
}

std::vector<Finding> details_of(const Run& run) {
  std::vector<Finding> findings{assaults_of(run.balance),
                                sections_of(run.game->table(), run.balance),
                                losses_of(run.game->table(), run.balance)};
  std::erase_if(findings, [](const Finding& finding) { return finding.rows.empty(); });
  return findings;
}

std::string to_json(const Run& run, const Trial& trial) {
  const Table& table = run.game->table();
  const pb::Balance& balance = run.balance;
  const std::string swept =
      run.swept.name.empty()
          ? ""
          : fmt::format(R"(,"sweep":{{"name":{},"value":{}}})", json_string(run.swept.name),
                        json_string(run.swept.value));
  const std::string units = json_list(balance.units(), [&](const pb::Balance::UnitLosses& row) {
    const pb::Unit& unit = table.unit(UnitId{row.unit()});
    return fmt::format(R"({{"name":{},"side":"{}","lost":{},"casualties":{}}})",
                       json_string(unit.name()), name_of(role_of(unit.side())), row.lost(),
                       row.casualties());
  });
  const std::string sections =
      json_list(balance.sections(), [&](const pb::Balance::SectionHolding& row) {
        return fmt::format(R"({{"name":{},"changed_hands":{},"red_at_end":{},"blue_at_end":{}}})",
                           json_string(table.name(SectionId{row.section()})), row.changed_hands(),
                           row.red_at_end(), row.blue_at_end());
      });
  const std::string assaults = json_list(balance.assaults(), [](const pb::Balance::Assaults& row) {
    return fmt::format(R"({{"kind":{},"made":{},"succeeded":{}}})", json_string(row.kind()),
                       row.made(), row.succeeded());
  });
  return fmt::format(
      R"({{"games":{},"red":{},"blue":{},"draws":{},"seed":{}{},)"
      R"("intervals":{{"red":{},"blue":{},"draws":{}}},"units":{},"sections":{},"assaults":{}}})",
      balance.games(), balance.red(), balance.blue(), balance.draws(), trial.seed, swept,
      interval_json(balance.red(), balance.games()), interval_json(balance.blue(), balance.games()),
      interval_json(balance.draws(), balance.games()), units, sections, assaults);
}

}  // namespace garrison::cli
