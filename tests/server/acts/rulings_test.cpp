#include "proto/limits.h"
#include "rules/table/sight/sightings.h"
#include "tests/server/acts/in_battle.h"

namespace garrison::server {
namespace {

class Rulings : public InBattle {
 public:
  // Every role hears of the ruling, and only those who may know it get its content and reason.
  void expect_told(const std::string& ruling, Side secret_of) {
    SCOPED_TRACE(ruling);
    const std::string reason = fmt::format("reason number {}", ++rulings_);
    ASSERT_THAT(match.rule("reason: '" + reason + "' " + ruling), accepted());
    for (const Role role : kRoles) {
      const bool knows = may_know(role, secret_of);
      const pb::Notice& notice = last_notice(role);
      EXPECT_TRUE(notice.act().has_ruling());
      EXPECT_EQ(notice.act().ruling().ByteSizeLong() > 0, knows) << name_of(role);
      EXPECT_EQ(notice.text() == "The umpire makes a ruling.", !knows) << name_of(role);
      EXPECT_EQ(was_sent(match.client(role), reason), knows) << name_of(role);
      EXPECT_EQ(described(match.client(role).state()),
                described(match.game().view(umpire.state(), role)));
    }
  }

  static std::string correct(const pb::Part& part, const std::string& what) {
    return fmt::format("correct {{ part: {} {} }}", part.id(), what);
  }
  static std::string move(const pb::Part& part, const std::string& where) {
    return fmt::format("move_part {{ part: {} {} }}", part.id(), where);
  }

 private:
  int rulings_ = 0;
};

TEST_F(Rulings, AReasonAndAWhisperAreCleanedOfControlCharacters) {
  ASSERT_THAT(match.rule(R"(reason: 'a\r\nb\033' whisper { to: SIDE_RED line: 'c\td' })"),
              accepted());
  const pb::Notice& notice = last_notice(pb::ROLE_RED);
  EXPECT_THAT(notice.text(), testing::EndsWith(": c d Reason: a b"));
  EXPECT_EQ(notice.act().ruling().reason(), "a b");
  EXPECT_EQ(notice.act().ruling().whisper().line(), "c d");
}

TEST_F(Rulings, EachIsToldToEveryRoleOnlyAsFarAsItMayKnow) {
  const std::uint32_t start = umpire.seq();
  expect_told("pause { paused: true }", kPublic);
  expect_told("pause {}", kPublic);
  expect_told("whisper { to: SIDE_RED line: 'hush' }", kRed);
  expect_told("whisper { to: SIDE_BLUE line: 'hush' }", kBlue);
  expect_told(correct(garrison(), "morale: MORALE_SHAKEN"), defender);
  expect_told(correct(garrison(), "casualties: 1"), defender);
  expect_told(move(garrison(), fmt::format("section: {}", empty_section())), defender);
  expect_told(correct(garrison(), "models: 0"), defender);
  expect_told(correct(attacking_brigade(), "morale: MORALE_DISORDERED"), kPublic);
  expect_told(move(attacking_brigade(), fmt::format("section: {}", empty_section())), kPublic);
  expect_told(
      fmt::format("reveal {{ section: {} to: {} }}", garrison().section(), pb::Side_Name(attacker)),
      kPublic);
  expect_told("end_phase_for { side: " + pb::Side_Name(attacker) + " }", kPublic);
  expect_told(fmt::format("rewind {{ to_seq: {} }}", start), kPublic);
  expect_told("end_match { winner: SIDE_BLUE }", kPublic);
  EXPECT_EQ(spectator.state().status().outcome().cause(), pb::Outcome::CAUSE_RULED);
  EXPECT_EQ(spectator.state().status().outcome().winner(), kBlue);
  EXPECT_NE(spectator.info().seed(), "");
}

TEST_F(Rulings, OnlyTheUmpireRulesAndPlayGoesOnWithoutOne) {
  EXPECT_THAT(match.act(kRedSeat, "ruling { end_match {} }"), refused(Code::CODE_FORBIDDEN));
  EXPECT_THAT(match.act(kSpectator, "ruling { end_match {} }"), refused(Code::CODE_FORBIDDEN));
  EXPECT_THAT(match.act(kUmpire, "undo {}"), refused(Code::CODE_FORBIDDEN));
  umpire.disconnect();
  EXPECT_NO_THROW(match.play(10));
}

TEST_F(Rulings, CorrectionsAndMovesChangeTheTable) {
  const pb::Part hidden = garrison();
  const std::string enemy_view = described(match.player(attacker).state());
  const std::uint32_t section = empty_section();
  match.rule(correct(hidden, "morale: MORALE_SHAKEN"));
  match.rule(move(hidden, fmt::format("section: {}", section)));
  const pb::Part now = match.player(defender).state().part(id_of(hidden));
  EXPECT_EQ(now.section(), section);
  EXPECT_EQ(now.brigade().morale(), pb::MORALE_SHAKEN);
  EXPECT_EQ(described(match.player(attacker).state()), enemy_view);

  match.rule(correct(hidden, "casualties: 2"));
  EXPECT_EQ(spectator.state().losses(unit_of(hidden)).casualties(), 2);
  const pb::Part lost = attacking_brigade();
  match.rule(correct(lost, "models: 0"));
  EXPECT_EQ(spectator.state().losses(unit_of(lost)).lost(), 1);
  match.rule(move(hidden, "facing: -90 at { x: 200 y: 200 }"));
  EXPECT_EQ(spectator.state().part(id_of(hidden)).footprint().facing(), 270);
}

TEST_F(Rulings, ARevealShowsThatSectionAndNoOther) {
  const pb::Part hidden = garrison();
  const std::size_t known = spectator.state().pieces().size();
  match.rule(
      fmt::format("reveal {{ section: {} to: {} }}", hidden.section(), pb::Side_Name(attacker)));
  EXPECT_TRUE(
      is_named_in(match.player(attacker).state(), section_of(hidden), defender, unit_of(hidden)));
  EXPECT_EQ(spectator.state().pieces().size(), known + 2);

  const std::uint32_t empty = empty_section();
  match.rule(fmt::format("reveal {{ section: {} to: {} }}", empty, pb::Side_Name(attacker)));
  EXPECT_THAT(last_notice(attacking).text(), testing::HasSubstr("no enemy"));
  EXPECT_NE(sighting_of(spectator.state(), SectionId{empty}, defender), nullptr);
}

TEST_F(Rulings, OneThatTheRulesCannotGoOnFromIsRefusedUnheard) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {move(attacking_brigade(), fmt::format("section: {}", garrison().section())), "enemy holds"},
      {move(attacking_brigade(), "at { x: -5 }"), "on the table"},
      {move(attacking_brigade(), "at { x: 2000000000 y: 1 }"), "on the table"},
      {move(attacking_brigade(), "section: 9999"), "section"},
      {correct(garrison(), "models: 2"), "lost only 0"},
      {correct(garrison(), "models: 4000000000"), "more than 100"},
      {correct(garrison(), "casualties: 4000000000"), "destroy"},
      {correct(garrison(), "morale: MORALE_ROUTING"), "cannot stay"},
      {correct(garrison(), "fleeing: true"), "formed"},
      {correct(garrison(), ""), "one thing"},
      {"correct { part: 77 models: 0 }", "no such troops"},
      {"correct_damage { section: 1 points_lost: 1 }", "no damage"},
      {"end_phase_for { side: " + pb::Side_Name(defender) + " }", "not waiting"},
      {"whisper { line: 'to whom?' }", "red or blue"},
      {"end_match { winner: 7 }", "red or blue"},
      {"rewind { to_seq: 999 }", "one of your updates"},
      {"rewind {}", "one of your updates"},
      {"pause {}", "not paused"},
      {R"(whisper { to: SIDE_RED line: '\t\a' })", "blank"},
      {"", "empty"}};
  const std::size_t frames = red.frames().size() + blue.frames().size();
  const std::uint32_t seq = umpire.seq();
  for (const auto& [ruling, cause] : cases) {
    EXPECT_THAT(match.rule(ruling).refusal().text(), testing::HasSubstr(cause)) << ruling;
  }
  EXPECT_EQ(red.frames().size() + blue.frames().size(), frames);
  EXPECT_EQ(umpire.seq(), seq);
}

TEST_F(Rulings, APauseStopsPlayButNotChatOrConcedingAndOutlastsARestart) {
  quiet_order();
  match.rule("pause { paused: true }");
  harness.restart();
  match.rejoin_all();
  EXPECT_THAT(match.give(attacker, end_phase()), refused(Code::CODE_PAUSED));
  EXPECT_THAT(match.act(attacking, "undo {}"), refused(Code::CODE_PAUSED));
  EXPECT_THAT(match.say(attacking, "why?"), accepted());
  match.rule("pause {}");
  EXPECT_THAT(match.give(attacker, end_phase()), accepted());
  match.rule("pause { paused: true }");
  EXPECT_THAT(match.give(attacker, concession()), accepted());
  EXPECT_THAT(match.rule("pause {}"), refused(Code::CODE_MATCH_OVER));
}

TEST_F(Rulings, ARewindAddsAnEntrySendsWholeViewsAndRollsNewDice) {
  const std::string before = table();
  const std::uint32_t seq = umpire.seq();
  while (harness.log_state(match.id()).dice()[kPublic] == 0) match.play(5);
  const LogState played = harness.log_state(match.id());

  ASSERT_THAT(match.rule(fmt::format("rewind {{ to_seq: {} }}", seq)), accepted());
  EXPECT_EQ(table(), before);
  for (const Role role : kRoles) EXPECT_EQ(match.client(role).updates().back().view().role(), role);
  EXPECT_EQ(harness.log_state(match.id()).length(), played.length() + 1);
  EXPECT_EQ(harness.log_state(match.id()).dice(), played.dice());
}

TEST_F(Rulings, AReseatCancelsTheOldLinkAndKeyAndOnlyTheUmpireGetsTheNew) {
  const pb::ClientMessage reseat =
      message_from("do_act { id: '12345678' act { ruling { reseat { side: SIDE_RED } } } }");
  const std::uint32_t request = umpire.post(reseat);
  red.post(order_message("queued-behind", 0, concession()));
  harness.settle();
  const Link link = parse_link(umpire.answer_to(request).accepted().link()).value();
  EXPECT_EQ(red.closed(), CloseCode::kPolicy);
  EXPECT_FALSE(match.is_over());
  EXPECT_FALSE(seat_of(blue.info(), kRedSeat).claimed());
  for (const Client* other : {&red, &blue, &spectator}) EXPECT_FALSE(was_sent(*other, link.secret));

  EXPECT_THAT(match.rejoin(kRedSeat), refused(Code::CODE_WRONG_LINK));
  EXPECT_THAT(red.ask(claim_message(match.link(kRedSeat))), refused(Code::CODE_WRONG_LINK));
  EXPECT_THAT(red.ask(claim_message(link, "Bo")), answered(Kind::kDone));
  EXPECT_EQ(umpire.ask(reseat).accepted().link(), to_text(link));
  EXPECT_THAT(red.ask(join_message(link, red.seq(), red.digest())), answered(Kind::kJoined));
  EXPECT_NO_THROW(match.play(20));
}

TEST_F(Rulings, AnUmpirePastTheQuotaCanStillEndTheMatch) {
  for (Client* other : {&red, &blue, &spectator}) other->disconnect();
  const std::string whisper = "whisper { to: SIDE_RED line: 'a' }";
  for (std::size_t i = 0; i < limits::kRulings; ++i)
    ASSERT_TRUE(match.rule(whisper).has_accepted());
  EXPECT_THAT(match.rule(whisper), refused(Code::CODE_LIMIT, "2000"));
  EXPECT_THAT(match.rule("end_match {}"), accepted());
}

using BeforeBattle = AtTheTable;

TEST_F(BeforeBattle, TheUmpireCanDeployForAnAbsentPlayerButNotYetEditTheTable) {
  EXPECT_THAT(match.rule("reveal { section: 1 to: SIDE_RED }"),
              refused(Code::CODE_ILLEGAL, "deployed"));
  EXPECT_THAT(match.rule("end_phase_for { side: SIDE_RED }"), accepted());
  EXPECT_FALSE(red.state().parts().empty());
  EXPECT_TRUE(blue.state().parts().empty());
  EXPECT_FALSE(blue.state().awaits(kRed));
}

}  // namespace
}  // namespace garrison::server
