// S3: the table that the turn is run from.
#include "rules/skirmish/phases/phase_table.h"

#include <gmock/gmock.h>

#include <string_view>
#include <vector>

namespace garrison::skirmish {
namespace {

TEST(SkirmishPhaseTable, S3_TheRowsLeadThroughTheFivePhasesOfATurn) {
  std::vector<std::string_view> names;
  for (const PhaseRow* row = &phase_rows().front(); row != nullptr; row = find_phase(row->next)) {
    ASSERT_LT(names.size(), phase_rows().size()) << "the phases go round in a circle";
    EXPECT_EQ(&phase_row(row->stage), row) << row->name;
    names.push_back(row->name);
  }
  EXPECT_THAT(names, testing::ElementsAre("rally", "charges", "movement", "shooting", "combat"));
}

TEST(SkirmishPhaseTable, S3_ARowThatAwaitsASideHasAllThatIsNeededToAskIt) {
  for (const PhaseRow& row : phase_rows()) {
    SCOPED_TRACE(row.name);
    const bool awaits = row.kind != PhaseKind::kAutomatic;
    EXPECT_EQ(row.prompt != nullptr, awaits);
    EXPECT_EQ(!row.orders.empty(), awaits);
    EXPECT_EQ(row.suggest_for_side != nullptr, awaits);
    const bool takes_orders = row.kind == PhaseKind::kOrders;
    EXPECT_EQ(row.find_order(pb::Order::kEndPhase) != nullptr, takes_orders);
    EXPECT_EQ(row.suggest_for_part != nullptr, takes_orders);
    EXPECT_EQ(row.choices.part_can_act != nullptr, takes_orders);
    EXPECT_EQ(row.choices.why_idle != nullptr, takes_orders);
    EXPECT_EQ(row.choices.hidden_unit_might_act != nullptr, takes_orders);
  }
}

}  // namespace
}  // namespace garrison::skirmish
