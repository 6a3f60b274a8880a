#include "persistence/writer.h"

#include "persistence/schema.h"

namespace garrison::persistence {
namespace {

// Makes sure that the file is there and is ours, and returns the name of its lock.
std::filesystem::path prepare_file(const std::filesystem::path& file) {
  if (std::filesystem::is_directory(file)) throw StoreError("it is a folder, not a file");
  std::filesystem::create_directories(std::filesystem::absolute(file).parent_path());
  // It will hold the dice of matches in play.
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
  try {
    Transaction transaction(database_);
    for (const Write& write : writes) apply(write);
    transaction.commit();
    return std::nullopt;
  } catch (const StoreError& error) {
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
  const std::int64_t match = write.header ? insert_match(write) : number_of(write.match);
  append(match, write);
  if (write.secrets) {
    database_.run("UPDATE matches SET secrets = ? WHERE number = ?", Blob{*write.secrets}, match);
  }
  if (const auto& listing = write.listing) {
    database_.run("UPDATE matches SET summary = ?, finished_ms = ?, listed = ? WHERE number = ?",
                  Blob{listing->summary}, listing->finished_ms, listing->listed ? 1 : 0, match);
  }
}

std::int64_t Writer::insert_match(const Write& write) {
  database_.run(
      "INSERT INTO matches (id, finished_ms, listed, summary, secrets, header)"
      " VALUES (?, 0, 0, x'', x'', ?)",
      write.match, Blob{write.header.value_or("")});
  return database_.last_row();
}

std::int64_t Writer::number_of(const std::string& match) {
  Query row = database_.query("SELECT number FROM matches WHERE id = ?", match);
  if (!row.next()) throw StoreError("the match is not in the store");
  return row.integer(0);
}

void Writer::erase(const Write& write) {
  std::int64_t match = 0;
  if (Query row =
          database_.query("SELECT number, (SELECT sum(length) FROM blocks WHERE match = number)"
                          " FROM matches WHERE id = ?",
                          write.match);
      row.next() && (write.erase == Write::Erase::kAlways || row.integer(1) == write.after)) {
    match = row.integer(0);
  } else {
    return;
  }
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

void Writer::append(std::int64_t match, const Write& write) {
  std::int64_t length = 0;
  std::int64_t last_entry = 0;
  if (Query head = database_.query("SELECT block * ?2 + length, last_entry FROM blocks"
                                   " WHERE match = ?1 ORDER BY block DESC LIMIT 1",
                                   match, kBlockEntries);
      head.next()) {
    length = head.integer(0);
    last_entry = head.integer(1);
  }
  if (length != write.after) throw StoreError("the write does not follow the match's last entry");

  for (const std::string& entry : write.entries) {
    const std::int64_t place = length % kBlockEntries;
    database_.run("INSERT INTO entries (previous, sealed) VALUES (?, ?)",
                  place == 0 ? 0 : last_entry, Blob{entry});
    last_entry = database_.last_row();
    database_.run(
        "INSERT INTO blocks (match, block, length, last_entry) VALUES (?1, ?2, ?3, ?4)"
        " ON CONFLICT DO UPDATE SET length = ?3, last_entry = ?4",
        match, length / kBlockEntries, place + 1, last_entry);
    ++length;
  }
}

}  // namespace garrison::persistence
