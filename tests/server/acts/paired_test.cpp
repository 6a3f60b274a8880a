#include "tests/server/support/fixture.h"

namespace garrison::server {
namespace {

// Two matches that differ only in the defender's deployment, which is never shown.
class PairedActs : public OnEveryScenario {
 public:
  void in_both(const std::function<void(HostedMatch&)>& play) {
    play(match);
    play(other);
  }

  // The same in the open, with the garrisons drawn afresh.
  pb::Order redrawn(const pb::Order& deployment) {
    const auto hides = [](const pb::Placement& one) { return one.has_section(); };
    Random random(1);
    for (int attempt = 0; attempt < 200; ++attempt) {
      pb::Order order = deployment;
      for (pb::Placement& placement : *order.mutable_deploy()->mutable_placements()) {
        if (hides(placement) && random.chance(50)) {
          placement.set_section(random.pick(match.game().layout().army(defender).sections()));
        }
      }
      if (order.SerializeAsString() != deployment.SerializeAsString() &&
          match.game().check(match.view(role_of(defender)), order)) {
        return order;
      }
    }
    return deployment;
  }

  // The defender also changes its mind in secret in one match, and undoes that.
  bool deploy() {
    const pb::Order first = match.choose(defender);
    const pb::Order second = redrawn(first);
    match.give(defender, first);
    other.give(defender, second);
    other.give(defender, first);
    EXPECT_THAT(other.act(role_of(defender), "undo {}"), accepted());
    in_both([&](HostedMatch& each) { each.give(attacker, each.choose(attacker)); });
    return first.SerializeAsString() != second.SerializeAsString();
  }

  Harness other_harness;
  HostedMatch other{other_harness, stock_match(GetParam())};
  Side defender = defender_in(match.game());
  Side attacker = enemy_of(defender);
};
INSTANTIATE_TEST_SUITE_P(Stock, PairedActs, testing::Values("market-town", "hamlet", "watchtower"),
                         PairedActs::name);

TEST_P(PairedActs, H7_RulingsUndosAndRewindsShowTheEnemyAndSpectatorsNoSecret) {
  ASSERT_TRUE(deploy());
  ASSERT_NE(described(match.client(kUmpire).state()), described(other.client(kUmpire).state()));
  in_both([&](HostedMatch& each) {
    const std::uint32_t umpire_seq = each.client(kUmpire).seq();
    const std::uint32_t defender_seq = each.player(defender).seq();
    const pb::Part hidden = first_part(each.view(kUmpire), defender, true);
    const std::string reason = fmt::format("reason: 'section {}' ", hidden.section());
    const std::vector<pb::ServerMessage> answers{
        each.rule(reason + fmt::format("whisper {{ to: {} line: '{}' }}", pb::Side_Name(defender),
                                       umpire_seq)),
        each.rule(reason +
                  fmt::format("correct {{ part: {} models: {} }}", hidden.id(), hidden.models())),
        each.rule("end_phase_for { side: " + pb::Side_Name(each.awaited()) + " }"),
        each.rule(fmt::format("rewind {{ to_seq: {} }}", umpire_seq)),
        each.act(role_of(defender), fmt::format("ask_take_back {{ to_seq: {} }}", defender_seq)),
        each.act(role_of(attacker), "answer_take_back { agree: true }")};
    EXPECT_THAT(answers, testing::Each(accepted()));
    each.act(role_of(attacker), "undo {}");
    each.player(attacker).ask(message_from("export_match { match: '" + each.id() + "' }"));
  });
  for (const Role viewer : {role_of(attacker), kSpectator}) {
    in_both([viewer](HostedMatch& each) { each.rejoin(viewer); });
    EXPECT_EQ(match.client(viewer).frames(), other.client(viewer).frames()) << name_of(viewer);
    EXPECT_GE(match.client(viewer).updates().size(), 14);
  }
}

}  // namespace
}  // namespace garrison::server
