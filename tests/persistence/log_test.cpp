#include <gmock/gmock.h>

#include "base/crypto.h"
#include "persistence/seal.h"
#include "tests/persistence/support/scratch.h"
#include "tests/persistence/writes.h"

namespace garrison::persistence {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Optional;

class StoredLog : public testing::Test {
 public:
  Scratch scratch;
  Writer writer{scratch / "store.db"};
  Reader reader{scratch / "store.db"};
};

std::vector<std::string> summaries(const std::vector<ListedMatch>& rows) {
  std::vector<std::string> all;
  all.reserve(rows.size());
  for (const ListedMatch& row : rows) all.push_back(row.summary);
  return all;
}

TEST_F(StoredLog, InterleavedMatchesComeBackInOrderAcrossBlocks) {
  constexpr std::uint32_t kLength = (2 * kBlockEntries) + 1;
  std::vector<Write> writes{new_match("a"), new_match("b")};
  for (std::uint32_t i = 1; i < kLength; ++i) {
    writes.insert(writes.end(), {entry_for("b", i), entry_for("a", i)});
  }
  EXPECT_THAT(writer.commit(writes), testing::Each(std::nullopt));

  for (const std::string id : {"a", "b"}) {
    const std::vector<std::string> entries = entries_of(reader, id);
    ASSERT_EQ(entries.size(), kLength);
    for (std::uint32_t i = 0; i < kLength; ++i) EXPECT_EQ(entries[i], id + " " + std::to_string(i));
  }
}

TEST_F(StoredLog, AMatchIsReadAsItStoodWhenFound) {
  commit_one(writer, new_match("a"));
  const StoredMatch found = reader.find("a").value();
  commit_one(writer, entry_for("a", 1));
  EXPECT_THAT(reader.block(found, 0), ElementsAre("a 0"));
}

TEST_F(StoredLog, AnErasureTakesEveryBlockOfItsMatchAndNothingElse) {
  std::vector<Write> writes{new_match("a"), new_match("b")};
  for (std::uint32_t i = 1; i <= kBlockEntries; ++i)
    writes.insert(writes.end(), {entry_for("b", i), entry_for("a", i)});
  writer.commit(writes);
  EXPECT_EQ(commit_one(writer,
                       {.match = "a", .after = kBlockEntries, .erase = Write::Erase::kIfUnchanged}),
            std::nullopt);
  EXPECT_TRUE(reader.find("a"));
  commit_one(writer,
             {.match = "a", .after = kBlockEntries + 1, .erase = Write::Erase::kIfUnchanged});
  EXPECT_FALSE(reader.find("a"));
  EXPECT_EQ(entries_of(reader, "b").size(), kBlockEntries + 1);
  EXPECT_EQ(writer.database().integer("SELECT count(*) FROM entries"), kBlockEntries + 1);
}

TEST_F(StoredLog, AReadOfAnErasedMatchNeverGetsItsSuccessorsEntries) {
  commit_one(writer, new_match("a"));
  const StoredMatch found = reader.find("a").value();
  commit_one(writer, {.match = "a", .erase = Write::Erase::kAlways});
  commit_one(writer, new_match("b"));
  EXPECT_THROW(reader.block(found, 0), StoreError);
}

TEST_F(StoredLog, AnErasedIdBeginsAfresh) {
  writer.commit(std::vector{new_match("a"), entry_for("a", 1), new_match("b")});
  commit_one(writer, {.match = "a", .erase = Write::Erase::kAlways});
  EXPECT_THAT(commit_one(writer, entry_for("a", 2)), Optional(HasSubstr("not in the store")));
  EXPECT_EQ(commit_one(writer, new_match("a")), std::nullopt);
  EXPECT_THAT(entries_of(reader, "a"), ElementsAre("a 0"));
}

TEST_F(StoredLog, IdsAndContentsAreOnlyData) {
  const std::string id = "x'); DROP TABLE matches; --";
  Write write = new_match(id);
  write.entries = {std::string("\0\xff", 2), ""};
  ASSERT_EQ(commit_one(writer, write), std::nullopt);
  EXPECT_EQ(entries_of(reader, id), write.entries);
  EXPECT_EQ(reader.find(id).value().secrets, write.secrets);
  EXPECT_FALSE(reader.find("x").has_value());
}

TEST_F(StoredLog, AnEntryIsNeverStoredTwiceOrAfterAGapAndFailsAlone) {
  writer.commit(std::vector{new_match("a"), new_match("b"), entry_for("a", 1)});
  const auto out_of_place = Optional(HasSubstr("does not follow"));
  EXPECT_THAT(writer.commit(std::vector{entry_for("a", 1), entry_for("b", 1), entry_for("a", 3),
                                        entry_for("c", 0), new_match("a")}),
              ElementsAre(out_of_place, std::nullopt, out_of_place,
                          Optional(HasSubstr("not in the store")), Optional(HasSubstr("UNIQUE"))));
  EXPECT_THAT(entries_of(reader, "a"), ElementsAre("a 0", "a 1"));
  EXPECT_THAT(entries_of(reader, "b"), ElementsAre("b 0", "b 1"));
}

TEST_F(StoredLog, AFullDiskStoresNoPartOfAWriteAndClears) {
  commit_one(writer, new_match("a"));
  const Write large{
      .match = "a", .after = 1, .entries = {"small", std::string(100'000, 'x')}, .secrets = "new"};
  writer.database().script("PRAGMA max_page_count = 1");
  EXPECT_THAT(commit_one(writer, large), Optional(HasSubstr("full")));
  EXPECT_THAT(entries_of(reader, "a"), ElementsAre("a 0"));
  EXPECT_EQ(reader.find("a").value().secrets, "secrets of a");

  writer.database().script("PRAGMA max_page_count = 1000");
  EXPECT_EQ(commit_one(writer, large), std::nullopt);
  EXPECT_EQ(entries_of(reader, "a").size(), 3);
}

TEST_F(StoredLog, TheArchiveIsPagedByTimeOfEndingWithoutLosingTies) {
  writer.commit(std::vector{new_match("late", 9), new_match("playing"), new_match("tie1", 5),
                            new_match("hidden", 7, false), new_match("tie2", 5),
                            new_match("early", 1)});
  const std::vector<ListedMatch> first = reader.archive({}, 2);
  ASSERT_THAT(summaries(first), ElementsAre("late", "tie2"));
  EXPECT_THAT(summaries(reader.archive(first.back().place, 9)), ElementsAre("tie1", "early"));

  const std::vector<ListedMatch> newest = reader.everything({}, 3);
  ASSERT_THAT(summaries(newest), ElementsAre("early", "tie2", "hidden"));
  EXPECT_THAT(summaries(reader.everything(newest.back().place, 9)),
              ElementsAre("tie1", "playing", "late"));
}

TEST_F(StoredLog, UptimeNeverGoesBack) {
  writer.commit(std::vector<Write>{{.uptime_ms = 70}, {.uptime_ms = 50}});
  EXPECT_EQ(reader.uptime_ms(), 70);
}

TEST_F(StoredLog, AfterAFullDiskTheUptimeIsSavedOnlyOnceAMoveWouldFit) {
  commit_one(writer, new_match("a"));
  writer.database().script("PRAGMA max_page_count = 1");
  ASSERT_TRUE(commit_one(writer, {.match = "a", .after = 1, .entries = {std::string(9000, 'x')}}));
  EXPECT_THAT(commit_one(writer, {.uptime_ms = 70}), Optional(HasSubstr("full")));
  writer.database().script("PRAGMA max_page_count = 1000");
  EXPECT_EQ(commit_one(writer, {.uptime_ms = 70}), std::nullopt);
  EXPECT_EQ(writer.database().integer("SELECT count(*) FROM entries"), 1);
}

TEST_F(StoredLog, AMissingEntryIsAnErrorInItsOwnMatchOnly) {
  writer.commit(std::vector{new_match("a"), new_match("b"), entry_for("a", 1)});
  writer.database().script("DELETE FROM entries WHERE sealed = CAST('a 0' AS BLOB)");
  EXPECT_THROW(entries_of(reader, "a"), StoreError);
  EXPECT_THAT(entries_of(reader, "b"), ElementsAre("b 0"));
}

TEST(Seal, HashesAsTheStandardSays) {
  EXPECT_THAT(sha256({"a", "bc"}), testing::StartsWith("\xba\x78\x16\xbf\x8f\x01\xcf\xea"));
}

TEST(Seal, NoChangedByteGoesUnnoticed) {
  v1::Header header;
  header.set_match("abc");
  const std::string sealed = seal(header).SerializeAsString();
  v1::Header read;
  ASSERT_EQ(unseal(sealed, read), seal(header).hash());
  EXPECT_EQ(read.match(), "abc");
  for (std::size_t i = 0; i < sealed.size(); ++i) {
    std::string changed = sealed;
    ++changed[i];
    EXPECT_EQ(unseal(changed, read), std::nullopt) << i;
  }
}

}  // namespace
}  // namespace garrison::persistence
