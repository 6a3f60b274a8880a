#include "server/archive/match_files.h"
#include "tests/server/acts/two_houses.h"
#include "tests/server/support/forgery.h"

namespace garrison::server {
namespace {

class UmpireDice : public TwoHouses {
 public:
  static std::string roll(const std::string& shown_to, int count = 10) {
    return fmt::format("roll_dice {{ count: {} sides: 100 shown_to: SHOWN_TO_{} }}", count,
                       shown_to);
  }

  std::vector<std::uint32_t> faces(const std::string& shown_to, int count) {
    EXPECT_THAT(rule(roll(shown_to, count)), accepted());
    const auto& rolled = latest(kUmpire).notices(0).roll().faces();
    return {rolled.begin(), rolled.end()};
  }

  MatchFileLog finished_log() {
    match.rule("end_match {}");
    return MatchFileLog::open(harness.match_file(match.id())).value();
  }

  static std::string verdict_on(const MatchFileLog& log) {
    const Result<Verified> verified = verify_match_file(forged(log));
    return verified ? fmt::format("{} dice", verified->dice) : verified.error().text();
  }

  // The same match, with the same seed.
  Harness twin_harness;
  HostedMatch twin{twin_harness, new_match()};
};
INSTANTIATE_TEST_SUITE_P(Rules, UmpireDice, UmpireDice::both_rule_sets(), OnEveryScenario::name);

TEST_P(UmpireDice, AreToldWithTheirFacesAndSum) {
  ASSERT_THAT(rule("reason: 'rain' " + roll("BLUE", 2)), accepted());
  const pb::Notice& notice = latest(kBlueSeat).notices(0);
  const auto& rolled = notice.roll().faces();
  ASSERT_EQ(rolled.size(), 2);
  EXPECT_EQ(
      notice.text(),
      fmt::format("The umpire rolls 2D100 for Raiders alone to see: {}+{}, making {}. Reason: rain",
                  rolled[0], rolled[1], rolled[0] + rolled[1]));
}

TEST_P(UmpireDice, H7_SecretRollsAndPreviewsChangeNoByteThatAnyOtherRoleIsSent) {
  deploy(twin);
  for (int order = 0; order < 60 && !match.is_over(); ++order) {
    ASSERT_THAT(match.rule(roll("UMPIRE")), accepted());
    match.preview("end_phase_for { side: " + pb::Side_Name(match.awaited()) + " }");
    match.preview(roll("EVERYONE"));
    for (HostedMatch* each : {&match, &twin}) {
      if (order % 3 == 0) each->rule(roll(order % 2 == 0 ? "EVERYONE" : "RED"));
      each->rule("add_turns { turns: 1 }");
      each->play(1);
    }
    // The last update has the hash of the whole log, whose secrets are lifted by then.
    if (match.is_over()) break;
    for (const Role role : {kRedSeat, kBlueSeat, kSpectator}) {
      ASSERT_EQ(match.client(role).frames(), twin.client(role).frames()) << name_of(role);
    }
  }
  EXPECT_GT(harness.log_state(match.id()).progress(kUmpire).rulings, 20);
}

TEST_P(UmpireDice, ShiftNoDieOfTheRulesOrOfAnotherAudience) {
  deploy(twin);
  for (const std::string shown_to : {"EVERYONE", "RED", "UMPIRE"}) faces(shown_to, 5);
  EXPECT_THAT(harness.log_state(match.id()).dice(), testing::Each(0));
  twin.rule(roll("BLUE", 5));
  EXPECT_THAT(twin.player(kBlue).updates().back().notices(0).roll().faces(),
              testing::ElementsAreArray(faces("BLUE", 5)));
}

TEST_P(UmpireDice, GoOnThroughARewindAndARestart) {
  deploy(twin);
  twin.rule(roll("UMPIRE", 15));
  std::vector<std::uint32_t> rolled;
  const auto roll_five = [&] { std::ranges::copy(faces("UMPIRE", 5), std::back_inserter(rolled)); };
  const std::uint32_t start = match.client(kUmpire).seq();
  roll_five();
  move_band();
  ASSERT_THAT(match.rule(fmt::format("rewind {{ to_seq: {} }}", start)), accepted());
  roll_five();
  harness.restart();
  match.rejoin_all();
  roll_five();
  EXPECT_THAT(twin.client(kUmpire).updates().back().notices(0).roll().faces(),
              testing::ElementsAreArray(rolled));
}

TEST_P(UmpireDice, SecretOnesVerifyAfterwardsAndAForgedOneDoesNot) {
  faces("UMPIRE", 3);
  const MatchFileLog log = finished_log();
  EXPECT_EQ(verdict_on(log), "3 dice");

  MatchFileLog other_face = log;
  pb::Entry& entry = other_face.entries.at(log.entries.size() - 2);
  entry.set_umpire_dice(0, (entry.umpire_dice(0) % 100) + 1);
  EXPECT_THAT(verdict_on(other_face), testing::HasSubstr("does not come from the seed"));

  EXPECT_THAT(verdict_on(with_every_update(log,
                                           [](pb::Update& update) {
                                             for (pb::Notice& notice : *update.mutable_notices()) {
                                               if (notice.has_roll())
                                                 notice.mutable_roll()->add_faces(1);
                                             }
                                           })),
              testing::HasSubstr("was shown other dice"));
}

TEST_P(UmpireDice, ABadRollNamesItsCause) {
  EXPECT_THAT(rule("roll_dice { count: 1 sides: 6 }"), refused(Code::CODE_MALFORMED, "shown"));
  EXPECT_THAT(rule("roll_dice { count: 1 sides: 6 shown_to: 9 }"), refused(Code::CODE_MALFORMED));
  for (const std::string dice :
       {"count: 0 sides: 6", "count: 51 sides: 6", "count: 1 sides: 1", "count: 1 sides: 101"}) {
    EXPECT_THAT(rule("roll_dice { shown_to: SHOWN_TO_UMPIRE " + dice + " }"),
                refused(Code::CODE_LIMIT, "1 to 50 dice, with 2 to 100 sides"));
  }
}

}  // namespace
}  // namespace garrison::server
