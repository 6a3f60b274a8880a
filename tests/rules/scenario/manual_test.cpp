// The manual cannot drift from the rules without one of these failing.

#include <fmt/core.h>

#include <fstream>
#include <sstream>

#include "rules/registry/rule_sets.h"
#include "rules/scenario/house_rule_keys.h"
#include "rules/table/geometry/geometry_text.h"
#include "tests/rules/support/fixture.h"

namespace garrison {
namespace {

std::string manual_page(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream(GARRISON_SOURCE_DIR "/docs/" + path).rdbuf();
  return text.str();
}

TEST(Manual, ListsEveryHouseRuleWithItsStandardValueAndRange) {
  const std::string page = manual_page("house-rules.md");
  for (const RuleSetEntry& rules : rule_sets()) {
    for (const HouseRuleSpec& spec : all_house_rules(rules)) {
      const auto value = [&](int number) {
        return spec.is_length ? to_text(Length{number}) : std::to_string(number);
      };
      const std::string row =
          fmt::format("| {} | `{}` | {} | {} to {} |", spec.rule, spec.name, value(spec.standard),
                      value(spec.least), value(spec.most));
      EXPECT_NE(page.find(row), std::string::npos) << "missing: " << row;
    }
  }
}

TEST(Manual, ItsExampleScenariosCanBePlayed) {
  for (const char* name : {"scenarios.md", "scenarios-battles.md"}) {
    const std::string page = manual_page(name);
    const std::string_view fence = "```toml\n";
    const std::size_t start = page.find(fence) + fence.size();
    EXPECT_NO_THROW(game_from(page.substr(start, page.find("```", start) - start))) << name;
  }
}

}  // namespace
}  // namespace garrison
