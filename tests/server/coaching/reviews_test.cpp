#include <list>

#include "proto/limits.h"
#include "server/coaching/played_match.h"
#include "server/report/report.h"
#include "tests/server/support/village.h"

namespace garrison::server {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

pb::ClientMessage review_request(const std::string& match, const std::string& key = "") {
  return message_from(fmt::format("review_match {{ match: '{}' key: '{}' }}", match, key));
}

pb::ReviewProgress progress_told(const Client& client) {
  return client.latest(Kind::kReviewProgress).review_progress();
}

class Reviewing : public testing::Test {
 public:
  Reviewing() { effort().games = 2; }

  ReviewEffort& effort() { return harness.service().environment().review_effort; }

  std::string conceded_match() {
    HostedMatch other(harness, Village::under("brigade"));
    other.give(kRed, concession());
    return other.id();
  }

  pb::Review review(const std::string& id) {
    EXPECT_THAT(visitor.ask(review_request(id)), answered(Kind::kDone));
    EXPECT_EQ(progress_told(visitor).refusal().text(), "");
    return progress_told(visitor).review();
  }

  Harness harness;
  HostedMatch match{harness, Village::under("brigade")};
  Client visitor{harness};
};

TEST_F(Reviewing, ChartsEachGoFromTheEmptyTableToTheResult) {
  Village::deploy(match);
  while (!match.is_over()) match.give(match.awaited(), end_of_phase());
  const pb::Review made = review(match.id());

  // The empty table, two deployments and six goes.
  ASSERT_EQ(made.moments_size(), 9);
  EXPECT_EQ(made.moments(0).umpire_seq(), 1);
  EXPECT_EQ(made.moments(2).turn(), 1);
  EXPECT_EQ(made.moments(2).side(), kBlue);
  const pb::Review::Moment& last = made.moments(8);
  EXPECT_EQ(last.red(), 1);
  EXPECT_EQ(last.red_seq(), match.player(kRed).seq());
  EXPECT_EQ(last.spectator_seq(), match.client(kSpectator).seq());
  EXPECT_GT(visitor.frames().size(), 4);

  const std::string file = harness.match_file(match.id());
  EXPECT_EQ(review_match_file(file, effort(), [](int) {})->DebugString(), made.DebugString());
}

TEST_F(Reviewing, LeavesOutPlayThatWasUndoneOrRewound) {
  Village::deploy(match);
  const std::uint32_t deployed = match.client(kUmpire).seq();
  match.give(kBlue, end_of_phase());
  ASSERT_THAT(match.rule(fmt::format("rewind {{ to_seq: {} }}", deployed)), accepted());
  match.give(kBlue, Village::move(match, Village::kBand, 800, 800));
  ASSERT_THAT(match.act(kBlueSeat, "undo {}"), accepted());
  match.give(kBlue, concession());

  const pb::Review made = review(match.id());
  ASSERT_EQ(made.moments_size(), 4);
  EXPECT_EQ(made.moments(2).umpire_seq(), deployed);
  EXPECT_EQ(made.moments(3).umpire_seq(), match.client(kUmpire).seq());
}

TEST_F(Reviewing, PutsDownToTheUmpireWhatARulingDid) {
  effort().games = 4;
  Village::deploy(match);
  match.rule("reason: 'Thrift' award_points { side: SIDE_RED points: 100 }");
  match.give(kBlue, end_of_phase());
  match.rule("reason: 'Valour' award_points { side: SIDE_BLUE points: 200 }");
  match.give(kRed, concession());

  const pb::Review made = review(match.id());
  ASSERT_FALSE(made.turning_points().empty());
  const pb::Review::TurningPoint& point = *made.turning_points().rbegin();
  EXPECT_EQ(point.cause(), pb::Review::TurningPoint::CAUSE_RULING);
  EXPECT_THAT(point.text(), AllOf(HasSubstr("Valour"), HasSubstr("from 0% to 100%")));
}

TEST_F(Reviewing, CopesWithTeamsAndForks) {
  HostedMatch teams(harness, with_teams(Village::under("skirmish")));
  teams.play(8);
  const std::uint32_t seq = teams.client(kUmpire).seq();
  teams.rule("end_match {}");
  EXPECT_GE(review(teams.id()).moments_size(), 4);

  HostedMatch fork(harness, visitor.ask(fork_message(teams.id(), kUmpire, seq)).match_created());
  fork.give(kRed, concession());
  const pb::Review made = review(fork.id());
  ASSERT_EQ(made.moments_size(), 2);
  EXPECT_GT(made.moments(0).turn(), 0);
}

TEST_F(Reviewing, CopesWithTheFirstReleasesMatches) {
  for (const std::string name : {"brigade", "skirmish"}) {
    const std::string file = bytes_of_file(GARRISON_FIXTURES "/" + name + ".garrison");
    const Result<pb::Review> made = review_match_file(
        file, {.games = 1, .work = kWorkInASecond / 20, .work_of_a_hint = 1}, [](int) {});
    ASSERT_TRUE(made) << made.error().text();
    EXPECT_GT(made->moments_size(), 4);
  }
}

TEST_F(Reviewing, IsForThoseWhoCouldExportTheMatch) {
  EXPECT_THAT(visitor.ask(review_request(match.id())), refused(Code::CODE_FORBIDDEN, "in play"));
  EXPECT_THAT(visitor.ask(review_request("nothing")), refused(Code::CODE_NOT_FOUND));

  NewMatch unlisted = Village::under("brigade");
  unlisted.unlisted = true;
  HostedMatch hidden(harness, unlisted);
  hidden.give(kRed, concession());
  visitor.ask(review_request(hidden.id(), hidden.link(kSpectator).secret));
  EXPECT_EQ(progress_told(visitor).review().moments_size(), 2);
  EXPECT_THAT(visitor.ask(review_request(hidden.id())), refused(Code::CODE_FORBIDDEN, "unlisted"));
}

TEST_F(Reviewing, TakesMatchesInTurnAndKeepsTheResults) {
  const std::string first = conceded_match();
  const std::string second = conceded_match();
  Client friend_of_first(harness);
  Client later(harness);
  harness.hold_bots(true);
  visitor.ask(review_request(first));
  later.ask(review_request(second));
  friend_of_first.ask(review_request(first));
  EXPECT_EQ(progress_told(later).waiting_behind(), 1);
  EXPECT_EQ(progress_told(friend_of_first).waiting_behind(), 0);

  harness.hold_bots(false);
  harness.settle();
  for (const Client* client : {&visitor, &later, &friend_of_first})
    EXPECT_TRUE(progress_told(*client).has_review());

  harness.hold_bots(true);
  later.ask(review_request(first));
  EXPECT_EQ(progress_told(later).DebugString(), progress_told(visitor).DebugString());
}

TEST_F(Reviewing, IsGivenUpWhenNobodyWaits) {
  const std::string id = conceded_match();
  harness.hold_bots(true);
  visitor.ask(review_request(id));
  visitor.reconnect();
  harness.hold_bots(false);
  harness.settle();

  harness.hold_bots(true);
  visitor.ask(review_request(id));
  EXPECT_FALSE(progress_told(visitor).has_review());
  harness.hold_bots(false);
  harness.settle();
  EXPECT_TRUE(progress_told(visitor).has_review());
}

TEST_F(Reviewing, HasAShortQueueOfWhichOneAddressCanFillOnlyPart) {
  harness.hold_bots(true);
  std::list<Client> waiting;
  const auto ask_from = [&](const std::string& address) {
    Client& client = waiting.emplace_back(harness);
    client.set_address(address);
    return client.ask(review_request(conceded_match()));
  };
  for (std::size_t place = 0; place < limits::kReviewsWaiting; ++place) {
    if (place == limits::kReviewsWaitingPerAddress) {
      EXPECT_THAT(ask_from("192.0.2.1"), refused(Code::CODE_LIMIT, "one address"));
    }
    ASSERT_THAT(ask_from(place < limits::kReviewsWaitingPerAddress ? "192.0.2.1" : "127.0.0.1"),
                answered(Kind::kDone));
  }
  EXPECT_THAT(ask_from("192.0.2.2"), refused(Code::CODE_LIMIT, "waiting to be reviewed"));
  std::next(waiting.begin())->disconnect();
  EXPECT_THAT(ask_from("192.0.2.2"), answered(Kind::kDone));
}

TEST_F(Reviewing, ForgetsAMatchThatIsDeleted) {
  harness.service().environment().access.host_key = "the host's key";
  const auto as_host = [&](pb::ClientMessage message) {
    message.set_host_key("the host's key");
    return Client(harness).ask(message);
  };
  const std::string id = conceded_match();
  const pb::ClientMessage deletion = message_from("delete_match { match: '" + id + "' }");
  pb::ClientMessage import = message_from("import_match { last: true }");
  import.mutable_import_match()->set_content(harness.match_file(id));
  review(id);
  as_host(deletion);
  ASSERT_THAT(as_host(import), answered(Kind::kMatchImported));

  harness.hold_bots(true);
  visitor.ask(review_request(id));
  EXPECT_FALSE(progress_told(visitor).has_review());
  as_host(deletion);
  EXPECT_EQ(progress_told(visitor).refusal().code(), Code::CODE_NOT_FOUND);
}

TEST_F(Reviewing, GoesIntoTheReportOnlyIfAskedFor) {
  effort().games = 4;
  Village::deploy(match);
  match.rule("reason: 'Thrift' award_points { side: SIDE_RED points: 100 }");
  match.give(kRed, concession());
  const auto report = [&](bool reviewed) {
    return visitor
        .ask(message_from(fmt::format("export_match {{ match: '{}' report: true reviewed: {} }}",
                                      match.id(), reviewed)))
        .match_file()
        .content();
  };
  EXPECT_THAT(report(false), AllOf(HasSubstr("The score"), Not(HasSubstr("Where it turned"))));
  EXPECT_THAT(report(true), AllOf(HasSubstr(R"(<figure id="chances"><svg)"),
                                  HasSubstr("an early concession by the Farmers"),
                                  HasSubstr("pictures/chances.svg")));
  EXPECT_EQ(progress_told(visitor).match(), "");
}

TEST_F(Reviewing, AReportSaysWhyItHasNoReview) {
  match.give(kRed, concession());
  PlayedMatch played =
      played_match_in(MatchLog::find(harness.store().reader(), match.id()).value());
  played.scenario.set_rules("chess");
  EXPECT_THAT(battle_report(match.client(kUmpire).updates(),
                            review_played(played, effort(), [](int) { return true; })),
              HasSubstr("The match cannot be reviewed: "));
}

}  // namespace
}  // namespace garrison::server
