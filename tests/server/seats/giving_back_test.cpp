#include <fmt/core.h>

#include "proto/limits.h"
#include "tests/server/support/fixture.h"

namespace garrison::server {
namespace {

class GivingBack : public testing::Test {
 public:
  pb::ServerMessage give_back(const Link& link) {
    return visitor.ask(
        message_from(fmt::format("give_back {{ match: '{}' role: {} key: '{}' }}", link.match,
                                 pb::Role_Name(link.role), key_for(link))));
  }
  Link red_link_after(const Link& link) {
    return parse_link(give_back(link).new_links().red()).value();
  }
  static std::string suggestion_for(Client& client) {
    return client.ask(message_from("ask_options {}")).options().SerializeAsString();
  }

  Harness harness;
  HostedMatch match{harness, stock_match("hamlet")};
  Client visitor{harness};
  Link red = match.link(kRedSeat);
};

TEST_F(GivingBack, CancelsTheLinkAndKeyAndTellsEveryoneButNotTheNewLink) {
  const Link fresh = red_link_after(red);
  EXPECT_EQ(match.client(kRedSeat).closed(), CloseCode::kPolicy);
  for (const Role role : {kBlueSeat, kUmpire, kSpectator}) {
    Client& other = match.client(role);
    EXPECT_TRUE(other.updates().back().notices(0).has_given_back());
    EXPECT_FALSE(seat_of(other.info(), kRedSeat).claimed());
    for (const std::string& frame : other.frames()) {
      EXPECT_THAT(frame, testing::Not(testing::HasSubstr(fresh.secret)));
    }
  }
  EXPECT_THAT(visitor.ask(join_message(red)), refused(Code::CODE_WRONG_LINK));
  EXPECT_THAT(visitor.ask(claim_message(red)), refused(Code::CODE_WRONG_LINK));
  EXPECT_THAT(visitor.ask(claim_message(fresh, "Bo")), answered(Kind::kDone));
  EXPECT_THAT(visitor.ask(join_message(fresh)), answered(Kind::kJoined));
}

TEST_F(GivingBack, ARepeatGivesTheSameLinkUntilItIsClaimed) {
  const Link fresh = red_link_after(red);
  const std::uint32_t length = harness.log_state(match.id()).length();
  harness.restart();
  visitor.reconnect();
  EXPECT_EQ(red_link_after(red).secret, fresh.secret);
  EXPECT_EQ(harness.log_state(match.id()).length(), length);
  visitor.ask(claim_message(fresh));
  EXPECT_THAT(give_back(red), refused(Code::CODE_WRONG_LINK));
}

TEST_F(GivingBack, TheNextHolderIsSuggestedOtherHidingPlacesAndSoIsOneWhoIsReseated) {
  const auto suggestion_with = [this](const Link& link) {
    Client holder(harness);
    holder.ask(claim_message(link));
    holder.ask(join_message(link));
    return suggestion_for(holder);
  };
  const std::string first = suggestion_for(match.client(kRedSeat));
  const std::string blues = suggestion_for(match.client(kBlueSeat));
  EXPECT_EQ(suggestion_with(red), first);
  const std::string second = suggestion_with(red_link_after(red));
  const std::string third = suggestion_with(
      parse_link(match.rule("reseat { side: SIDE_RED }").accepted().link()).value());
  EXPECT_EQ(std::set({first, second, third}).size(), 3);
  EXPECT_EQ(suggestion_for(match.client(kBlueSeat)), blues);
}

TEST_F(GivingBack, IsRefusedOnceTheSideHasDeployedAndToAnyoneButAPlayerWithTheKey) {
  Link wrong = red;
  wrong.secret = match.link(kBlueSeat).secret;
  EXPECT_THAT(give_back(wrong), refused(Code::CODE_WRONG_LINK));
  EXPECT_THAT(give_back(match.link(kUmpire)), refused(Code::CODE_FORBIDDEN));
  ASSERT_THAT(match.give(kRed, match.choose(kRed)), accepted());
  EXPECT_THAT(give_back(red), refused(Code::CODE_ILLEGAL, "before it deploys"));
  EXPECT_THAT(give_back(match.link(kBlueSeat)), answered(Kind::kNewLinks));
}

TEST_F(GivingBack, HasALimit) {
  for (std::size_t time = 0; time < limits::kTimesGivenBack; ++time) {
    red = red_link_after(red);
    visitor.ask(claim_message(red));
  }
  EXPECT_THAT(give_back(red), refused(Code::CODE_LIMIT, "20 times"));
}

}  // namespace
}  // namespace garrison::server
