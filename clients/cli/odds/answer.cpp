#include "clients/cli/odds/answer.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "clients/cli/console/json_output.h"
#include "clients/cli/console/output.h"
#include "clients/cli/display/scores_and_odds.h"
#include "rules/table/dice/odds.h"

namespace garrison::cli {
namespace {

pb::Odds as_odds(const OutcomeChances& outcomes) {
  pb::Odds odds;
  for (const OutcomeChance& outcome : outcomes)
    add_chance(odds, std::string(outcome.words), outcome.chance);
  return odds;
}

}  // namespace

std::string json_members(const OutcomeChances& outcomes) {
  const pb::Odds odds = as_odds(outcomes);
  std::vector<std::string> members;
  members.reserve(odds.chances_size());
  for (int index = 0; index < odds.chances_size(); ++index) {
    members.push_back(fmt::format(R"("{}":{:.12g})", outcomes[index].json_key,
                                  odds.chances(index).probability()));
  }
  return fmt::to_string(fmt::join(members, ","));
}

Text chart_of(const std::string& label, const OutcomeChances& outcomes) {
  pb::Odds odds = as_odds(outcomes);
  odds.set_label(label);
  return describe(odds, Output().size().columns);
}

void print_answer(const std::string& label, const OutcomeChances& outcomes, bool json) {
  if (json) {
    print_json("{" + json_members(outcomes) + "}");
  } else {
    Output().print(chart_of(label, outcomes));
  }
}

}  // namespace garrison::cli
