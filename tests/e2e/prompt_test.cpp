#include "tests/e2e/support/sandbox.h"

// A person at the prompt: with lines piped in, and at a terminal.
namespace garrison::e2e {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class Prompt : public testing::Test {
 protected:
  RunResult play(Role role, const std::string& input) {
    return sandbox.run(
        std::string(name_of(role)),
        {"play", link_of(match, role), "--name", "the " + std::string(name_of(role)) + " player"},
        input);
  }

  void deploy_both() {
    ASSERT_THAT(play(pb::ROLE_BLUE, "deploy yeo in barn\n"), Succeeded());
    ASSERT_THAT(play(pb::ROLE_RED, "place first at 12,6\nplace r2 at 6,6 facing n\ndeploy\n").out,
                HasSubstr("Turn 1"));
  }

  // Past the opening words, with the map in sight.
  Process& sit_at_terminal() {
    Process& red = sandbox.start_in_terminal("red", {"play", match.links().red()});
    red.await("red> ");
    red.type("who\r");
    red.await("not a stock one");
    return red;
  }

  Sandbox sandbox;
  pb::MatchCreated match = sandbox.new_match(sandbox.write("barn.toml", kBarnScenario));
};

TEST_F(Prompt, BeforeDeployingTheyAreToldOfTheUmpireAndTheScenario) {
  EXPECT_THAT(
      play(pb::ROLE_RED, "").out,
      AllOf(ContainsRegex("umpire +the link is not yet claimed"), HasSubstr("not a stock one")));
  sandbox.start("umpire", {"watch", match.links().umpire(), "--name", "the host"})
      .await("You are watching");
  EXPECT_THAT(play(pb::ROLE_RED, "").out, ContainsRegex("umpire +claimed by the host"));

  match = sandbox.new_match("crossroads", {"--no-umpire"});
  EXPECT_EQ(match.links().umpire(), "");
  EXPECT_THAT(play(pb::ROLE_RED, "").out,
              AllOf(ContainsRegex("umpire +none"), HasSubstr("the stock crossroads, unchanged")));
}

TEST_F(Prompt, PipedOrdersWaitForTheirGoAndPlayAWholeMatch) {
  Process& blue = sandbox.start("blue", {"play", match.links().blue()});
  blue.type("deploy yeo in barn\nend\nend\n");
  const RunResult red = play(pb::ROLE_RED,
                             "deploy first at 12,6, second at 6,6\n"
                             "say Here we come (at last)\n"
                             "MOVE sec north 2.5\n"
                             "attack first barn on south\n"
                             "end\nend\nwait\n");
  EXPECT_THAT(red, Succeeded());
  EXPECT_THAT(red.out, AllOf(HasSubstr("to (6, 8.5)"), ContainsRegex("[0-9]\\.[0-9]%"),
                             ContainsRegex("rolls [1-6]\\+[1-6]"),
                             HasSubstr("The dice seed is the one"), Not(HasSubstr("\x1b"))));
  blue.end_input();
  EXPECT_THAT(blue.finish().out, HasSubstr("Here we come (at last)"));
}

TEST_F(Prompt, AMistakeIsExplainedAndChangesNothing) {
  deploy_both();
  const RunResult red = play(
      pb::ROLE_RED,
      "charge\nmove foot north\nmove r1 to 12\nmove r1 to 20,20\n99\nsay \xff\x1b[2J\nroster\n");
  EXPECT_THAT(red.out, AllOf(HasSubstr("'charge' means nothing here"),
                             HasSubstr("could be r1 First Foot or r2 Second Foot"),
                             HasSubstr("move [TROOPS] to X,Y"), HasSubstr("T4: "),
                             HasSubstr("The options run from 1"),
                             ContainsRegex("r1 First Foot +class A +at 12,6 facing north")));
  EXPECT_THAT(red, Succeeded());
}

TEST_F(Prompt, ChatIsSentWithoutItsControlCharacters) {
  const RunResult red = play(pb::ROLE_RED, "say hold\t\tthe \abarn\u202e\n");
  EXPECT_THAT(red.out, HasSubstr("(red): hold the barn\n"));
}

TEST_F(Prompt, TheyCanMeasureAndPreviewWithoutGivingAnOrder) {
  deploy_both();
  const RunResult red = play(
      pb::ROLE_RED, "measure r1 to barn\nmeasure 0,0 3,4\npreview attack r1 barn\nedit 1\nlog\n");
  EXPECT_THAT(red.out, AllOf(HasSubstr("3.5\" edge to edge"), HasSubstr("5\" edge to edge"),
                             HasSubstr("%"), Not(HasSubstr("• First Foot attacks"))));
}

TEST_F(Prompt, OnlyTheUmpireAndTheOwnerAreShownAHiddenGarrison) {
  Process& umpire = sandbox.start("umpire", {"watch", match.links().umpire()});
  Process& spectator = sandbox.start("spectator", {"watch", match.links().spectator()});
  umpire.end_input();
  umpire.await("Blue has seen");
  deploy_both();
  const auto garrison = ContainsRegex("#1 Great Barn +2 +b1 Yeomen, established +unknown");
  umpire.await("Turn 1");
  umpire.await([&](const std::string& all) { return testing::Value(all, garrison); },
               "the garrison");
  EXPECT_THAT(play(pb::ROLE_BLUE, "sections\n").out, AllOf(garrison, HasSubstr("silver")));

  spectator.await("Turn 1");
  spectator.type("sections\nroster\nbriefing\nsay hello\nquit\n");
  const std::string watched = spectator.finish().out;
  EXPECT_THAT(watched, HasSubstr("'say' means nothing here"));
  for (const std::string& shown :
       {play(pb::ROLE_RED, "sections\nroster\nbriefing\n").out, watched}) {
    EXPECT_THAT(shown, AllOf(ContainsRegex("b1 Yeomen +class C +indoors, unseen"),
                             Not(HasSubstr("established")), Not(HasSubstr("silver"))));
  }
}

TEST_F(Prompt, AtATerminalEnterTakesTheSuggestionAndAnAttackIsConfirmedOnItsOdds) {
  play(pb::ROLE_BLUE, "deploy yeo in barn\n");
  Process& red = sit_at_terminal();
  red.type("place r1 at 12,6, r2 at 3,2\r");
  EXPECT_THAT(red.await("Deploy as drawn"), HasSubstr("\x1b[0;"));
  red.type("\r");
  red.await("Turn 1");

  red.type("att\tgre\t\r");
  EXPECT_THAT(red.await("Give the order?"), HasSubstr("%"));
  red.type("n\r");
  red.await("Not done");
  red.type("\x1b[A\x1b[A\r");
  red.await("Give the order?");
  red.type("\r");
  red.await("First Foot closes on Great Barn");
}

TEST_F(Prompt, AtATerminalAnOptionCanBeEditedWhileNewsComesIn) {
  deploy_both();
  Process& red = sit_at_terminal();
  red.type("1\t");
  red.await("red> ");
  red.type("\x15move r2 no");
  play(pb::ROLE_BLUE, "say an interruption\n");
  red.await("an interruption");
  red.type("rth 1\r");
  red.await("to (6, 7)");
  red.type("edit\r by west\r");
  red.await("enter r1 Great Barn by west");
}

TEST_F(Prompt, AtATerminalEnterAloneDoesNotConcede) {
  Process& red = sit_at_terminal();
  red.type("concede\r\r");
  red.await("Not done");
  red.type("concede\ryes\r");
  EXPECT_THAT(red.finish(), Succeeded());
  EXPECT_THAT(red.out(), HasSubstr("The dice seed is the one"));
}

TEST_F(Prompt, NoColorTakesTheColourAway) {
  sandbox.set_variable("NO_COLOR=1");
  Process& red = sit_at_terminal();
  red.type("map\rquit\r");
  EXPECT_THAT(red.finish().out, AllOf(HasSubstr("┌"), Not(ContainsRegex("\x1b\\[[0-9;]*m"))));
}

TEST_F(Prompt, AReplayCanBeSteppedThroughAsOneRoleAndAnother) {
  deploy_both();
  play(pb::ROLE_RED, "move r2 north 1\nconcede\n");
  Process& replay = sandbox.start_in_terminal(
      "host", {"replay", match.match(), "--db", sandbox.db(), "--as", "red"});
  replay.await("replay> ");
  replay.type("turn 1\rroster\r");
  replay.await("indoors, unseen");
  replay.type("as umpire\rroster\r");
  replay.await("in Great Barn");
  replay.type("next\r");
  replay.await("to (6, 7)");
  replay.type("back\rroster\r");
  replay.await("at 6,6");
  replay.type("\x04");
  EXPECT_THAT(replay.finish(), Succeeded());

  EXPECT_THAT(sandbox.run({"replay", match.match(), "--db", sandbox.db()}).out,
              AllOf(HasSubstr("to (6, 7)"), HasSubstr("b1 Yeomen, established")));
}

}  // namespace
}  // namespace garrison::e2e
