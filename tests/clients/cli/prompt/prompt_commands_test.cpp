#include "clients/cli/prompt/prompt_commands.h"

#include <gmock/gmock.h>

#include "tests/clients/cli/support/confusing_names.h"

namespace garrison::cli {
namespace {

TEST_F(Typing, TabCompletesVerbsAndNamesOfSeveralWords) {
  Console console(Console::Use::kPrintOnly);
  PromptCommands commands(console);
  commands.add({.name = "enter", .usage = "SECTION [by FACE]"});
  commands.add({.name = "end"});
  const auto completed = [&](const std::string& line) {
    return commands.complete(line, match.view());
  };
  EXPECT_EQ(completed("ent").line, "enter ");
  EXPECT_THAT(completed("en").choices, testing::ElementsAre("end", "enter"));
  EXPECT_EQ(completed("enter r1 inn on t").line, "enter r1 Inn on the Hill ");
  EXPECT_EQ(completed("enter gu").line, "enter Guard");
  EXPECT_EQ(completed("enter r1 Inn b").line, "enter r1 Inn by ");
}

TEST_F(Typing, ALaterCommandLeavesAShortenedWordItsOldMeaning) {
  Console console(Console::Use::kPrintOnly);
  PromptCommands commands(console);
  commands.add({.name = "roster"});
  commands.add({.name = "roll", .gives_way = true});
  EXPECT_EQ(commands.named("ro").name, "roster");
  EXPECT_EQ(commands.named("rol").name, "roll");
}

TEST_F(Typing, TabCompletesANameInAnyFormAndIsASpaceInChat) {
  Console console(Console::Use::kPrintOnly);
  PromptCommands commands(console);
  commands.add({.name = "enter", .usage = "SECTION"});
  commands.add({.name = "say", .usage = "WORDS"});
  EXPECT_EQ(commands.complete("enter st. anne’s, cha", match.view()).line,
            "enter St. Anne's, Château-Neuf ");
  EXPECT_EQ(commands.complete("say go to", match.view()).line, "say go to ");
}

}  // namespace
}  // namespace garrison::cli
