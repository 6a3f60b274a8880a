// A client that speaks only the first version of the protocol.
#include "tests/server/support/fixture.h"

namespace garrison::server {
namespace {

class FirstReleaseClient : public testing::Test {
 public:
  FirstReleaseClient() { old.post(hello_message(1)); }

  Harness harness;
  Client old{harness, false};
};

TEST_F(FirstReleaseClient, IsToldPlainlyThatItCannotPlayAWholeBattle) {
  const HostedMatch battle(harness, stock_match("la-haye-sainte"));
  const auto too_old = refused(Code::CODE_VERSION, "rules that your client does not know");
  EXPECT_THAT(old.ask(claim_message(battle.link(kRedSeat))), too_old);
  EXPECT_THAT(old.ask(join_message(battle.link(kRedSeat))), too_old);
  EXPECT_THAT(old.ask(join_message(battle.link(kSpectator))), too_old);
  EXPECT_THAT(old.updates(), testing::IsEmpty());
}

TEST_F(FirstReleaseClient, JoinsAMatchThatUsesNoneOfIt) {
  const HostedMatch fight(harness, stock_match("market-town"));
  EXPECT_THAT(old.ask(join_message(fight.link(kRedSeat))), answered(Kind::kJoined));
}

TEST_F(FirstReleaseClient, IsOfferedOnlyTheScenariosThatItCanPlay) {
  std::vector<std::string> names;
  const pb::ServerMessage answer = old.ask(message_from("list_scenarios {}"));
  for (const auto& stock : answer.scenarios().scenarios()) names.push_back(stock.name());
  EXPECT_THAT(names, testing::UnorderedElementsAre("bypass", "crossroads", "hamlet", "manor-house",
                                                   "market-town", "watchtower"));
}

}  // namespace
}  // namespace garrison::server
