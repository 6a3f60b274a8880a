#include "clients/cli/display/story.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "clients/cli/connection/knowledge.h"
#include "rules/table/text.h"

namespace garrison::cli {
namespace {

constexpr int kBarColumns = 20;

Line line_for(const pb::Event& event) {
  if (event.has_phase_began()) return Line("── ", Ink::kFaint).add(event.text(), Ink::kBold);
  if (event.has_ended()) return Line("══ ", Ink::kFaint).add(event.text(), Ink::kBold);
  Line line("• ", ink_of(event.side()));
  line.add(event.text());
  if (event.secret_of() != kPublic) line.add(" (secret)", ink_of(event.secret_of()));
  if (!event.rule().empty() && !event.rolls().empty()) line.add(" " + event.rule(), Ink::kFaint);
  return line;
}

// Each begins with a mark of its own, so that a line of chat cannot pass for an event.
Line line_for(const pb::Notice& notice) {
  if (notice.has_said()) return Line("» ", ink_of(notice.role())).add(notice.text(), Ink::kTyped);
  if (notice.has_act()) return {"§ " + notice.text(), Ink::kWarning};
  return {"· " + notice.text(), Ink::kFaint};
}

Line score_line(const pb::Score& score, const Line& label) {
  Line line = label;
  // A label with a colon has given the figures that matter already.
  if (score.label().find(':') == std::string::npos)
    line.add(": ").add(std::to_string(score.total()), Ink::kBold);
  if (!score.modifiers().empty()) line.add(" (" + to_text(score) + ")");
  return line;
}

Line holder_of(const pb::Seat& seat, const pb::Presence* presence) {
  if (!seat.claimed()) return {"the link is not yet claimed", Ink::kWarning};
  Line line(seat.name().empty() ? "claimed, with no name given" : "claimed by " + seat.name());
  if (presence != nullptr) {
    const bool here = std::ranges::count(presence->seats(), seat.role()) > 0;
    line.add(here ? ", connected" : ", away", Ink::kFaint);
  }
  return line;
}

std::string house_value(const pb::HouseRule& rule, int value) {
  return rule.is_length() ? to_text(Length{value}) : std::to_string(value);
}

}  // namespace

Text story_of(const pb::Update& update) {
  Text story;
  for (const pb::Notice& notice : update.notices()) story.push_back(line_for(notice));
  for (const pb::Event& event : update.events()) {
    if (!event.text().empty()) story.push_back(line_for(event));
  }
  return story;
}

std::optional<Point> scene_of(const pb::Update& update, std::optional<Point> before) {
  for (const pb::Event& event : update.events()) {
    if (event.has_at()) before = from_message(event.at());
  }
  return before;
}

Line status_line(const View& view) {
  const pb::Status& status = view.status();
  if (view.is_over()) return {status.outcome().text(), Ink::kBold};
  const std::string when = status.turn() == 0 ? "Deployment"
                                              : fmt::format("Turn {} of {}", status.turn(),
                                                            view.table().scenario().turns());
  const Side awaited = status.awaited_size() == 1 ? status.awaited(0) : kPublic;
  return Line(when + ": ", Ink::kBold).add(status.prompt(), ink_of(awaited));
}

Text score_sheet(const Table& table, const pb::Outcome& outcome) {
  return {score_line(outcome.red(), {table.name(kRed), Ink::kRed}),
          score_line(outcome.blue(), {table.name(kBlue), Ink::kBlue})};
}

Text introduction(const pb::Scenario& scenario) {
  Text text{
      Line(scenario.title(), Ink::kBold)
          .add(": ")
          .add(scenario.red().name() + " (red)", Ink::kRed)
          .add(" against ")
          .add(scenario.blue().name() + " (blue)", Ink::kBlue),
      {fmt::format("{} by {}, {}, {} rules", to_text(Length{scenario.width()}),
                   to_text(Length{scenario.depth()}),
                   counted(static_cast<int>(scenario.turns()), "turn", "turns"), scenario.rules()),
       Ink::kFaint}};
  append(text, paragraphs(scenario.description()));
  return text;
}

Text briefings(const View& view) {
  Text text;
  for (const pb::Briefing& briefing : view.all<pb::Briefing>()) {
    if (briefing.text().empty()) continue;
    append(text,
           {"", {"Briefing for " + view.table().name(briefing.side()), ink_of(briefing.side())}});
    append(text, indented(paragraphs(briefing.text())));
  }
  return text;
}

Text seating(const Table& table, const pb::MatchInfo& match, const pb::Presence* presence) {
  Text text;
  for (const Role role : {pb::ROLE_RED, pb::ROLE_BLUE, pb::ROLE_UMPIRE}) {
    const pb::Seat* seat = seat_of(match, role);
    Line& line = text.emplace_back(fmt::format("{:<10}", name_of(role)), ink_of(role));
    if (seat == nullptr) {
      line.add("none; no link shows both sides' secrets");
      continue;
    }
    line.append(holder_of(*seat, presence));
    if (role == pb::ROLE_UMPIRE) line.add("; its holder sees both sides' secrets");
  }
  if (presence != nullptr && presence->spectators() > 0) {
    text.emplace_back(fmt::format("watching  {}", presence->spectators()));
  }
  Line& scenario = text.emplace_back("scenario  ");
  if (!match.forked_from().empty()) {
    scenario.add("a position from match " + match.forked_from(), Ink::kWarning);
  } else if (match.stock_scenario().empty()) {
    scenario.add("the creator's own, not a stock one", Ink::kWarning);
  } else {
    scenario.add("the stock " + match.stock_scenario() + ", unchanged");
  }
  if (match.clock_seconds() > 0) {
    text.emplace_back("clocks    " + time_left(match.clock_seconds() * std::int64_t{1000}) +
                      " for each side");
  }
  append(text, house_rules(table.scenario()));
  return text;
}

Text house_rules(const pb::Scenario& scenario) {
  Text text;
  for (const pb::HouseRule& rule : scenario.house_rules()) {
    if (rule.value() == rule.standard()) continue;
    text.emplace_back(fmt::format("house rule: {} is {}, not {}", rule.name(),
                                  house_value(rule, rule.value()),
                                  house_value(rule, rule.standard())));
  }
  return text;
}

Text describe(const pb::Preview& preview, int columns) {
  if (preview.has_refusal()) return {{preview.refusal().text(), Ink::kWarning}};
  Text text{{preview.summary(), Ink::kBold}};
  for (const pb::Score& score : preview.scores()) {
    text.push_back(score_line(score, "  " + score.label()));
  }
  for (const pb::Odds& odds : preview.odds()) append(text, indented(describe(odds, columns - 2)));
  for (const std::string& assumption : preview.assumptions()) {
    text.emplace_back("  " + assumption, Ink::kFaint);
  }
  return text;
}

Text describe(const pb::Odds& odds, int columns) {
  std::vector<Row> rows;
  for (const pb::Odds::Chance& chance : odds.chances()) {
    const auto length = std::lround(std::clamp(chance.probability(), 0.0, 1.0) * kBarColumns);
    rows.push_back({chance.outcome(), fmt::format("{:>6}", percent(chance.probability())),
                    Line(std::vector(static_cast<std::size_t>(length), Glyph{U'■', Ink::kTyped}))});
  }
  Text text;
  if (!odds.label().empty()) text.emplace_back(odds.label());
  append(text, indented(in_columns(rows, columns - 2)));
  return text;
}

std::string time_left(std::int64_t ms) {
  const std::int64_t seconds = (ms + 999) / 1000;
  const std::int64_t hours = seconds / 3600;
  if (hours >= 24) return fmt::format("{}d {}h", hours / 24, hours % 24);
  if (hours > 0) return fmt::format("{}:{:02}:{:02}", hours, seconds / 60 % 60, seconds % 60);
  return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

std::string percent(double probability) {
  constexpr double kFinest = 0.001;
  constexpr double kRoundingError = 1e-12;
  if (probability > kRoundingError && probability < kFinest) return "<0.1%";
  if (probability < 1 - kRoundingError && probability > 1 - kFinest) return ">99.9%";
  return fmt::format("{:.1f}%", probability * 100);
}

}  // namespace garrison::cli
