#include "persistence/writer.h"

#include <algorithm>
#include <utility>

#include "persistence/schema.h"
#include "persistence/search_index.h"
#include "persistence/side_tables.h"
#include "proto/limits.h"

namespace garrison::persistence {
namespace {

// The cache of tails then takes about 2 MiB.
constexpr std::size_t kTailsKept = 20'000;

}  // namespace

Writer::Writer(const std::filesystem::path& file, Warn warn) try
    : guarded_(file, std::move(warn)), database_(guarded_.connection()) {
  guarded_.write([this] { catch_up_search(database_); });
} catch (const std::runtime_error& error) {
  throw StoreError("cannot use the store " + file.string() + ": " + error.what());
}

std::vector<WriteFailure> Writer::commit(std::span<const Write> writes) {
  std::vector<WriteFailure> failures(writes.size(), try_together(writes));
  if (writes.size() > 1 && failures.front()) {
    for (std::size_t i = 0; i < writes.size(); ++i)
      failures[i] = try_together(writes.subspan(i, 1));
  }
  return failures;
}

WriteFailure Writer::try_together(std::span<const Write> writes) {
  if (tails_.size() > kTailsKept) tails_.clear();
  const auto is_for_no_match = [](const Write& write) { return write.match.empty(); };
  try {
    guarded_.write([&] {
      Transaction transaction(database_);
      if (failed_ && std::ranges::all_of(writes, is_for_no_match)) demand_room();
      for (const Write& write : writes) apply(write);
      transaction.commit();
    });
    failed_ = false;
    return std::nullopt;
  } catch (const std::runtime_error& error) {
    tails_.clear();
    failed_ = true;
    return error.what();
  }
}

// Saving the uptime does not show that a disk works again: it fits where no move would, and is not
// even written if it has not changed.
void Writer::demand_room() {
  database_.run("INSERT INTO entries (previous, sealed) VALUES (0, zeroblob(?))",
                static_cast<std::int64_t>(limits::kRoomForMoves));
  database_.flush();
  database_.run("DELETE FROM entries WHERE number = ?", database_.last_row());
}

void Writer::apply(const Write& write) {
  if (write.uptime_ms) database_.run("UPDATE uptime SET ms = max(ms, ?)", *write.uptime_ms);
  if (write.tried) record_try(database_, *write.tried);
  if (write.closed_list)
    database_.run("INSERT OR IGNORE INTO closed_lists VALUES (?)", Blob{*write.closed_list});
  if (write.match.empty()) return;
  if (write.erase != Write::Erase::kNo) {
    erase(write);
    return;
  }
  if (write.header) insert_match(write);
  Tail& tail = tail_of(write.match);
  const std::int64_t match = tail.match;
  append(tail, write);
  if (write.secrets) {
    database_.run("UPDATE matches SET secrets = ? WHERE number = ?", Blob{*write.secrets}, match);
  }
  if (const auto& listing = write.listing) {
    database_.run("UPDATE matches SET summary = ?, finished_ms = ?, listed = ? WHERE number = ?",
                  Blob{listing->summary}, listing->finished_ms, listing->listed ? 1 : 0, match);
  }
  update_side_tables(database_, match, write);
}

void Writer::insert_match(const Write& write) {
  database_.run(
      "INSERT INTO matches (id, finished_ms, listed, summary, secrets, header)"
      " VALUES (?, 0, 0, x'', x'', ?)",
      write.match, Blob{write.header.value_or("")});
}

Writer::Tail& Writer::tail_of(const std::string& match) {
  if (const auto known = tails_.find(match); known != tails_.end()) return known->second;
  // With no entries there is no block, and its columns read as 0.
  Query row = database_.query(
      "SELECT number, block * ?2 + length, last_entry FROM matches"
      " LEFT JOIN blocks ON match = number WHERE id = ?1 ORDER BY block DESC LIMIT 1",
      match, kBlockEntries);
  if (!row.next()) throw StoreError("the match is not in the store");
  return tails_[match] = {row.integer(0), row.integer(1), row.integer(2)};
}

void Writer::erase(const Write& write) {
  if (!database_.query("SELECT 1 FROM matches WHERE id = ?", write.match).next()) return;
  const auto [match, length, last_entry] = tail_of(write.match);
  if (write.erase == Write::Erase::kIfUnchanged && length != write.after) return;
  tails_.erase(write.match);
  erase_from_side_tables(database_, match);
  database_.run(
      "WITH RECURSIVE chain (entry, remaining) AS ("
      " SELECT last_entry, min(length, ?2) FROM blocks WHERE match = ?1 UNION ALL"
      " SELECT previous, remaining - 1 FROM chain JOIN entries ON number = entry"
      " WHERE remaining > 1)"
      " DELETE FROM entries WHERE number IN (SELECT entry FROM chain)",
      match, kBlockEntries);
  database_.run("DELETE FROM blocks WHERE match = ?", match);
  database_.run("DELETE FROM matches WHERE number = ?", match);
}

void Writer::append(Tail& tail, const Write& write) {
  auto& [match, length, last_entry] = tail;
  if (length != write.after) throw StoreError("the write does not follow the match's last entry");

  for (const std::string& entry : write.entries) {
    const std::int64_t place = length % kBlockEntries;
    database_.run("INSERT INTO entries (previous, sealed) VALUES (?, ?)",
                  place == 0 ? 0 : last_entry, Blob{entry});
    last_entry = database_.last_row();
    database_.run(
        place == 0
            ? "INSERT INTO blocks (match, block, length, last_entry) VALUES (?1, ?2, ?3, ?4)"
            : "UPDATE blocks SET length = ?3, last_entry = ?4 WHERE match = ?1 AND block = ?2",
        match, length / kBlockEntries, place + 1, last_entry);
    ++length;
  }
}

}  // namespace garrison::persistence
