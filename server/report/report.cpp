#include "server/report/report.h"

#include <fmt/chrono.h>

#include <algorithm>

#include "rules/table/text.h"
#include "server/crypto.h"
#include "server/report/atlas.h"
#include "server/report/page.h"

namespace garrison::server {
namespace {

const pb::Army& army_in(const Chronicle& chronicle, Side side) {
  return side == kRed ? chronicle.scenario.red() : chronicle.scenario.blue();
}

void add_side(Markup& page, const Chronicle& chronicle, Side side) {
  page.add(R"(<div class="{}"><h3>{})", class_of(side), army_in(chronicle, side).name());
  for (const pb::Seat& seat : chronicle.match.seats()) {
    if (seat.role() == role_of(side) && !seat.name().empty())
      page.add(", played by {}", seat.name());
  }
  const pb::Outcome& outcome = chronicle.end().status().outcome();
  const pb::Score& score = side == kRed ? outcome.red() : outcome.blue();
  page.add("</h3><p><b>{}</b>", counted(score.total(), "point", "points"));
  if (!score.modifiers().empty()) page.add(": {}", to_text(score));
  page.add(R"(</p><p class="prose note">{}</p></div>)",
           chronicle.end().get_or_blank<pb::Briefing>(side).text());
}

void add_opening(Markup& page, const Chronicle& chronicle) {
  const pb::Scenario& scenario = chronicle.scenario;
  page.add(R"(<h1>{}</h1><p class="note">{} rules, {} by {}, begun {}</p>)", scenario.title(),
           scenario.rules(), to_text(Length{scenario.width()}), to_text(Length{scenario.depth()}),
           fmt::format("{:%Y-%m-%d}", fmt::gmtime(chronicle.match.created_ms() / 1000)));
  page.add(R"(<p class="result">{}</p><p class="prose">{}</p><div class="pair">)",
           chronicle.end().status().outcome().text(), scenario.description());
  for (const Side side : kSides) add_side(page, chronicle, side);
  page.add(
      R"(</div><p class="note">Each map shows the table at the end of its turn, hidden troops included. )"
      "Lines are marches, broken lines are retreats, rings are combats, and ! marks troops who are "
      "running.</p>\n");
}

void add_chapter(Markup& page, const Chronicle& chronicle, const Chronicle::Chapter& chapter) {
  page.add(R"(<h2>{}</h2><div class="turn">)",
           chapter.turn == 0 ? "Deployment" : fmt::format("Turn {}", chapter.turn));
  page.append(map_of(chronicle.scenario, chapter)).add("<div>");
  // A phase is given its heading only if something happened in it.
  const pb::Event* phase = nullptr;
  for (const pb::Event& event : chapter.events) {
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

std::string fate_of(const Chronicle& chronicle, const pb::Unit& unit) {
  std::vector<std::string> places;
  for (const pb::Part& part : chronicle.end().parts()) {
    if (part.unit() != unit.id()) continue;
    const std::string place =
        part.section() != 0 ? "in " + with_id(chronicle.scenario.sections(), part.section()).name()
                            : std::string(is_running(part) ? "running" : "in the open");
    if (std::ranges::count(places, place) == 0) places.push_back(place);
  }
  const pb::Losses& losses = chronicle.end().losses(UnitId{unit.id()});
  if (losses.exited() > 0) places.emplace_back("gone by the exit");
  if (places.empty()) return losses.lost() > 0 ? "lost" : "never deployed";
  return listed(places);
}

void add_losses(Markup& page, const Chronicle& chronicle, Side side) {
  page.add(
      R"(<table class="{}"><tr><th colspan="2"><b>{}</b></th><th>Losses</th><th>At the end</th></tr>)",
      class_of(side), army_in(chronicle, side).name());
  for (const pb::Unit& unit : chronicle.scenario.units()) {
    if (unit.side() != side) continue;
    const pb::Losses& losses = chronicle.end().losses(UnitId{unit.id()});
    page.add("<tr><td><b>{}</b></td><td>{}</td><td>{}</td><td>{}</td></tr>\n",
             counter_of(chronicle.scenario, unit), unit.name(),
             unit.has_brigade()
                 ? counted(static_cast<int>(losses.casualties()), "casualty", "casualties")
                 : fmt::format("{} of {}", losses.lost(), unit.models()),
             fate_of(chronicle, unit));
  }
  page.add("</table>");
}

void add_dice(Markup& page, const Chronicle& chronicle, const DiceTally& tally) {
  constexpr double kLongestBarEm = 12;
  page.add(
      R"(<div class="{}"><h3>{}: {} × D{}</h3><p>Average {:.2f}, against {:.2f} expected.</p><table>)",
      class_of(tally.side), army_in(chronicle, tally.side).name(), tally.count(),
      tally.faces.size(), tally.mean(), tally.expected_mean());
  const auto most = static_cast<double>(std::ranges::max(tally.faces));
  int face = 0;
  for (const std::uint64_t times : tally.faces) {
    page.add(R"(<tr><th>{}</th><td><span class="bar" style="width:{:.1f}em"></span>{}</td></tr>)",
             ++face, kLongestBarEm * static_cast<double>(times) / most, times);
  }
  page.add("</table></div>\n");
}

Markup body_of(const Chronicle& chronicle) {
  Markup page = map_definitions(chronicle.scenario);
  add_opening(page, chronicle);
  page.add(R"(<h2>Forces and losses</h2><div class="pair">)");
  for (const Side side : kSides) add_losses(page, chronicle, side);
  page.add("</div>\n");
  for (const Chronicle::Chapter& chapter : chronicle.chapters)
    add_chapter(page, chronicle, chapter);
  page.add(R"(<h2>The dice</h2><div class="pair">)");
  for (const DiceTally& tally : chronicle.dice) add_dice(page, chronicle, tally);
  if (chronicle.dice.empty()) page.add("<p>None were rolled.</p>");
  return page.add("</div><footer>Match {}, played with Garrison. Dice seed {}.</footer>\n",
                  chronicle.match.id(), to_hex(chronicle.match.seed()));
}

}  // namespace

std::string battle_report(std::span<const pb::Update> updates) {
  const Chronicle chronicle = chronicle_of(updates);
  return html_page(chronicle.scenario.title() + ": battle report", body_of(chronicle));
}

}  // namespace garrison::server
