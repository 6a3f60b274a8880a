#include "clients/cli/display/match_setup.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/lists.h"
#include "base/text.h"
#include "clients/cli/match/seat_names.h"
#include "rules/table/geometry/geometry_text.h"
#include "rules/teams/lineup.h"

namespace garrison::cli {
namespace {

Line holder_of(const pb::Seat& seat, const pb::Presence* presence) {
  if (!seat.claimed()) return {"the link is not yet claimed", Style::kWarning};
  Line line(seat.name().empty() ? "claimed, with no name given" : "claimed by " + seat.name());
  if (presence != nullptr) {
    const bool here =
        presence->players().empty() || !side_of(seat.role())
            ? contains(presence->seats(), seat.role())
            : std::ranges::count(presence->players(), seat_in(seat), seat_in<pb::SeatRef>) > 0;
    line.add(here ? ", connected" : ", away", Style::kFaint);
  }
  return line;
}

std::string house_value(const pb::HouseRule& rule, int value) {
  return rule.is_length() ? to_text(Length{value}) : std::to_string(value);
}

}  // namespace

Text introduction(const pb::Scenario& scenario) {
  Text text{Line(scenario.title(), Style::kBold)
                .add(": ")
                .add(scenario.red().name() + " (red)", Style::kRed)
                .add(" against ")
                .add(scenario.blue().name() + " (blue)", Style::kBlue),
            {fmt::format("{} by {}, {}{}, {} rules", to_text(Length{scenario.width()}),
                         to_text(Length{scenario.depth()}),
                         counted(static_cast<int>(scenario.turns()), "turn", "turns"),
                         scenario.extra_turns() > 0
                             ? fmt::format(" and up to {} more", scenario.extra_turns())
                             : "",
                         scenario.rules()),
             Style::kFaint}};
  append(text, paragraphs(scenario.description()));
  return text;
}

Text briefings(const View& view) {
  Text text;
  for (const pb::Briefing& briefing : view.all<pb::Briefing>()) {
    if (briefing.text().empty()) continue;
    append(
        text,
        {"", {"Briefing for " + view.layout().name(briefing.side()), style_of(briefing.side())}});
    append(text, indented(paragraphs(briefing.text())));
  }
  return text;
}

Text seating(const Layout& layout, const pb::MatchInfo& match, const pb::Presence* presence) {
  Text text;
  for (const SeatId seat : seats_of(match)) {
    Line& line = text.emplace_back(
        fmt::format("{:<10}", name_of_seat(seat, is_team(match, seat.role))), style_of(seat.role));
    line.append(holder_of(seat_of(match, seat), presence));
    if (seat.role == pb::ROLE_UMPIRE) line.add("; its holder sees both sides' secrets");
  }
  if (seat_of(match, pb::ROLE_UMPIRE).role() != pb::ROLE_UMPIRE)
    text.push_back(Line("umpire    ", style_of(pb::ROLE_UMPIRE))
                       .add("none; no link shows both sides' secrets"));
  if (presence != nullptr && presence->spectators() > 0) {
    text.emplace_back(fmt::format("watching  {}", presence->spectators()));
  }
  Line& scenario = text.emplace_back("scenario  ");
  if (!match.forked_from().empty()) {
    scenario.add("a position from match " + match.forked_from(), Style::kWarning);
  } else if (!match.club_scenario().empty()) {
    scenario.add("the host's " + match.club_scenario() + ", unchanged");
  } else if (match.stock_scenario().empty()) {
    scenario.add("the creator's own, not a stock one", Style::kWarning);
  } else {
    scenario.add("the stock " + match.stock_scenario() + ", unchanged");
  }
  if (match.clock_seconds() > 0) {
    text.emplace_back((match.deadline() ? "deadline  " : "clocks    ") +
                      time_left(match.clock_seconds() * std::int64_t{1000}) +
                      (match.deadline() ? " for each go" : " for each side"));
  }
  append(text, house_rules(layout.scenario()));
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

std::string time_left(std::int64_t ms) {
  const std::int64_t seconds = (ms + 999) / 1000;
  const std::int64_t hours = seconds / 3600;
  if (hours >= 24) return fmt::format("{}d {}h", hours / 24, hours % 24);
  if (hours > 0) return fmt::format("{}:{:02}:{:02}", hours, seconds / 60 % 60, seconds % 60);
  return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

}  // namespace garrison::cli
