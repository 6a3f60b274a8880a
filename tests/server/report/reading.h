#pragma once

#include <string>

#include "server/report/report.h"
#include "tests/server/support/fixture.h"

namespace garrison::server {

// The report as Markdown, in which sentences are not broken up by colours. It ends the match first,
// if that is still in play.
inline std::string report_on(HostedMatch& match) {
  if (!match.is_over()) match.rule("end_match {}");
  return battle_report_in_markdown(match.client(kUmpire).updates(), "pictures").text;
}

// What comes before the full log.
inline std::string story_in(const std::string& report) {
  return report.substr(0, report.find("<details>"));
}

inline auto has_coordinates() {
  return testing::AnyOf(testing::ContainsRegex(R"(\(-?[0-9.]+, -?[0-9.]+\))"),
                        testing::ContainsRegex(" on [a-z][0-9]+[ :]"));
}

}  // namespace garrison::server
