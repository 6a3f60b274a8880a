#include "server/report/report.h"

#include <fmt/chrono.h>

#include <algorithm>

#include "base/crypto.h"
#include "base/text.h"
#include "rules/table/dice/dice.h"
#include "rules/table/dice/odds.h"
#include "rules/table/geometry/geometry_text.h"
#include "server/report/page.h"
#include "server/report/svg_map.h"

namespace garrison::server {
namespace {

const pb::Army& army_in(const TurnHistory& history, Side side) {
  return side == kRed ? history.scenario.red() : history.scenario.blue();
}

void add_side(Markup& page, const TurnHistory& history, Side side) {
  page.add(R"(<div class="{}"><h3>{})", class_of(side), army_in(history, side).name());
  for (const pb::Seat& seat : history.match.seats()) {
    if (seat.role() == role_of(side) && !seat.name().empty())
      page.add(", played by {}", seat.name());
  }
  const pb::Outcome& outcome = history.end().status().outcome();
  const pb::Score& score = side == kRed ? outcome.red() : outcome.blue();
  page.add("</h3><p><b>{}</b>", counted(score.total(), "point", "points"));
  if (!score.modifiers().empty()) page.add(": {}", to_text(score));
  page.add(R"(</p><p class="prose note">{}</p></div>)",
           history.end().get_or_blank<pb::Briefing>(side).text());
}

void add_opening(Markup& page, const TurnHistory& history) {
  const pb::Scenario& scenario = history.scenario;
  page.add(R"(<h1>{}</h1><p class="note">{} rules, {} by {}, begun {}</p>)", scenario.title(),
           scenario.rules(), to_text(Length{scenario.width()}), to_text(Length{scenario.depth()}),
           fmt::format("{:%Y-%m-%d}", fmt::gmtime(history.match.created_ms() / 1000)));
  page.add(R"(<p class="result">{}</p><p class="prose">{}</p><div class="pair">)",
           history.end().status().outcome().text(), scenario.description());
  for (const Side side : kSides) add_side(page, history, side);
  page.add(
      R"(</div><p class="note">Each map shows the table at the end of its turn, hidden troops included. )"
      "Lines are marches, broken lines are retreats, rings are combats, and ! marks troops who are "
      "running.</p>\n");
}

void add_turn(Markup& page, const TurnHistory& history, const TurnHistory::Turn& turn) {
  page.add(R"(<h2>{}</h2><div class="turn">)",
           turn.number == 0 ? "Deployment" : fmt::format("Turn {}", turn.number));
  page.append(map_of(history.scenario, turn)).add("<div>");
  // A phase is given its heading only if something happened in it.
  const pb::Event* phase = nullptr;
  for (const pb::Event& event : turn.events) {
    if (event.has_phase_began()) phase = &event;
    if (event.has_phase_began() || event.text().empty()) continue;
    if (phase != nullptr)
      page.add(R"(<h3 class="{}">{}</h3>)", class_of(phase->side()), phase->text());
    phase = nullptr;
    page.add(R"(<p class="{}">{})",
             event.kind_case() == pb::Event::KIND_NOT_SET ? "act" : class_of(event.side()),
             event.text());
    if (event.secret_of() != kPublic)
      page.add(R"( <span class="note">(unseen by the enemy)</span>)");
    page.add("</p>\n");
  }
  page.add("</div></div>\n");
}

std::string fate_of(const TurnHistory& history, const pb::Unit& unit) {
  std::vector<std::string> places;
  for (const pb::Part& part : history.end().parts()) {
    if (part.unit() != unit.id()) continue;
    const std::string place =
        part.section() != 0
            ? "in " + with_id(history.scenario.sections(), part.section()).name()
            : std::string(report_terms(history.scenario).is_running(part) ? "running"
                                                                          : "in the open");
    if (std::ranges::count(places, place) == 0) places.push_back(place);
  }
  const pb::Losses& losses = history.end().losses(UnitId{unit.id()});
  if (losses.exited() > 0) places.emplace_back("gone by the exit");
  if (places.empty()) return losses.lost() > 0 ? "lost" : "never deployed";
  return listed(places);
}

void add_losses(Markup& page, const TurnHistory& history, Side side) {
  page.add(
      R"(<table class="{}"><tr><th colspan="2"><b>{}</b></th><th>Losses</th><th>At the end</th></tr>)",
      class_of(side), army_in(history, side).name());
  for (const pb::Unit& unit : history.scenario.units()) {
    if (unit.side() != side) continue;
    const pb::Losses& losses = history.end().losses(UnitId{unit.id()});
    page.add("<tr><td><b>{}</b></td><td>{}</td><td>{}</td><td>{}</td></tr>\n",
             counter_of(history.scenario, unit), unit.name(),
             report_terms(history.scenario).losses_text(unit, losses), fate_of(history, unit));
  }
  page.add("</table>");
}

void add_dice(Markup& page, const TurnHistory& history, const DiceTally& tally) {
  constexpr double kLongestBarEm = 12;
  page.add(
      R"(<div class="{}"><h3>{}: {} × D{}</h3><p>Average {:.2f}, against {:.2f} expected.</p><table>)",
      class_of(tally.side), army_in(history, tally.side).name(), tally.count(), tally.faces.size(),
      tally.mean(), tally.expected_mean());
  const auto most = static_cast<double>(std::ranges::max(tally.faces));
  int face = 0;
  for (const std::uint64_t times : tally.faces) {
    page.add(R"(<tr><th>{}</th><td><span class="bar" style="width:{:.1f}em"></span>{}</td></tr>)",
             ++face, kLongestBarEm * static_cast<double>(times) / most, times);
  }
  page.add("</table></div>\n");
}

Markup body_of(const TurnHistory& history) {
  Markup page = map_definitions(history.scenario);
  add_opening(page, history);
  page.add(R"(<h2>Forces and losses</h2><div class="pair">)");
  for (const Side side : kSides) add_losses(page, history, side);
  page.add("</div>\n");
  for (const TurnHistory::Turn& turn : history.turns) add_turn(page, history, turn);
  page.add(R"(<h2>The dice</h2><div class="pair">)");
  for (const DiceTally& tally : history.dice) add_dice(page, history, tally);
  if (history.dice.empty()) page.add("<p>None were rolled.</p>");
  page.add("</div><footer>Match {}, played with Garrison. Dice seed {}.", history.match.id(),
           to_hex(history.match.seed()));
  for (const pb::FreshDice& fresh : history.match.fresh_dice()) {
    page.add(" After a backup was restored, {}.", to_hex(fresh.seed()));
  }
  return page.add("</footer>\n");
}

}  // namespace

std::string battle_report(std::span<const pb::Update> updates) {
  const TurnHistory history = turn_history_of(updates);
  return html_page(history.scenario.title() + ": battle report", body_of(history));
}

}  // namespace garrison::server
