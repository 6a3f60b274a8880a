#include "tests/e2e/support/sandbox.h"

namespace garrison::e2e {
namespace {

TEST(GiveBack, TheNewLinkPlaysAMatchThatVerifies) {
  Sandbox sandbox;
  pb::MatchCreated match = sandbox.new_match("crossroads");
  const std::string wrong = match.links().red();
  EXPECT_THAT(sandbox.run("ann", {"give-back", wrong}), Failed(2, "not claimed from here"));
  sandbox.run("ann", {"play", wrong}, "quit\n");
  const RunResult given = sandbox.run("ann", {"give-back", wrong, "--json"});
  ASSERT_THAT(given, Succeeded());

  match.mutable_links()->set_red(from_json(given.out).fields().at("link").string_value());
  sandbox.seat(match, pb::ROLE_RED);
  EXPECT_THAT(sandbox.run("ann", {"play", match.links().blue(), "--bot", "random"}), Succeeded());
  const std::string file = sandbox.path("match.garrison");
  ASSERT_THAT(sandbox.run({"export", match.match(), "--db", sandbox.db(), "-o", file}),
              Succeeded());
  EXPECT_THAT(sandbox.run({"verify", file}), Succeeded());
}

}  // namespace
}  // namespace garrison::e2e
