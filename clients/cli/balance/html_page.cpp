#include "clients/cli/balance/html_page.h"

#include <algorithm>
#include <cmath>

#include "clients/cli/balance/result_tables.h"
#include "clients/cli/balance/shares.h"
#include "server/report/page.h"
#include "server/report/svg_map.h"

namespace garrison::cli {
namespace {

using server::Markup;

Markup table_of(const ResultTable& table) {
  Markup html;
  html.add("<h3>{}</h3><table><tr>", table.title);
  for (const std::string& heading : table.headings) html.add("<th>{}</th>", heading);
  for (const std::vector<std::string>& row : table.rows) {
    html.add("</tr><tr>");
    for (const std::string& cell : row) html.add("<td>{}</td>", cell);
  }
  return html.add("</tr></table>");
}

// A bar on a scale of 0 to 100%, with a whisker for its confidence interval.
Markup share_bar(const std::string& label, Side side, std::uint32_t count, std::uint32_t of) {
  const double share = 100.0 * count / of;
  const Interval interval = confidence_interval(count, of);
  return Markup().add(
      R"(<div class="share {}"><span>{}</span><svg viewBox="0 0 100 10" preserveAspectRatio="none">)"
      R"(<rect width="{:.2f}" height="10"/><path d="M{:.2f} 2v6m0 -3H{:.2f}m0 -3v6"/></svg><b>{}</b></div>)",
      server::class_of(side), label, share, 100 * interval.low, 100 * interval.high,
      percentage(count, of));
}

Markup chart_of_wins(const std::vector<Run>& runs) {
  Markup html;
  for (const Run& run : runs) {
    const Layout& layout = run.game->layout();
    const pb::Balance& balance = run.balance;
    html.add("<h3>{}</h3>", label_of(run))
        .append(share_bar(layout.name(kRed), kRed, balance.red(), balance.games()))
        .append(share_bar("Drawn", pb::SIDE_UNSPECIFIED, balance.draws(), balance.games()))
        .append(share_bar(layout.name(kBlue), kBlue, balance.blue(), balance.games()));
  }
  return html;
}

Markup chart_of_assaults(const pb::Balance& balance) {
  Markup html;
  for (const pb::Balance::Assaults& row : balance.assaults()) {
    html.append(share_bar(row.kind(), pb::SIDE_UNSPECIFIED, row.succeeded(), row.made()));
  }
  return html;
}

std::uint32_t heaviest_losses(const std::vector<Run>& runs) {
  std::uint32_t heaviest = 1;
  for (const Run& run : runs) {
    for (const pb::Balance::Toll& toll : run.balance.tolls())
      heaviest = std::max({heaviest, toll.red(), toll.blue()});
  }
  return heaviest;
}

// A disc's area is in proportion to the losses, on one scale for every run.
Markup discs_of_losses(const pb::Balance& balance, std::uint32_t heaviest) {
  Markup svg;
  for (const pb::Balance::Toll& toll : balance.tolls()) {
    const BySide<std::uint32_t> losses{toll.red(), toll.blue()};
    const Side heavier = losses.red >= losses.blue ? kRed : kBlue;
    for (const Side side : {heavier, enemy_of(heavier)}) {
      if (losses[side] == 0) continue;
      svg.add(
          R"(<circle class="toll {}" cx="{}" cy="{}" r="{:.0f}"/>)", server::class_of(side),
          toll.centre().x(), -toll.centre().y(),
          0.8 * balance.toll_square() * std::sqrt(static_cast<double>(losses[side]) / heaviest));
    }
  }
  return svg;
}

}  // namespace

std::string balance_page(const std::vector<Run>& runs, const RunOptions& run_options) {
  const pb::Scenario& scenario = runs.front().game->layout().scenario();
  const std::string title = "The balance of " + scenario.title();
  Markup body = server::map_definitions(scenario);
  body.add(R"(<h1>{}</h1><p class="note">{} So do the whiskers.</p><h2>Wins</h2>)", title,
           summary_of(runs.front(), run_options))
      .append(chart_of_wins(runs));

  const std::uint32_t heaviest = heaviest_losses(runs);
  for (const Run& run : runs) {
    body.add(R"(<h2>Where the losses fell{}{}</h2><div class="turn">)",
             run.swept.name.empty() ? "" : ", ", label_of(run))
        .append(server::map_of(scenario, {}, discs_of_losses(run.balance, heaviest)))
        .add("<div>");
    if (!run.balance.assaults().empty())
      body.add("<h3>Assaults that succeeded</h3>").append(chart_of_assaults(run.balance));
    for (const ResultTable& table : details_of(run)) body.append(table_of(table));
    body.add("</div></div>");
  }
  return server::html_page(title, body);
}

}  // namespace garrison::cli
