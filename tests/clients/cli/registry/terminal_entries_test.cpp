#include "clients/cli/registry/terminal_entries.h"

#include <gmock/gmock.h>

#include <set>

#include "clients/cli/system/failure.h"
#include "rules/registry/rule_sets.h"

namespace garrison::cli {
namespace {

Layout layout_under(std::string_view rules) {
  pb::Scenario scenario;
  scenario.set_rules(std::string(rules));
  return Layout(scenario);
}

TEST(TerminalEntries, EveryKindOfOrderHasATypedFormUnderSomeRuleSet) {
  std::set<int> typed;
  for (const TerminalEntry& entry : terminal_entries()) {
    for (const OrderForm& form : entry.order_forms) typed.insert(form.kind);
  }
  const google::protobuf::Descriptor& order = *pb::Order::descriptor();
  for (int i = 0; i < order.field_count(); ++i) {
    EXPECT_THAT(typed, testing::Contains(order.field(i)->number())) << order.field(i)->name();
  }
}

TEST(TerminalEntries, EveryRuleSetHasTheOrdersThatAllShareAndNoVerbTwice) {
  for (const RuleSetEntry& rules : rule_sets()) {
    std::set<std::string_view> typed;
    for (const OrderForm& form : terminal_entry_for(layout_under(rules.name)).order_forms) {
      EXPECT_TRUE(typed.insert(form.verb).second) << rules.name << " " << form.verb;
    }
    EXPECT_THAT(typed, testing::IsSupersetOf({"deploy", "move", "end", "concede"})) << rules.name;
  }
}

TEST(TerminalEntries, RulesThatThisVersionLacksAreNamed) {
  EXPECT_THAT([] { terminal_entry_for(layout_under("naval")); },
              testing::ThrowsMessage<Failure>(testing::HasSubstr("no rules called \"naval\"")));
}

}  // namespace
}  // namespace garrison::cli
