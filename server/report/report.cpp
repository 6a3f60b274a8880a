#include "server/report/report.h"

#include <fmt/chrono.h>

#include "base/crypto.h"
#include "rules/table/geometry/geometry_text.h"
#include "server/report/chapters/chances.h"
#include "server/report/chapters/forces.h"
#include "server/report/chapters/full_log.h"
#include "server/report/chapters/luck.h"
#include "server/report/chapters/result.h"
#include "server/report/chapters/turns.h"
#include "server/report/document/html.h"

namespace garrison::server {
namespace {

Text byline_of(const TurnHistory& history) {
  const pb::Scenario& scenario = history.scenario;
  const std::tm day = fmt::gmtime(history.match.created_ms() / 1000);
  return phrase(
      "{} against {}. {}",
      {Text(army_and_player(history, kRed), Text::Style::kPlain, kRed),
       Text(army_and_player(history, kBlue), Text::Style::kPlain, kBlue),
       fmt::format("Fought under the {} rules on a table {} by {}, and begun on {} {:%B %Y}.",
                   scenario.rules(), to_text(Length{scenario.width()}),
                   to_text(Length{scenario.depth()}), day.tm_mday, day)});
}

std::string provenance_of(const TurnHistory& history) {
  const pb::MatchInfo& match = history.match;
  std::string text = fmt::format("Match {}, played with Garrison.", match.id());
  if (!match.forked_from().empty())
    text += fmt::format(" It began from a position in match {}.", match.forked_from());
  if (history.has_void_play) text += " Play that was undone or taken back is left out.";
  text += fmt::format(" Dice seed {}.", to_hex(match.seed()));
  for (const pb::FreshDice& fresh : match.fresh_dice())
    text += fmt::format(" After a backup was restored, {}.", to_hex(fresh.seed()));
  return text;
}

Document report_of(std::span<const pb::Update> updates, const ReviewInReport& review) {
  using enum Paragraph::Tone;
  const TurnHistory history = turn_history_of(updates);
  Document report{.title = history.scenario.title()};
  report.add(Paragraph{byline_of(history), kNote})
      .add(Quotation{history.scenario.description()})
      .add(Paragraph{Text(verdict_of(history), Text::Style::kStrong), kLead})
      .add(Paragraph{battle_in_short(history)})
      .add(Contents{})
      .add(forces_chapter(history));
  for (Group& chapter : turn_chapters(history)) report.add(std::move(chapter));
  if (review) report.add(chances_chapter(history, *review));
  for (const auto chapter : {fog_chapter, losses_chapter, score_chapter, luck_chapter, log_chapter})
    report.add(chapter(history));
  report.add(Paragraph{provenance_of(history), kNote});
  return report;
}

}  // namespace

std::string battle_report(std::span<const pb::Update> updates, const ReviewInReport& review) {
  return as_html(report_of(updates, review));
}

MarkdownFiles battle_report_in_markdown(std::span<const pb::Update> updates,
                                        std::string_view picture_folder,
                                        const ReviewInReport& review) {
  return as_markdown(report_of(updates, review), picture_folder);
}

std::string battle_report_for_saving(std::span<const pb::Update> updates,
                                     const ReviewInReport& review) {
  const Document report = report_of(updates, review);
  return as_html(report) +
         Markup().add("<!--markdown\n{}-->\n", as_markdown(report, "pictures").text).html();
}

}  // namespace garrison::server
