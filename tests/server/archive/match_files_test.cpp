#include "server/archive/match_files.h"

#include "base/crypto.h"
#include "base/protobuf_log.h"
#include "persistence/match_file.h"
#include "server/archive/archive.h"
#include "server/archive/match_file_log.h"
#include "server/match_log/updates.h"
#include "tests/server/support/fixture.h"
#include "tests/server/support/forgery.h"

namespace garrison::server {
namespace {

using testing::HasSubstr;

std::string complaint_about(const std::string& file) {
  const Result<Verified> verified = verify_match_file(file);
  return verified ? "none" : verified.error().text();
}

void replace_in_fragments(pb::Entry& entry, const std::string& old, const std::string& now) {
  for (pb::Fragment& fragment : *entry.mutable_fragments()) {
    const std::size_t at = fragment.fields().find(old);
    if (at != std::string::npos) fragment.mutable_fields()->replace(at, old.size(), now);
  }
}

class MatchFiles : public AtTheTable {
 public:
  std::string finish_and_export() {
    match.give(kRed, concession());
    return harness.match_file(match.id());
  }

  // Plays until dice are rolled, in the last entry but one.
  MatchFileLog log_with_dice() {
    while (harness.log_state(match.id()).dice()[kPublic] == 0) match.play(1);
    return MatchFileLog::open(finish_and_export()).value();
  }

  Scratch scratch;
  std::filesystem::path store = scratch / "other.db";
};

TEST_F(MatchFiles, HoldTheWholeMatchAndNoSecret) {
  match.play();
  const std::string file = finish_and_export();
  const Verified verified = verify_match_file(file).value();
  const pb::Secrets secrets = harness.secrets(match.id());
  for (const Role role : kRoles) {
    const std::vector<pb::Update>& live = match.client(role).updates();
    EXPECT_EQ(encoded(updates_in_match_file(file, role, Detail::kSteps).value()), encoded(live));
    EXPECT_EQ(live.back().last_hash(), verified.last_hash);
    EXPECT_EQ(live.at(live.size() - 2).last_hash(), "");
    const pb::Secrets::Door& door = *for_role(secrets.doors(), role);
    for (const std::string& secret :
         {match.link(role).secret, key_for(match.link(role)), door.link_hash(),
          sha256({key_for(match.link(role))}), secrets.private_seed()}) {
      EXPECT_EQ(file.find(secret), std::string::npos);
    }
  }
  std::uint64_t tallied = 0;
  for (const DiceTally& tally : verified.tallies) tallied += tally.count();
  EXPECT_GT(verified.dice, 10);
  EXPECT_EQ(tallied, verified.dice);
}

TEST(DiceTally, MeasuresLuckInStandardErrors) {
  const DiceTally tally{.faces = {0, 0, 0, 0, 10, 25}};
  EXPECT_DOUBLE_EQ(tally.mean(), 200.0 / 35);
  EXPECT_DOUBLE_EQ(tally.expected_mean(), 3.5);
  EXPECT_NEAR(tally.luck(), 7.67, 0.01);
}

TEST_F(MatchFiles, ComeTheSameThroughTheServerInPages) {
  for (int i = 0; i < 60; ++i) match.say(kRedSeat, std::string(2000, 'a'));
  const std::string file = finish_and_export();
  pb::ClientMessage ask = message_from("export_match { match: '" + match.id() + "' }");
  std::string fetched;
  int pages = 0;
  for (bool more = true; more; ++pages) {
    const pb::MatchFilePage page = spectator.ask(ask).match_file();
    fetched += page.content();
    ask.mutable_export_match()->set_page(page.next_page());
    more = page.next_page() != 0;
  }
  EXPECT_GT(pages, 2);
  EXPECT_TRUE(fetched == file);
  ask.mutable_export_match()->set_page(9999);
  EXPECT_THAT(spectator.ask(ask), refused(Code::CODE_MALFORMED, "page"));
}

TEST_F(MatchFiles, AnyChangedByteIsFoundAndCalledAChange) {
  const std::string file = finish_and_export();
  silence_protobuf();
  for (std::size_t i = 0; i < file.size(); ++i) {
    std::string changed = file;
    changed[i] = static_cast<char>(changed[i] ^ (1 << (i % 8)));
    ASSERT_THAT(complaint_about(changed), HasSubstr("altered")) << i;
  }
  std::string changed = file;
  ++changed[changed.find("shook the dice")];
  EXPECT_THAT(complaint_about(changed), HasSubstr("entry 2 fails"));
}

TEST_F(MatchFiles, OtherBadFilesSayWhatTheyAreAndMakeNoStore) {
  const std::string file = finish_and_export();
  for (std::size_t size = 0; size < file.size(); ++size) {
    ASSERT_THAT(complaint_about(file.substr(0, size)), HasSubstr("cut off")) << size;
  }
  std::string newer = file.substr(0, file.size() - persistence::match_file_end("").size());
  newer[newer.find('\n') + 4] = 2;
  const std::vector<std::pair<std::string, std::string>> cases{
      {file.substr(0, 5000), "cut off"},
      {file + "\n", "altered"},
      {"title = 'x'", "not a Garrison match file"},
      {bytes_of_file(harness.file()), "not a Garrison match file"},
      {newer + persistence::match_file_end(newer), "format 2"}};
  for (const auto& [bad, cause] : cases) {
    EXPECT_THAT(import_match_file(bad, store).error().text(), HasSubstr(cause));
    EXPECT_THAT(updates_in_match_file(bad, kUmpire).error().text(), HasSubstr(cause));
  }
  EXPECT_FALSE(std::filesystem::exists(store));
}

TEST_F(MatchFiles, AForgeryWithSoundHashesIsCaughtAtItsEntry) {
  const MatchFileLog log = log_with_dice();
  ASSERT_EQ(complaint_about(forged(log)), "none");
  const std::size_t rolled = log.entries.size() - 2;
  const auto expect_caught = [&](std::size_t index, const std::string& cause,
                                 const std::function<void(pb::Entry&)>& forge) {
    MatchFileLog copy = log;
    forge(copy.entries.at(index));
    EXPECT_THAT(complaint_about(forged(copy)),
                testing::AllOf(HasSubstr(fmt::format("entry {} fails", index)), HasSubstr(cause)));
  };
  expect_caught(rolled, "from the seed", [](pb::Entry& entry) {
    entry.mutable_dice(0)->set_face((entry.dice(0).face() % 6) + 1);
  });
  expect_caught(rolled, "other dice", [](pb::Entry& entry) { entry.clear_dice(); });
  expect_caught(rolled, "refuse it",
                [](pb::Entry& entry) { entry.mutable_order()->mutable_move(); });
  expect_caught(6, "other events",
                [](pb::Entry& entry) { replace_in_fragments(entry, "ready", "tired"); });
  expect_caught(6, "another position",
                [](pb::Entry& entry) { replace_in_fragments(entry, "to deploy", "to decamp"); });
  expect_caught(6, "another table", [](pb::Entry& entry) {
    for (pb::Fragment& fragment : *entry.mutable_fragments()) fragment.set_roles(kEveryone.bits());
  });
  expect_caught(5, "changes a nonce",
                [](pb::Entry& entry) { replace_in_fragments(entry, "the red", "the RED"); });
  expect_caught(rolled + 1, "committed to", [&](pb::Entry& entry) {
    replace_in_fragments(entry, red.info().seed(), std::string(32, 's'));
  });
}

TEST_F(MatchFiles, UnderEarlierRulesTheDiceAreStillCheckedButNoOrderIsRunAgain) {
  MatchFileLog log = log_with_dice();
  const Verified same = verify_match_file(forged(log)).value();
  for (pb::Entry& entry : log.entries) entry.set_rules_version(kRulesVersion - 1);
  const Verified other = verify_match_file(forged(log)).value();
  EXPECT_EQ(other.run_again, 0);
  EXPECT_EQ(other.not_run_again, same.run_again);
  EXPECT_EQ(other.dice, same.dice);
}

TEST_F(MatchFiles, ImportingTwiceMakesOneMatchAndAKnownIdWithOtherContentIsRefused) {
  match.play(150);
  const std::string file = finish_and_export();
  EXPECT_TRUE(import_match_file(file, store).value().is_new);
  EXPECT_FALSE(import_match_file(file, store).value().is_new);

  MatchFileLog twin = MatchFileLog::open(file).value();
  twin.entries.back().set_time_ms(1);
  EXPECT_THAT(import_match_file(forged(twin), store).error().text(), HasSubstr("another match"));

  const Archive archive = Archive::open(store).value();
  ASSERT_EQ(archive.matches().matches_size(), 1);
  EXPECT_TRUE(archive.matches().matches(0).finished());
  EXPECT_EQ(encoded(archive.updates(match.id(), kBlueSeat, Detail::kSteps).value()),
            encoded(blue.updates()));
  EXPECT_TRUE(archive.match_file(match.id()).value() == file);
  EXPECT_THAT([&] { return import_match_file(file, harness.file()); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("another Garrison")));
}

}  // namespace
}  // namespace garrison::server
