#include <filesystem>

#include "server/outgoing/post.h"
#include "tests/e2e/support/gateway.h"
#include "tests/e2e/support/sandbox.h"

namespace garrison::e2e {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr const char* kTaken = "HTTP/1.1 204 No Content\r\n\r\n";

std::string field_of(const RunResult& result, const std::string& name) {
  return from_json(result.out).fields().at(name).string_value();
}

class Club : public testing::Test {
 public:
  Sandbox sandbox;
};

TEST_F(Club, FourBotsFinishAMatchUnderEachRuleSetAndTheArchiveFindsThem) {
  for (const std::string scenario : {"crossroads", "hamlet"}) {
    const pb::MatchCreated match =
        sandbox.new_match(scenario, {"--red-players", "2", "--blue-players", "2"});
    ASSERT_EQ(match.seats_size(), 4);
    EXPECT_EQ(match.seats(0).link(), match.links().red());
    EXPECT_EQ(match.seats(2).link(), match.links().blue());
    EXPECT_EQ(match.seats(3).side(), "blue");
    // The commanders come last, or they might play the whole match alone.
    std::vector<Process*> bots;
    for (const int seat : {1, 3, 0, 2}) {
      const std::string name = fmt::format("Bot{}", seat);
      bots.push_back(&sandbox.start(name, {"play", match.seats(seat).link(), "--name", name,
                                           "--bot", seat < 2 ? "smart" : "random"}));
      bots.back()->await("You command");
    }
    for (Process* bot : bots) EXPECT_THAT(bot->finish(), Succeeded());
    EXPECT_THAT(bots[0]->out(),
                AllOf(HasSubstr("Bot1 (red) orders:"), HasSubstr("Bot3 (blue) orders:")));
  }
  const RunResult found = sandbox.run({"matches", "--server", sandbox.url(), "--player", "bot3",
                                       "--scenario", "hamlet", "--from", "2020-02-29"});
  EXPECT_THAT(found.out, AllOf(HasSubstr("(Bot2, Bot3)"), Not(HasSubstr("Crossroads"))));
  EXPECT_THAT(sandbox.run({"matches", "--server", sandbox.url(), "--until", "2020-02-29"}).out,
              HasSubstr("No match fits"));
  EXPECT_THAT(sandbox.run({"matches", "--server", sandbox.url(), "--until", "2021-02-29"}),
              Failed(2, "--until takes a date"));
}

TEST_F(Club, ATeamTalksHandsOutTroopsAndGivesStandingOrdersAtThePrompt) {
  const pb::MatchCreated match =
      sandbox.new_match("hamlet", {"--red-players", "2", "--deadline", "3d"});
  const auto type = [&](int seat, const std::string& name, const std::string& lines) {
    return sandbox.run(name, {"play", match.seats(seat).link(), "--name", name}, lines).out;
  };
  EXPECT_THAT(type(1, "Bob", "tell umpire a private word\nhand r1 to red2\n"),
              HasSubstr("only the commander can hand out"));
  EXPECT_THAT(type(0, "Ann",
                   "hand r1 to red2\ntell side hold the Inn\npoint inn to smithy\nstanding "
                   "suggested\nstanding flee stay for r1\nteam\n"),
              AllOf(HasSubstr("3d 0h for each go"), HasSubstr("to Bob (red)."), HasSubstr("flee"),
                    HasSubstr("commander, awaited"), Not(HasSubstr("a private word"))));
  EXPECT_THAT(type(1, "Bob", ""),
              AllOf(HasSubstr("Since you last played:"), HasSubstr("to red alone: hold the Inn"),
                    HasSubstr("draws an arrow")));
  EXPECT_THAT(type(2, "Cy", "log\n"),
              Not(testing::AnyOf(HasSubstr("hold the Inn"), HasSubstr("arrow"),
                                 HasSubstr("standing"), HasSubstr("hands"))));
}

TEST_F(Club, ANoticeReachesAWebhookThatTheHostAllows) {
  sandbox.start_server({"--notify-allow", "127.0.0.1"});
  const pb::MatchCreated match = sandbox.new_match("crossroads");
  Gateway webhook(kTaken);
  const std::string url = "http://" + webhook.address() + "/marigold";
  EXPECT_THAT(sandbox.run("ann", {"notify", match.links().red(), url, "--as", "slack"}).out,
              HasSubstr("127.0.0.1 (slack)"));
  EXPECT_THAT(sandbox.run("bob", {"play", match.links().blue()}, "say hello\n"), Succeeded());
  EXPECT_THAT(webhook.await_request(), AllOf(testing::StartsWith("POST /marigold HTTP/1.1\r\n"),
                                             HasSubstr("Host: " + webhook.address())));
  EXPECT_THAT(sandbox.run("ann", {"notify", match.links().red(), url, "--remove"}).out,
              HasSubstr("gets no notices"));
  EXPECT_THAT(sandbox.server().err(), Not(HasSubstr("marigold")));
}

TEST_F(Club, ByDefaultAWebhookOnThisMachineIsRefusedAndNeverCalled) {
  const pb::MatchCreated match = sandbox.new_match("crossroads");
  Gateway webhook(kTaken);
  for (const std::string scheme : {"http://", "https://"})
    EXPECT_THAT(
        sandbox.run("ann", {"notify", match.links().red(), scheme + webhook.address(), "--test"}),
        Failed(1, "only public HTTPS addresses"));

  // This spelling passes for a name until it has been looked up.
  const std::string port = webhook.address().substr(webhook.address().find(':'));
  EXPECT_THAT(sandbox.run("ann", {"notify", match.links().red(), "https://127.1" + port, "--test"}),
              Failed(1, "the test did not arrive: this server calls only public"));
  EXPECT_EQ(webhook.request(), "");
}

TEST(Post, FollowsNoRedirectAndReadsTheHeadOfTheAnswer) {
  Gateway elsewhere(kTaken);
  Gateway redirecting("HTTP/1.1 307 Go\r\nLocation: http://" + elsewhere.address() +
                      "/\r\nRetry-After: 3\r\nContent-Length: 99999999\r\n\r\n");
  const server::Post post{.host = "127.0.0.1",
                          .port = redirecting.address().substr(redirecting.address().find(':') + 1),
                          .target = "/"};
  const server::PostAnswer answer =
      send_post(post, server::CallPolicy({"127.0.0.1"}), std::chrono::seconds(60));
  EXPECT_EQ(answer.status, 307);
  EXPECT_EQ(answer.headers.at("retry-after"), "3");
  EXPECT_EQ(elsewhere.request(), "");
}

TEST_F(Club, OneLinkCarriesSeatsToAnotherDeviceUntilItIsReplacedAndARematchNeedsNoLinks) {
  const pb::MatchCreated first = sandbox.new_match("crossroads", {"--open", "blue"});
  EXPECT_THAT(sandbox.run({"open", "--server", sandbox.url()}).out,
              HasSubstr(first.links().blue()));
  sandbox.run("ann", {"play", first.links().red()});
  const std::string link =
      field_of(sandbox.run("ann", {"seats", "--server", sandbox.url(), "--json"}), "link");
  EXPECT_THAT(sandbox.run("phone", {"seats", link.substr(0, link.size() - 2)}),
              Failed(2, "cut short"));
  EXPECT_THAT(sandbox.run("phone", {"seats", link, "--scan"}).out,
              AllOf(HasSubstr("your turn"), HasSubstr(first.match() + "/red/key/"),
                    HasSubstr("█ ▄▄▄▄▄ █")));

  sandbox.run("bob", {"play", first.links().blue()}, "concede\n");
  EXPECT_THAT(sandbox.run({"open", "--server", sandbox.url()}).out, HasSubstr("No seat is open"));
  EXPECT_EQ(field_of(sandbox.run("bob", {"rematch", first.links().blue(), "--json"}), "role"),
            "red");
  EXPECT_THAT(sandbox.run("phone", {"seats", link}).out, HasSubstr("a rematch is offered"));
  const RunResult rematch = sandbox.run("ann", {"rematch", first.links().red(), "--json"});
  EXPECT_THAT(sandbox.run("ann", {"play", field_of(rematch, "link")}), Succeeded());
  EXPECT_THAT(sandbox.run("phone", {"seats", link}).out,
              HasSubstr(field_of(rematch, "match") + "/blue/key/"));

  EXPECT_THAT(sandbox.run("ann", {"seats", "--replace"}).out,
              AllOf(HasSubstr(first.match()), Not(HasSubstr(link))));
  EXPECT_THAT(sandbox.run("phone", {"seats", link}), Failed(2, "has been replaced"));
}

TEST_F(Club, ServeNamesAFolderOrARangeThatIsWrong) {
  const Arguments serve{"serve", "--listen", "127.0.0.1:0", "--db", sandbox.db()};
  const auto with = [&](const std::string& option, const std::string& value) {
    Arguments all = serve;
    all.insert(all.end(), {option, value});
    return sandbox.run(all);
  };
  EXPECT_THAT(with("--scenarios", sandbox.path("missing")),
              Failed(2, "--scenarios takes a folder"));
  EXPECT_THAT(with("--notify-allow", "10.0.0.0/33"), Failed(2, "--notify-allow takes an address"));

  std::filesystem::create_directory(sandbox.path("ours"));
  sandbox.write("ours/barn.toml", kBarnScenario);
  sandbox.start_server({"--scenarios", sandbox.path("ours")});
  EXPECT_THAT(sandbox.run({"scenarios", "--server", sandbox.url()}).out,
              AllOf(HasSubstr("barn"), HasSubstr("hamlet")));
  EXPECT_THAT(sandbox.run({"new", "barn", "--server", sandbox.url()}), Succeeded());
}

}  // namespace
}  // namespace garrison::e2e
