#include "persistence/writer.h"

#include "persistence/schema.h"

namespace garrison::persistence {
namespace {

// The cache of tails then takes about 2 MiB.
constexpr std::size_t kTailsKept = 20'000;

// Makes sure that the file is there and is ours, and returns the name of its lock.
std::filesystem::path prepare_file(const std::filesystem::path& file) {
  if (std::filesystem::is_directory(file)) throw StoreError("it is a folder, not a file");
  std::filesystem::create_directories(std::filesystem::absolute(file).parent_path());
  // The file is private, since it will hold the dice seeds of matches in play.
  create_private_file(file);
  format_of(file, migrations().size());
  return std::filesystem::canonical(file).concat(".lock");
}

// SQLite ignores a pragma that it cannot honour, so both are read back.
void make_durable(Database& database) {
  constexpr int kFull = 2;
  database.script("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
  Query mode = database.query("PRAGMA journal_mode");
  if (!mode.next() || mode.bytes(0) != "wal" || database.integer("PRAGMA synchronous") != kFull) {
    throw StoreError("its disk does not support SQLite's write-ahead log; use a local disk");
  }
}

}  // namespace

Writer::Writer(const std::filesystem::path& file) try
    : lock_(prepare_file(file)), database_(file, Database::Access::kWrite) {
  make_durable(database_);
  // A temporary file needs a descriptor, and there may be none to spare. The log is cut back after
  // a large import or a long backup has swollen it.
  database_.script("PRAGMA temp_store = MEMORY; PRAGMA journal_size_limit = 67108864");
  migrate(database_, migrations());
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
  try {
    Transaction transaction(database_);
    for (const Write& write : writes) apply(write);
    transaction.commit();
    return std::nullopt;
  } catch (const StoreError& error) {
    tails_.clear();
    return error.what();
  }
}

void Writer::apply(const Write& write) {
  if (write.uptime_ms) database_.run("UPDATE uptime SET ms = max(ms, ?)", *write.uptime_ms);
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
