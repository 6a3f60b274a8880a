
#include "tests/e2e/support/sandbox.h"
#include "tests/server/support/messages.h"
#include "tests/server/wire/caller.h"

namespace garrison::e2e {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr const char* kHostsKey = "the-hosts-own-long-key";

class Hosting : public testing::Test {
 public:
  RunResult as_host(Arguments arguments) {
    arguments.insert(arguments.end(),
                     {"--server", sandbox.url(), "--host-key", kHostsKey, "--json"});
    return sandbox.run(arguments);
  }

  std::uint16_t metrics_port() {
    sandbox.server().await("Metrics are at ");
    return server::port_in(lines_of(sandbox.server().await("\n")).at(0));
  }

  Sandbox sandbox;
};

TEST_F(Hosting, WithAKeyOnlyItsHolderMakesMatches) {
  const std::string file = sandbox.write("key", std::string("\xEF\xBB\xBF") + kHostsKey + "\r\n");
  sandbox.start_server({"--host-key-file", file});
  const Arguments create{"new", "crossroads", "--server", sandbox.url()};
  EXPECT_THAT(sandbox.run(create), Failed(1, "--host-key"));
  EXPECT_THAT(as_host({"new", "crossroads"}), Succeeded());
  EXPECT_THAT(sandbox.run({"delete", "abc", "--server", sandbox.url()}), Failed(2, "--host-key"));
  EXPECT_THAT(sandbox.run({"delete", "abc", "--server", sandbox.url(), "--host-key", "x"}),
              Failed(1, "not this server's"));
  EXPECT_THAT(sandbox.run({"serve", "--listen", "127.0.0.1:0", "--host-key-file",
                           sandbox.write("blank", "\n")}),
              Failed(2, "must hold the host key"));
  sandbox.set_variable(std::string("GARRISON_HOST_KEY=") + kHostsKey);
  EXPECT_THAT(sandbox.run(create), Succeeded());
}

TEST_F(Hosting, TheHostReseatsEndsDeletesAndImportsAndNoKeyIsLogged) {
  sandbox.start_server({"--host-key", kHostsKey, "--anyone-may-create", "--log-orders"});
  const pb::MatchCreated match = sandbox.new_match("crossroads");
  Process& red = sandbox.seat(match, pb::ROLE_RED);
  Process& watcher = sandbox.start("spectator", {"watch", match.links().spectator()});
  watcher.await("You are watching");
  red.await("accepted");

  const std::string link =
      from_json(as_host({"reseat", match.match(), "blue"}).out).fields().at("link").string_value();
  watcher.await("The host gives the seat");
  EXPECT_THAT(sandbox.run({"play", match.links().blue(), "--bot", "random"}),
              Failed(2, "replaced"));
  server::Caller(server::port_in(sandbox.url()))
      .require(server::claim_message(server::parse_link(link).value()));
  EXPECT_THAT(
      as_host({"end", match.links().red(), "--winner", "red", "--reason", "Blue has left."}),
      Succeeded());
  EXPECT_THAT(red.finish().out, HasSubstr("The host ends the match. Reason: Blue has left."));

  const std::string file = sandbox.path("match.garrison");
  sandbox.run({"export", match.match(), "--db", sandbox.db(), "-o", file});
  EXPECT_THAT(as_host({"delete", match.match()}), Succeeded());
  EXPECT_THAT(as_host({"end", match.match()}), Failed(2, "no match"));
  EXPECT_THAT(as_host({"import", file}).out, HasSubstr(R"("new":true)"));
  EXPECT_THAT(as_host({"import", file}).out, HasSubstr(R"("new":false)"));
  EXPECT_THAT(sandbox.run({"matches", "--server", sandbox.url()}).out, HasSubstr(match.match()));

  const std::string said = sandbox.server().out() + sandbox.server().err();
  EXPECT_THAT(said, HasSubstr("red orders deploy"));
  EXPECT_THAT(said, Not(HasSubstr(kHostsKey)));
  std::vector<std::string> links{link};
  for (const std::string user : {"host", "red"}) {
    for (const std::string& line : lines_of(sandbox.run(user, {"links", "--json"}).out))
      links.push_back(from_json(line).fields().at("link").string_value());
  }
  EXPECT_THAT(links, testing::Contains(HasSubstr("/key/")));
  for (const std::string& one : links)
    EXPECT_THAT(said, Not(HasSubstr(server::parse_link(one).value().secret)));
}

TEST_F(Hosting, AFlagBeatsAVariableAndAVariableTheFile) {
  sandbox.write("key", kHostsKey);
  const std::string settings =
      sandbox.write("garrison.toml",
                    "\xEF\xBB\xBFlisten = 'not used'\r\npublic-url = "
                    "'https://file.test'\r\nhost_key_file = 'key'\r\n"
                    "anyone-may-create = true\r\ntrusted-proxy = ['127.0.0.1', '::1']\r\n"
                    "new-matches-per-hour-per-address = 1\r\n");
  sandbox.set_variable("GARRISON_CONFIG=" + settings);
  const auto link_after_starting = [&](const Arguments& more) {
    sandbox.start_server(more);
    std::string link = sandbox.new_match("crossroads").links().red();
    EXPECT_THAT(as_host({"new", "crossroads"}), Failed(1, "may make 1 matches"));
    EXPECT_THAT(as_host({"delete", link}), Succeeded());
    EXPECT_THAT(sandbox.stop_server(), Succeeded());
    return link;
  };
  EXPECT_THAT(link_after_starting({}), HasSubstr("file.test"));
  sandbox.set_variable("GARRISON_PUBLIC_URL=https://variable.test");
  sandbox.set_variable("GARRISON_TRUSTED_PROXY=10.0.0.0/8, ::1");
  EXPECT_THAT(link_after_starting({}), HasSubstr("variable.test"));
  EXPECT_THAT(link_after_starting({"--public-url", "https://flag.test"}), HasSubstr("flag.test"));
}

TEST_F(Hosting, TheScenarioFolderIsFoundFromTheSettingsFile) {
  std::filesystem::create_directories(sandbox.path("settings/ours"));
  sandbox.write("settings/ours/barn.toml", kBarnScenario);
  sandbox.start_server({"--config", sandbox.write("settings/garrison.toml", "scenarios = 'ours'")});
  EXPECT_THAT(sandbox.run({"scenarios", "--server", sandbox.url()}).out, HasSubstr("barn"));
}

TEST_F(Hosting, ABadSettingNamesItsCauseNeverAKeyAndMakesNoStore) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"\nlisen = 'x'", "line 2: there is no setting called lisen"},
      {"max-connections = -1", "line 1: --max-connections"},
      {"log-format = 'xml'", "line 1: --log-format"},
      {"log-orders = 'perhaps'", "line 1"},
      {"[serve]\nlisten = 'x'", "under no heading"},
      {"host-key = truesecret", "line 1: this is not TOML"},
      {"metrics = '9100'", "--metrics takes HOST:PORT"},
      {"trusted-proxy = 'caddy'", "--trusted-proxy takes"},
      {"expire-unjoined = 30", "--expire-unjoined takes"}};
  for (const auto& [text, cause] : cases) {
    const RunResult result = sandbox.run({"serve", "--listen", "127.0.0.1:0", "--db", sandbox.db(),
                                          "--config", sandbox.write("bad.toml", text)});
    EXPECT_THAT(result, Failed(2, cause));
    EXPECT_THAT(result.err, Not(HasSubstr("secret")));
  }
  EXPECT_FALSE(std::filesystem::exists(sandbox.db()));
}

TEST_F(Hosting, MetricsAreServedApartAndCountWhatHappened) {
  sandbox.start_server({"--metrics", "127.0.0.1:0"});
  const std::uint16_t metrics = metrics_port();
  server::Caller red(server::port_in(sandbox.url()));
  red.create_and_sit();
  red.ask(server::order_message("12345678", 0, {}));
  red.ask(server::say_message("short", "hi"));
  red.require(server::order_message("12345678", 0, server::concession()));
  for (const std::string name :
       {"matches", "matches_created_total", "matches_finished_total", "connections", "orders_total",
        "refusals_total{code=\"malformed\"}", "refusals_total{code=\"stale\"}", "store_healthy"}) {
    EXPECT_EQ(server::metric_at(metrics, "garrison_" + name), 1) << name;
  }
  EXPECT_GE(server::metric_at(metrics, "garrison_commit_seconds_bucket{le=\"+Inf\"}"), 4);
  EXPECT_GT(server::metric_at(metrics, "garrison_commit_seconds_sum"), 0);
  EXPECT_THAT(server::http_get(server::port_in(sandbox.url()), "/metrics"), HasSubstr(" 404 "));
  EXPECT_THAT(server::http_get(metrics, "/"), HasSubstr(" 404 "));
  EXPECT_ANY_THROW(server::Caller{metrics});
}

TEST_F(Hosting, AMatchThatNobodyJoinsExpires) {
  sandbox.start_server({"--metrics", "127.0.0.1:0", "--expire-unjoined", "1s"});
  const pb::MatchCreated match = sandbox.new_match("crossroads");
  server::await_metric(metrics_port(), "garrison_matches_expired_total", 1);
  EXPECT_THAT(sandbox.run({"watch", match.links().spectator()}), Failed(2, "no match"));
}

TEST_F(Hosting, AJsonLogIsOneObjectALineAndShowsNoOrders) {
  sandbox.start_server({"--log-format", "json"});
  const pb::MatchCreated match = sandbox.finished_match(sandbox.write("barn.toml", kBarnScenario));
  std::string messages;
  for (const std::string& line : lines_of(sandbox.stop_server().err)) {
    const auto fields = from_json(line).fields();
    EXPECT_THAT(fields.at("time").string_value(), testing::MatchesRegex("[-0-9]+T[:.0-9]+Z"));
    if (fields.at("level").string_value() == "info")
      messages += fields.at("message").string_value() + "\n";
  }
  EXPECT_THAT(messages, HasSubstr("match " + match.match() + " is over"));
  // It listens and stops, and the match is made, claimed twice and over.
  EXPECT_EQ(lines_of(messages).size(), 6) << messages;
}

}  // namespace
}  // namespace garrison::e2e
