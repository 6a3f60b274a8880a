#include <atomic>
#include <mutex>

#include "clients/cli/connection/websocket.h"
#include "tests/e2e/support/club.h"
#include "tests/e2e/support/relay.h"

// What the client does about a network or a server that lets it down.
namespace garrison::e2e {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::Not;

class Trust : public testing::Test {
 protected:
  Ending play_through(const Relay& relay, const std::string& input) {
    return club.run("red", {"play", relay.reroute(match.links().red())}, input);
  }

  // All that red keeps, end to end.
  std::string kept() {
    std::string all;
    for (const auto& entry : fs::recursive_directory_iterator(club.path("red/state"))) {
      EXPECT_EQ(entry.status().permissions() & (fs::perms::group_all | fs::perms::others_all),
                fs::perms::none);
      if (entry.is_regular_file())
        all += entry.path().filename().string() + ":" + contents_of(entry.path());
    }
    return all;
  }

  Club club;
  pb::MatchCreated match = club.new_match("crossroads");
};

TEST_F(Trust, TheKeyIsSavedBeforeTheClaimAndTheCommitmentBeforeTheNonce) {
  std::atomic<int> checks = 0;
  const Relay relay(
      club.url(), {.on_request = [&](const pb::ClientMessage& request) {
        if (!request.has_claim() && !request.has_add_nonce()) return;
        EXPECT_THAT(kept(), HasSubstr(request.has_claim() ? request.claim().key() : "commitment:"));
        ++checks;
      }});
  EXPECT_THAT(play_through(relay, "quit\n"), Succeeded());
  EXPECT_EQ(checks, 2);
}

TEST_F(Trust, AnOrderWhoseAnswerIsLostIsSentAgainWithItsIdAndHasOneEffect) {
  std::vector<std::string> ids;
  {
    const Relay relay(club.url(), {.on_request =
                                       [&](const pb::ClientMessage& request) {
                                         if (request.has_give_order())
                                           ids.push_back(request.give_order().id());
                                       },
                                   .on_message =
                                       [&](pb::ServerMessage& message) {
                                         return ids.size() != 1 || !message.has_accepted();
                                       }});
    EXPECT_THAT(play_through(relay, "deploy\n").out, HasSubstr("Connected again"));
  }
  ASSERT_EQ(ids.size(), 2U);
  EXPECT_EQ(ids[0], ids[1]);
  EXPECT_THAT(
      lines_of(club.run({"replay", match.match(), "--db", club.db(), "--as", "red", "--json"}).out),
      testing::Contains(HasSubstr(R"("causeId")")).Times(1));
}

TEST_F(Trust, AClaimWhoseAnswerIsLostStillSeatsThePlayer) {
  bool cut = false;
  const Relay relay(club.url(), {.on_message = [&](pb::ServerMessage& message) {
                      return !message.has_done() || std::exchange(cut, true);
                    }});
  EXPECT_THAT(play_through(relay, "concede\n").out, HasSubstr("The dice seed is the one"));
}

TEST_F(Trust, ASeedThatIsNotTheOneCommittedToIsAFailure) {
  const Relay relay(club.url(), {.on_message = [](pb::ServerMessage& message) {
                      if (!message.update().match().seed().empty()) {
                        message.mutable_update()->mutable_match()->mutable_seed()->front() ^= 1;
                      }
                      return true;
                    }});
  EXPECT_THAT(play_through(relay, "concede\n"), Failed(1, "the dice cannot be trusted"));
}

TEST_F(Trust, ACommitmentThatHasChangedSinceTheLastSittingIsAFailure) {
  ASSERT_THAT(club.run("red", {"play", match.links().red()}), Succeeded());
  const Relay relay(club.url(), {.on_message = [](pb::ServerMessage& message) {
                      if (message.update().has_match()) {
                        message.mutable_update()->mutable_match()->mutable_commitment()->front() ^=
                            1;
                      }
                      return true;
                    }});
  EXPECT_THAT(play_through(relay, ""), Failed(1, "changed its commitment"));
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

TEST_F(Trust, NoWordsFromTheServerCanSteerTheTerminal) {
  const Relay relay(club.url(), {.on_message = [](pb::ServerMessage& message) {
                      spoil(message, "<\x1b[2J\r\a\xc2\x9b>");
                      return true;
                    }});
  const std::string input =
      "say hello\nwho\nroster\nsections\nbriefing\nmap\nedit\nplace r1 at 99,99\ndeploy\nlog\n";
  for (const Arguments& arguments :
       std::vector<Arguments>{{"play", relay.reroute(match.links().red())},
                              {"play", relay.reroute(match.links().red()), "--json"},
                              {"replay", relay.reroute(match.links().spectator())},
                              {"watch", relay.reroute(match.links().umpire()) + "x"}}) {
    const Ending ending = club.run("red", arguments, input);
    EXPECT_THAT(ending.out + ending.err, HasSubstr("[2J")) << arguments[0];
    for (const char* control : {"\x1b", "\r", "\a", "\xc2\x9b"}) {
      EXPECT_THAT(ending.out + ending.err, Not(HasSubstr(control))) << arguments[0];
    }
  }
}

TEST_F(Trust, OverTlsTheCertificateMustBeTrusted) {
  const Relay relay(club.url(), {.certified_name = "IP:127.0.0.1"});
  EXPECT_THAT(play_through(relay, "concede\n"), Failed(1, "certificate is not trusted"));
  club.set_variable("SSL_CERT_FILE=" + club.write("trusted.pem", relay.certificate()));
  EXPECT_THAT(play_through(relay, "concede\n").out, HasSubstr("The dice seed is the one"));
}

TEST_F(Trust, OverTlsTheCertificateMustNameTheServer) {
  const Relay relay(club.url(), {.certified_name = "DNS:elsewhere.invalid"});
  club.set_variable("SSL_CERT_FILE=" + club.write("trusted.pem", relay.certificate()));
  EXPECT_THAT(play_through(relay, "concede\n"), Failed(1, "mismatch"));
}

TEST_F(Trust, OverTlsAHostNameIsCheckedAsAnAddressIs) {
  const auto play_at_localhost = [this](const std::string& certified_name) {
    const Relay relay(club.url(), {.certified_name = certified_name});
    club.set_variable("SSL_CERT_FILE=" + club.write("trusted.pem", relay.certificate()));
    const std::string link = relay.reroute(match.links().red());
    return club.run("red", {"play", "https://localhost" + link.substr(link.rfind(':'))}, "quit\n");
  };
  EXPECT_THAT(play_at_localhost("DNS:elsewhere.invalid"), Failed(1, "hostname mismatch"));
  EXPECT_THAT(play_at_localhost("DNS:localhost"), Succeeded());
}

TEST_F(Trust, AServerThatNeverShakesHandsIsGivenUp) {
  const Relay relay(club.url(), {});
  const std::string link = relay.reroute(match.links().red());
  server::Url url = server::parse_url(server::parse_link(link)->base).value();
  // While the relay serves this one, the system accepts others and nobody answers them.
  const cli::WebSocket served(url);
  for (const bool secure : {false, true}) {
    url.secure = secure;
    EXPECT_THAT([&] { cli::WebSocket(url, std::chrono::milliseconds{50}); },
                testing::ThrowsMessage<cli::Disconnected>(HasSubstr("did not answer in time")));
  }
}

TEST_F(Trust, ALinkIsClaimedOnceAndThenOpensOnlyToItsHolderOrThePrivateLink) {
  const std::string shown = club.run("red", {"play", match.links().red()}, "link\n").out;
  EXPECT_THAT(club.run("other", {"play", match.links().red()}), Failed(1, "claimed"));
  EXPECT_EQ(club.run("other", {"links", "--json"}).out, "");
  EXPECT_THAT(club.run("red", {"play", match.links().red()}), Succeeded());

  const std::string private_link = lines_of(shown.substr(shown.find(club.url()))).at(0);
  EXPECT_THAT(club.run("other", {"play", private_link}, "concede\n").out,
              HasSubstr("The dice seed is the one"));
}

}  // namespace
}  // namespace garrison::e2e
