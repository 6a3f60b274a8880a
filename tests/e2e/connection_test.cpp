#include <atomic>
#include <mutex>

#include "base/crypto.h"
#include "clients/cli/connection/websocket.h"
#include "tests/e2e/support/gateway.h"
#include "tests/e2e/support/proxy.h"
#include "tests/e2e/support/sandbox.h"
#include "tests/server/wire/caller.h"

// What the client does about a network or a server that lets it down.
namespace garrison::e2e {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::Not;

class ClientConnection : public testing::Test {
 protected:
  RunResult play_through(const Proxy& proxy, const std::string& input) {
    return sandbox.run("red", {"play", proxy.reroute(match.links().red())}, input);
  }

  // All that red keeps, end to end.
  std::string kept() {
    std::string all;
    for (const auto& entry : fs::recursive_directory_iterator(sandbox.path("red/state"))) {
      EXPECT_EQ(entry.status().permissions() & (fs::perms::group_all | fs::perms::others_all),
                fs::perms::none);
      if (entry.is_regular_file())
        all += entry.path().filename().string() + ":" + contents_of(entry.path());
    }
    return all;
  }

  Sandbox sandbox;
  pb::MatchCreated match = sandbox.new_match("crossroads");
};

TEST_F(ClientConnection, TheKeyIsSavedBeforeTheClaimAndTheCommitmentBeforeTheNonce) {
  std::atomic<int> checks = 0;
  const Proxy proxy(
      sandbox.url(), {.on_request = [&](const pb::ClientMessage& request) {
        if (!request.has_claim() && !request.has_add_nonce()) return;
        EXPECT_THAT(kept(), HasSubstr(request.has_claim() ? request.claim().key() : "commitment:"));
        ++checks;
      }});
  EXPECT_THAT(play_through(proxy, "quit\n"), Succeeded());
  EXPECT_EQ(checks, 2);
}

TEST_F(ClientConnection, AnOrderWhoseAnswerIsLostIsSentAgainWithItsIdAndHasOneEffect) {
  std::vector<std::string> ids;
  {
    const Proxy proxy(sandbox.url(), {.on_request =
                                          [&](const pb::ClientMessage& request) {
                                            if (request.has_give_order())
                                              ids.push_back(request.give_order().id());
                                          },
                                      .on_message =
                                          [&](pb::ServerMessage& message) {
                                            return ids.size() != 1 || !message.has_accepted();
                                          }});
    EXPECT_THAT(play_through(proxy, "deploy\n").out, HasSubstr("Connected again"));
  }
  ASSERT_EQ(ids.size(), 2U);
  EXPECT_EQ(ids[0], ids[1]);
  EXPECT_THAT(
      lines_of(sandbox.run({"replay", match.match(), "--db", sandbox.db(), "--as", "red", "--json"})
                   .out),
      testing::Contains(HasSubstr(R"("causeId")")).Times(1));
}

TEST_F(ClientConnection, AClaimWhoseAnswerIsLostStillSeatsThePlayer) {
  bool cut = false;
  const Proxy proxy(sandbox.url(), {.on_message = [&](pb::ServerMessage& message) {
                      return !message.has_done() || std::exchange(cut, true);
                    }});
  EXPECT_THAT(play_through(proxy, "concede\n").out, HasSubstr("The dice seed is the one"));
}

TEST_F(ClientConnection, ASeedThatIsNotTheOneCommittedToIsAFailure) {
  const Proxy proxy(sandbox.url(), {.on_message = [](pb::ServerMessage& message) {
                      if (!message.update().match().seed().empty()) {
                        message.mutable_update()->mutable_match()->mutable_seed()->front() ^= 1;
                      }
                      return true;
                    }});
  EXPECT_THAT(play_through(proxy, "concede\n"), Failed(1, "the dice cannot be trusted"));
}

TEST_F(ClientConnection, ACommitmentThatHasChangedSinceTheLastSittingIsAFailure) {
  ASSERT_THAT(sandbox.run("red", {"play", match.links().red()}), Succeeded());
  const Proxy proxy(sandbox.url(), {.on_message = [](pb::ServerMessage& message) {
                      if (message.update().has_match()) {
                        message.mutable_update()->mutable_match()->mutable_commitment()->front() ^=
                            1;
                      }
                      return true;
                    }});
  EXPECT_THAT(play_through(proxy, ""), Failed(1, "changed its commitment"));
}

// Adds the text to every string in the message, however deep.
void spoil(google::protobuf::Message& message, const std::string& text) {
  using Field = google::protobuf::FieldDescriptor;
  const google::protobuf::Reflection& fields = *message.GetReflection();
  std::vector<const Field*> present;
  fields.ListFields(message, &present);
  for (const Field* field : present) {
    if (field->type() == Field::TYPE_STRING && !field->is_repeated() && field->name() != "rules") {
      fields.SetString(&message, field, fields.GetString(message, field) + text);
    }
    if (field->type() != Field::TYPE_MESSAGE) continue;
    if (!field->is_repeated()) spoil(*fields.MutableMessage(&message, field), text);
    for (int i = 0; field->is_repeated() && i < fields.FieldSize(message, field); ++i) {
      spoil(*fields.MutableRepeatedMessage(&message, field, i), text);
    }
  }
}

TEST_F(ClientConnection, NoWordsFromTheServerCanSteerTheTerminal) {
  const Proxy proxy(sandbox.url(), {.on_message = [](pb::ServerMessage& message) {
                      spoil(message, "<\x1b[2J\r\a\xc2\x9b>");
                      return true;
                    }});
  const std::string input =
      "say hello\nwho\nroster\nsections\nbriefing\nmap\nedit\nplace r1 at 99,99\ndeploy\nlog\n";
  for (const Arguments& arguments :
       std::vector<Arguments>{{"play", proxy.reroute(match.links().red())},
                              {"play", proxy.reroute(match.links().red()), "--json"},
                              {"replay", proxy.reroute(match.links().spectator())},
                              {"watch", proxy.reroute(match.links().umpire()) + "x"}}) {
    const RunResult result = sandbox.run("red", arguments, input);
    EXPECT_THAT(result.out + result.err, HasSubstr("[2J")) << arguments[0];
    for (const char* control : {"\x1b", "\r", "\a", "\xc2\x9b"}) {
      EXPECT_THAT(result.out + result.err, Not(HasSubstr(control))) << arguments[0];
    }
  }
}

TEST_F(ClientConnection, OverTlsTheCertificateMustBeTrusted) {
  const Proxy proxy(sandbox.url(), {.certified_name = "IP:127.0.0.1"});
  EXPECT_THAT(play_through(proxy, "concede\n"), Failed(1, "certificate is not trusted"));
  sandbox.set_variable("SSL_CERT_FILE=" + sandbox.write("trusted.pem", proxy.certificate()));
  EXPECT_THAT(play_through(proxy, "concede\n").out, HasSubstr("The dice seed is the one"));
}

TEST_F(ClientConnection, OverTlsTheCertificateMustNameTheServer) {
  const Proxy proxy(sandbox.url(), {.certified_name = "DNS:elsewhere.invalid"});
  sandbox.set_variable("SSL_CERT_FILE=" + sandbox.write("trusted.pem", proxy.certificate()));
  EXPECT_THAT(play_through(proxy, "concede\n"), Failed(1, "mismatch"));
}

TEST_F(ClientConnection, OverTlsAHostNameIsCheckedAsAnAddressIs) {
  const auto play_at_localhost = [this](const std::string& certified_name) {
    const Proxy proxy(sandbox.url(), {.certified_name = certified_name});
    sandbox.set_variable("SSL_CERT_FILE=" + sandbox.write("trusted.pem", proxy.certificate()));
    const std::string link = proxy.reroute(match.links().red());
    return sandbox.run("red", {"play", "https://localhost" + link.substr(link.rfind(':'))},
                       "quit\n");
  };
  EXPECT_THAT(play_at_localhost("DNS:elsewhere.invalid"), Failed(1, "hostname mismatch"));
  EXPECT_THAT(play_at_localhost("DNS:localhost"), Succeeded());
}

TEST_F(ClientConnection, ARedirectIsNotFollowedButSaysWhereItLeads) {
  const auto answer_to = [this](const std::string& location, const std::string& expected) {
    const Gateway moved("HTTP/1.1 308 Moved\r\nLocation: " + location +
                        "\r\nContent-Length: 0\r\n\r\n");
    const std::string to =
        expected.starts_with('/') ? "http://" + moved.address() + expected : expected;
    EXPECT_THAT(sandbox.run({"matches", "--server", moved.address() + "/old"}),
                Failed(1, "redirects to " + to + ";"));
  };
  answer_to(sandbox.url() + "/ws", sandbox.url());
  answer_to("/new/ws", "/new");
  answer_to("../login?next=1", "/login?next=1");
}

// Only the proxy knows the server by this name, and it is on loopback.
TEST_F(ClientConnection, HttpsGoesThroughTheProxyThatTheEnvironmentNames) {
  const Proxy tls(sandbox.url(), {.certified_name = "DNS:club.invalid"});
  const std::string link = tls.reroute(match.links().red());
  Gateway proxy("HTTP/1.1 200 OK\r\n\r\n", server::port_in(server::parse_link(link)->base));
  sandbox.set_variable("SSL_CERT_FILE=" + sandbox.write("trusted.pem", tls.certificate()));
  sandbox.set_variable("HTTPS_PROXY=http://ann:p%40ss@" + proxy.address());
  EXPECT_THAT(
      sandbox
          .run("red", {"play", "https://club.invalid/" + link.substr(link.find('#'))}, "concede\n")
          .out,
      HasSubstr("The dice seed is the one"));
  EXPECT_THAT(proxy.request(),
              testing::AllOf(testing::StartsWith("CONNECT club.invalid:443 HTTP/1.1\r\n"),
                             HasSubstr("Proxy-Authorization: Basic YW5uOnBAc3M=\r\n")));
}

TEST_F(ClientConnection, AProxyThatRefusesIsNamedWithoutItsPasswordAndLoopbackStaysDirect) {
  const Gateway proxy("HTTP/1.1 407 Who\r\nContent-Length: 2\r\n\r\nno");
  sandbox.set_variable("https_proxy=ann:hunter2@" + proxy.address());
  const Proxy tls(sandbox.url(), {.certified_name = "IP:127.0.0.1"});
  sandbox.set_variable("SSL_CERT_FILE=" + sandbox.write("trusted.pem", tls.certificate()));
  EXPECT_THAT(play_through(tls, "quit\n"), Succeeded());
  const RunResult refused = sandbox.run({"matches", "--server", "https://club.invalid"});
  EXPECT_THAT(refused,
              Failed(1, proxy.address() + ", named by HTTPS_PROXY, answered with HTTP status 407"));
  EXPECT_THAT(refused.err, Not(HasSubstr("hunter2")));
}

TEST_F(ClientConnection, AFreshSeedThatIsNotTheOneCommittedToIsAFailure) {
  const Proxy proxy(sandbox.url(), {.on_message = [](pb::ServerMessage& message) {
                      if (!message.update().has_match()) return true;
                      pb::MatchInfo& info = *message.mutable_update()->mutable_match();
                      pb::FreshDice& fresh = *info.add_fresh_dice();
                      if (!info.seed().empty()) fresh.set_seed("another");
                      fresh.set_commitment(sha256({fresh.seed()}));
                      return true;
                    }});
  EXPECT_THAT(play_through(proxy, "concede\n"), Failed(1, "the dice cannot be trusted"));
}

TEST_F(ClientConnection, AServerThatNeverShakesHandsIsGivenUp) {
  const Proxy proxy(sandbox.url(), {});
  const std::string link = proxy.reroute(match.links().red());
  server::Url url = server::parse_url(server::parse_link(link)->base).value();
  // While the proxy serves this socket, the system accepts others and nobody answers them.
  const cli::WebSocket served(url);
  for (const bool secure : {false, true}) {
    url.secure = secure;
    EXPECT_THAT([&] { cli::WebSocket(url, std::chrono::milliseconds{50}); },
                testing::ThrowsMessage<cli::Disconnected>(HasSubstr("did not answer in time")));
  }
}

TEST_F(ClientConnection, ALinkIsClaimedOnceAndThenOpensOnlyToItsHolderOrThePrivateLink) {
  const std::string shown = sandbox.run("red", {"play", match.links().red()}, "link\n").out;
  EXPECT_THAT(sandbox.run("other", {"play", match.links().red()}), Failed(1, "claimed"));
  EXPECT_EQ(sandbox.run("other", {"links", "--json"}).out, "");
  EXPECT_THAT(sandbox.run("red", {"play", match.links().red()}), Succeeded());

  const std::string private_link = lines_of(shown.substr(shown.find(sandbox.url()))).at(0);
  EXPECT_THAT(sandbox.run("other", {"play", private_link}, "concede\n").out,
              HasSubstr("The dice seed is the one"));
}

}  // namespace
}  // namespace garrison::e2e
