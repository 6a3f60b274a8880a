#include "clients/cli/odds/answer.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "clients/cli/console/json_output.h"
#include "clients/cli/console/output.h"
#include "clients/cli/display/scores_and_odds.h"

namespace garrison::cli {

std::string json_members(const OutcomeChances& outcomes) {
  std::vector<std::string> members;
  for (const OutcomeChance& outcome : outcomes)
    members.push_back(fmt::format(R"("{}":{:.12g})", outcome.json_key, outcome.chance));
  return fmt::to_string(fmt::join(members, ","));
}

Text chart_of(const std::string& label, const OutcomeChances& outcomes) {
  pb::Odds odds;
  odds.set_label(label);
  for (const OutcomeChance& outcome : outcomes) {
    pb::Odds::Chance& chance = *odds.add_chances();
    chance.set_outcome(std::string(outcome.words));
    chance.set_probability(outcome.chance);
  }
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
