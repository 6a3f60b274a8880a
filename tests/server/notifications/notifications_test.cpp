#include "tests/server/monitoring/captured_log.h"
#include "tests/server/support/village.h"
#include "tests/server/support/webhooks.h"

namespace garrison::server {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

// Blue is to declare charges.
class Notifications : public testing::Test {
 public:
  Notifications() {
    Village::deploy(match);
    for (const SeatId seat : match.seats()) add_webhook(match, seat);
  }

  std::vector<std::string> kinds(SeatId seat) { return kinds_posted(harness, seat); }
  void answer_with(const PostAnswer& answer) {
    harness.services = [answer](const Post&) { return answer; };
  }
  void summon_red() { ASSERT_THAT(match.give(kBlue, Village::charge_at_house(match)), accepted()); }
  pb::NotificationSettings settings(SeatId seat) {
    return match.ask_with_key(seat, "set_notifications").notification_settings();
  }

  Harness harness;
  HostedMatch match{harness, with_teams(Village::under("skirmish"), 2, 1)};
};

TEST_F(Notifications, GoOnceToEachPlayerWhoBecomesAwaitedThoughTheirPageIsOpen) {
  summon_red();
  harness.tick();
  EXPECT_THAT(kinds(kRedSeat), ElementsAre("question"));
  EXPECT_EQ(
      harness.posts.at(0).body,
      fmt::format(
          R"json({{"kind":"question","match":"{0}","title":"The *village*","role":"red",)json"
          R"json("text":"Player 1 (red): a question awaits you. Turn 1: Farmers to answer the charge of Band.",)json"
          R"json("url":"http://garrison.test/#{0}/red"}})json",
          match.id()));
  match.give(kRed, order_from("react { kind: KIND_HOLD guards { opening: 1 unit: 1 models: 2 } }"));
  EXPECT_THAT(kinds(kBlueSeat), ElementsAre("turn"));
  EXPECT_THAT(kinds(kRedMate), IsEmpty());
  EXPECT_THAT(kinds(kUmpire), IsEmpty());
}

TEST_F(Notifications, TellOfATakeBackAMessageAndTheEndButNeverWhatWasSaid) {
  const std::uint32_t before = match.player(kBlue).seq();
  match.give(kBlue, end_of_phase());
  match.act(kBlueSeat, fmt::format("ask_take_back {{ to_seq: {} }}", before));
  match.say_privately(kRedMate, "among: AMONG_UMPIRE_AND_PLAYER line: 'marigold'");
  EXPECT_THAT(kinds(kRedSeat), ElementsAre("take_back"));
  for (int line = 0; line < 3; ++line)
    match.say_privately(kRedMate, "among: AMONG_SIDE line: 'marigold'");
  EXPECT_THAT(kinds(kBlueSeat), IsEmpty());
  harness.tick(960'000);
  match.say(kRedMate, "marigold");
  match.give(kBlue, concession());
  EXPECT_THAT(kinds(kRedSeat), ElementsAre("take_back", "message", "message", "ended"));
  EXPECT_THAT(kinds(kUmpire), ElementsAre("message", "message", "ended"));
  EXPECT_THAT(kinds(kBlueSeat), ElementsAre("message", "ended"));
  EXPECT_THAT(kinds(kRedMate), ElementsAre("ended"));
  for (const Post& post : harness.posts) {
    EXPECT_THAT(post.body, Not(HasSubstr("marigold")));
    for (const SeatId seat : match.seats())
      EXPECT_THAT(post.body, Not(testing::AnyOf(HasSubstr(key_for(match.link(seat))),
                                                HasSubstr(match.link(seat).secret))));
  }
}

TEST_F(Notifications, LeaveOnlyAfterTheCommitAndSurviveARestart) {
  harness.store().set_disk(ManualStore::Disk::kStalled);
  match.give(kBlue, Village::charge_at_house(match));
  harness.tick();
  EXPECT_THAT(harness.posts, IsEmpty());
  harness.store().commit_silently();
  harness.restart();
  harness.tick();
  harness.restart();
  harness.tick();
  EXPECT_THAT(kinds(kRedSeat), ElementsAre("question"));
}

TEST_F(Notifications, AServiceThatNeverAnswersHoldsUpNeitherPlayNorOtherServices) {
  harness.services = [](const Post& post) {
    return post.target == webhook_path(kRedSeat) ? std::nullopt
                                                 : std::optional(PostAnswer{.status = 204});
  };
  summon_red();
  EXPECT_THAT(
      match.give(kRed,
                 order_from("react { kind: KIND_HOLD guards { opening: 1 unit: 1 models: 2 } }")),
      accepted());
  harness.tick();
  EXPECT_THAT(kinds(kBlueSeat), ElementsAre("turn"));
  EXPECT_THAT(kinds(kRedSeat), SizeIs(1));
}

TEST_F(Notifications, BackOffAndThenDropTheDestinationAndTellTheSeat) {
  const CapturedLog log;
  answer_with({.status = 503});
  summon_red();
  std::int64_t wait_ms = 2000;
  for (std::size_t tries = 1; tries < limits::kTriesToNotify; ++tries, wait_ms *= 4) {
    harness.tick(wait_ms - 1);
    ASSERT_THAT(harness.posts, SizeIs(tries));
    harness.tick(1);
  }
  harness.tick(wait_ms);
  EXPECT_THAT(harness.posts, SizeIs(limits::kTriesToNotify));
  const std::string why =
      "Notices no longer go to hooks.example: it answered with HTTP status 503.";
  EXPECT_THAT(
      match.player(kRed).latest(Kind::kNotificationSettings).notification_settings().dropped(),
      ElementsAre(why));
  EXPECT_FALSE(was_sent(match.client(kRedMate), "hooks.example"));
  EXPECT_THAT(settings(kRedSeat).destinations(), IsEmpty());

  harness.restart();
  Client returning(harness);
  returning.ask(join_message(match.link(kRedSeat)));
  EXPECT_TRUE(was_sent(returning, why));
  EXPECT_THAT(add_webhook(match, kRedSeat).notification_settings().dropped(), IsEmpty());
  EXPECT_THAT(log.text(), testing::AllOf(HasSubstr("is dropped"), Not(HasSubstr("hook"))));
}

TEST_F(Notifications, WaitAsLongAsAServiceAsksEvenAcrossARestartAndKeepTheirOrder) {
  answer_with({.status = 429, .headers = {{"retry-after", "90.5"}}});
  summon_red();
  match.give(kBlue, concession());
  answer_with({.status = 200});
  harness.restart();
  harness.tick(90'000);
  EXPECT_THAT(kinds(kRedSeat), ElementsAre("question"));
  harness.tick();
  EXPECT_THAT(kinds(kRedSeat), ElementsAre("question", "question", "ended"));
}

TEST_F(Notifications, ADeadDestinationIsCalledOnceAndTheSeatsOtherOneIsTold) {
  match.ask_with_key(kRedSeat, "set_notifications", "add { url: 'https://gone.example/x' }");
  harness.services = [](const Post& post) {
    return PostAnswer{.status = post.target == "/x" ? 404U : 200U};
  };
  match.say(kBlueSeat, "before");
  harness.tick(60'000);
  match.say(kBlueSeat, "after");
  summon_red();
  match.give(kBlue, concession());
  harness.tick(60'000);
  EXPECT_EQ(std::ranges::count(harness.posts, "/x", &Post::target), 1);
  EXPECT_THAT(kinds(kRedSeat), ElementsAre("message", "dropped", "question", "ended"));
}

TEST_F(Notifications, ThoseThatWaitAreCancelledWithTheirSeatsLink) {
  answer_with({.failure = "no route"});
  summon_red();
  match.rule("reseat { side: SIDE_RED }");
  harness.tick(60'000);
  EXPECT_THAT(kinds(kRedSeat), SizeIs(1));
}

TEST_F(Notifications, AnAddressIsInNoFrameOrMatchFile) {
  summon_red();
  match.give(kBlue, concession());
  match.rejoin_all();
  for (const char* part : {"hooks.example", "/hook/"}) {
    for (const SeatId seat : match.seats()) EXPECT_FALSE(was_sent(match.client(seat), part));
    EXPECT_THAT(harness.match_file(match.id()), Not(HasSubstr(part)));
  }
  EXPECT_THAT(settings(kRedSeat).SerializeAsString(),
              testing::AllOf(HasSubstr("hooks.example"), Not(HasSubstr("/hook/"))));
}

TEST_F(Notifications, ATestSaysHowItWentAndIsLimited) {
  const std::string test = "test: '" + settings(kRedSeat).destinations(0).id() + "'";
  EXPECT_THAT(match.ask_with_key(kRedSeat, "set_notifications", test),
              answered(Kind::kNotificationSettings));
  EXPECT_THAT(kinds(kRedSeat), ElementsAre("test"));
  EXPECT_THAT(match.ask_with_key(kRedMate, "set_notifications", test),
              refused(Code::CODE_NOT_FOUND));
  answer_with({.status = 302});
  for (int tests = 1; tests < limits::kTestNotificationsPerMinute; ++tests)
    EXPECT_THAT(match.ask_with_key(kRedSeat, "set_notifications", test),
                refused(Code::CODE_ILLEGAL, "a redirect, which is not followed"));
  EXPECT_THAT(match.ask_with_key(kRedSeat, "set_notifications", test),
              refused(Code::CODE_LIMIT, "a minute"));
}

TEST_F(Notifications, WhatCouldNeverBeCalledIsRefusedAtOnce) {
  const auto add = [&](const std::string& fields) {
    return match.ask_with_key(kRedSeat, "set_notifications", "add {" + fields + "}");
  };
  for (const std::string url : {"http://hooks.example/a", "https://127.0.0.1/a",
                                "https://localhost/a", "https://[::1]/a", "https://10.1.2.3/a"})
    EXPECT_THAT(add("url: '" + url + "'"), refused(Code::CODE_FORBIDDEN, "--notify-allow")) << url;
  for (const std::string url : {"", "ftp://hooks.example/a", "wss://hooks.example/a",
                                "https://hooks.example/a b", R"(https://hooks.example/a\r\nX: y)"})
    EXPECT_THAT(add("url: '" + url + "'"), refused(Code::CODE_MALFORMED)) << url;
  EXPECT_THAT(add("service: SERVICE_PUSH url: 'https://push.example/a' public_key: 'short' "
                  "auth_secret: '0123456789abcdef'"),
              refused(Code::CODE_MALFORMED, "P-256"));
  for (int more = 1; more < limits::kDestinationsPerSeat; ++more)
    add(fmt::format("url: ' <hooks.example/{}> '", more));
  EXPECT_THAT(add_webhook(match, kRedSeat), answered(Kind::kNotificationSettings));
  EXPECT_THAT(add("url: 'https://hooks.example/more'"), refused(Code::CODE_LIMIT, "5 places"));
  EXPECT_THAT(add_webhook(match, kSpectator), refused(Code::CODE_FORBIDDEN));
}

TEST_F(Notifications, AHostCanTurnThemOff) {
  harness.notifications_off = true;
  harness.restart();
  match.rejoin_all();
  EXPECT_THAT(match.player(kRed).latest(Kind::kWelcome).welcome().push_key(), IsEmpty());
  EXPECT_THAT(add_webhook(match, kRedSeat), refused(Code::CODE_FORBIDDEN, "turned notices off"));
  summon_red();
  harness.notifications_off = false;
  harness.restart();
  harness.tick();
  EXPECT_THAT(harness.posts, IsEmpty());
}

TEST(NotificationsAgainstTheComputer, ItPlaysOnAfterThePlayerHasLeftAndThenTheyAreTold) {
  Harness harness;
  NewMatch made = Village::under("brigade");
  made.bots[kRedSeat] = "smart";
  HostedMatch match(harness, made);
  match.give(kBlue, Village::blue_deployment());
  add_webhook(match, kBlueSeat);
  harness.hold_bots(true);
  ASSERT_THAT(match.give(kBlue, end_of_phase()), accepted());
  harness.restart();
  harness.hold_bots(false);
  harness.tick();
  EXPECT_THAT(kinds_posted(harness, kBlueSeat), ElementsAre("turn"));
}

}  // namespace
}  // namespace garrison::server
