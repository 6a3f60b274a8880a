#include "tests/e2e/support/sandbox.h"

// Rulings, taking back and clocks, as they are typed.
namespace garrison::e2e {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class Umpiring : public testing::Test {
 protected:
  void deploy(const Arguments& options = {}) {
    match = sandbox.new_match(sandbox.write("barn.toml", kBarnScenario), options);
    as(pb::ROLE_BLUE, "deploy b1 in barn");
    ASSERT_THAT(as(pb::ROLE_RED, "deploy r1 at 12,6, r2 at 6,6"), HasSubstr("Turn 1"));
  }

  // What is printed from the first line on.
  std::string as(Role role, const std::string& lines) {
    const RunResult result =
        sandbox.run(std::string(name_of(role)),
                    {side_of(role) ? "play" : "watch", link_of(match, role)}, lines + "\nquit\n");
    EXPECT_THAT(result, Succeeded());
    return result.out.substr(result.out.find(std::string(name_of(role)) + "> "));
  }

  Sandbox sandbox;
  pb::MatchCreated match;
};

TEST_F(Umpiring, EachRulingHasItsEffectAndReachesOnlyThoseWhoMayKnow) {
  deploy();
  EXPECT_THAT(as(pb::ROLE_UMPIRE,
                 "whisper farm they are coming\nput r2 at 3,9 facing e because it was knocked\n"
                 "correct first casualties 2\ncorrect r1 shaken\nroster"),
              AllOf(ContainsRegex("r1 First Foot +class A +2 +at 12,6 facing north +shaken"),
                    HasSubstr("at 3,9 facing east")));
  EXPECT_THAT(
      as(pb::ROLE_RED, "log\nsections"),
      AllOf(HasSubstr("it was knocked"), Not(HasSubstr("they are coming")), Not(HasSubstr("b1"))));
  EXPECT_THAT(as(pb::ROLE_BLUE, "log"), HasSubstr("they are coming"));

  as(pb::ROLE_UMPIRE, "reveal barn to red");
  EXPECT_THAT(as(pb::ROLE_RED, "sections"), HasSubstr("b1 (turn 1)"));
  EXPECT_THAT(as(pb::ROLE_UMPIRE, "put r1 in barn\nskip red"),
              AllOf(Not(HasSubstr("§ The umpire puts")), HasSubstr("ends the phase")));
  EXPECT_THAT(as(pb::ROLE_UMPIRE, "rewind turn 1\nroster"), HasSubstr("at 6,6 facing north"));
  EXPECT_THAT(as(pb::ROLE_UMPIRE, "finish farmers"), HasSubstr("The dice seed is the one"));
}

TEST_F(Umpiring, SkirmishCountsAndDamageCanBeCorrected) {
  match = sandbox.new_match("hamlet");
  as(pb::ROLE_BLUE, "deploy");
  as(pb::ROLE_RED, "deploy r1 in inn, r2 in barn");
  EXPECT_THAT(as(pb::ROLE_UMPIRE, "correct r1 models 4\ndamage inn to 1\nsections"),
              ContainsRegex("#1 Inn [^\n]* 1 of [0-9]+ +r1 [A-Za-z ]+×4"));
}

TEST_F(Umpiring, DicePointsTurnsClocksAndLostTroopsAreTypedAndReplay) {
  deploy({"--clock", "1h"});
  as(pb::ROLE_UMPIRE,
     "roll 2d6\nroll d20 in secret because of the owl\npoints raiders -2 because they looted\n"
     "turns +1\nclock red +2h\ncorrect r2 removed\nbring back second at 3,9");
  EXPECT_THAT(as(pb::ROLE_RED, "log\nroster"),
              AllOf(ContainsRegex("rolls 2D6 openly: [1-6]\\+[1-6]"), Not(HasSubstr("owl")),
                    HasSubstr("takes 2 points from Raiders"), HasSubstr("turn 3 is the last"),
                    HasSubstr("adds 2 hours"), HasSubstr("at 3,9 facing north")));
  as(pb::ROLE_UMPIRE, "finish draw");
  EXPECT_THAT(sandbox.run({"replay", match.links().spectator(), "--as", "umpire"}).out,
              AllOf(HasSubstr("rolls 1D20 in secret"), HasSubstr("By a ruling: they looted")));
}

TEST_F(Umpiring, TheUmpirePreviewsAndLooksAsAnotherRole) {
  deploy();
  EXPECT_THAT(as(pb::ROLE_UMPIRE, "preview correct b1 shaken\npreview roll in secret\nro"),
              AllOf(HasSubstr("Raiders: told only this.\n  “The umpire makes a ruling.”"),
                    HasSubstr("Farmers: told all of it."), HasSubstr("Spectators: told nothing."),
                    ContainsRegex("b1 Yeomen +class C +in Great Barn +established")));
  as(pb::ROLE_UMPIRE, "whisper blue hush");
  EXPECT_THAT(as(pb::ROLE_UMPIRE, "as red sections\nas red log"),
              AllOf(HasSubstr("The umpire makes a ruling."), HasSubstr("Great Barn"),
                    Not(HasSubstr("hush")), Not(HasSubstr("Yeomen"))));
}

TEST_F(Umpiring, InATerminalARulingWaitsForConsentAndIsRefusedIfTheTableChangesMeanwhile) {
  deploy();
  Process& umpire = sandbox.start_in_terminal("umpire", {"watch", match.links().umpire()});
  umpire.await("umpire> ");
  umpire.type("correct r2 shaken\r");
  umpire.await("told all of it.");
  umpire.await("Make the ruling?");
  as(pb::ROLE_RED, "move r2 north 1");
  umpire.type("\r");
  umpire.await("not as you last saw it");

  umpire.type("reseat red\r");
  umpire.await("Make the ruling?");
  umpire.type("\r");
  umpire.await("The new link for Raiders is unclaimed");
  EXPECT_THAT(as(pb::ROLE_UMPIRE, "links\nroster"),
              AllOf(HasSubstr(sandbox.url()), Not(HasSubstr("shaken"))));
}

TEST_F(Umpiring, AnOrderTypedAsItsTroopsAreRemovedDoesNotGoToOthers) {
  deploy();
  Process& red = sandbox.start_in_terminal("red", {"play", match.links().red()});
  red.await("red> ");
  red.type("move north 1");
  as(pb::ROLE_UMPIRE, "correct r1 removed");
  red.await("is off the table");
  red.type("\r");
  red.await("Not given");
  EXPECT_THAT(as(pb::ROLE_UMPIRE, "roster"), HasSubstr("at 6,6"));
  red.type("move north 1\r");
  red.await("Second Foot moves");
}

TEST_F(Umpiring, BotsWaitOutAPause) {
  deploy();
  as(pb::ROLE_UMPIRE, "pause");
  Process& red = sandbox.seat(match, pb::ROLE_RED);
  Process& blue = sandbox.seat(match, pb::ROLE_BLUE);
  red.await(R"("paused":true)");
  as(pb::ROLE_UMPIRE, "resume");
  EXPECT_THAT(red.finish(), Succeeded());
  EXPECT_THAT(blue.finish(), Succeeded());
}

TEST_F(Umpiring, ANewLinkTurnsTheOldHolderOutAndWorksOnTheSameMachine) {
  deploy();
  Process& old = sandbox.start("red", {"play", match.links().red()});
  old.await("You command");
  const std::string shown = as(pb::ROLE_UMPIRE, "reseat red");
  EXPECT_NE(old.finish().status, 0);
  match.mutable_links()->set_red(lines_of(shown.substr(shown.find(sandbox.url()))).at(0));
  EXPECT_THAT(as(pb::ROLE_RED, "move r2 north 1"), HasSubstr("moves 1\" to"));
}

TEST_F(Umpiring, APlayerUndoesAMoveAloneAndTakesBackMoreByAgreement) {
  deploy();
  EXPECT_THAT(as(pb::ROLE_RED, "move r2 north 1\nundo\nroster"), HasSubstr("at 6,6"));
  EXPECT_THAT(as(pb::ROLE_RED, "move r2 north 2\nend\nundo\ntakeback"),
              AllOf(HasSubstr("nothing can be undone"), HasSubstr("asks to take")));
  EXPECT_THAT(as(pb::ROLE_BLUE, "refuse"), HasSubstr("does not agree"));
  as(pb::ROLE_RED, "takeback turn 1");
  EXPECT_THAT(as(pb::ROLE_BLUE, "agree\nroster"), HasSubstr("at 6,6"));
}

TEST_F(Umpiring, ABotAgreesToATakeBack) {
  deploy();
  sandbox.seat(match, pb::ROLE_BLUE);
  Process& red = sandbox.start("red", {"play", match.links().red()});
  red.type("move r2 north 1\ntakeback\n");
  EXPECT_THAT(red.await("play goes back"), HasSubstr("agrees"));
}

TEST_F(Umpiring, WhenAClockRunsOutTheOpponentIsToldAndMayClaim) {
  EXPECT_THAT(sandbox.run({"new", "crossroads", "--clock", "45"}),
              Failed(2, "a number and a unit"));
  deploy({"--clock", "1s"});
  Process& blue = sandbox.start_in_terminal("blue", {"play", match.links().blue()});
  blue.await("out of time");
  blue.type("claim\r");
  EXPECT_THAT(blue.finish().out, HasSubstr("claims the match on time"));
}

}  // namespace
}  // namespace garrison::e2e
