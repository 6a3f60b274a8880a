#include "tests/rules/table/both_rule_sets.h"

namespace garrison {
namespace {

INSTANTIATE_TEST_SUITE_P(Table, UnderBothRuleSets, testing::Values("brigade", "skirmish"),
                         [](const auto& rules) { return rules.param; });

}  // namespace
}  // namespace garrison
