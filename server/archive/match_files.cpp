#include "server/archive/match_files.h"

#include "base/result.h"
#include "persistence/writer.h"
#include "proto/limits.h"
#include "server/archive/audit.h"
#include "server/match_log/listing.h"
#include "server/match_log/match_log.h"
#include "server/match_log/stepped_updates.h"

namespace garrison::server {
namespace {

// An imported match has no seats, and so no secrets.
Result<persistence::Write> write_for(const MatchFileLog& log) {
  persistence::Write write{.match = log.header.match(),
                           .header = log.sealed.header().SerializeAsString(),
                           .secrets = "",
                           .listing = listing_of(log.header.scenario(), log.log_state.info(),
                                                 log.log_state.state(), log.entries.back())};
  std::size_t largest = write.listing->summary.size();
  for (const pb::Sealed& entry : log.sealed.entries()) {
    largest = std::max(largest, write.entries.emplace_back(entry.SerializeAsString()).size());
  }
  // Such an entry could never be sent to a client.
  if (largest + limits::kPageBytes > limits::kUnsentBytes) {
    return refuse(pb::Refusal::CODE_LIMIT, "the match has an entry that is too large to replay");
  }
  return write;
}

}  // namespace

Result<Verified> verify_match_file(std::string_view file) {
  return MatchFileLog::open(file).and_then(audit);
}

Result<std::vector<pb::Update>> updates_in_match_file(std::string_view file, Role role,
                                                      Detail detail) {
  const Result<MatchFileLog> log = MatchFileLog::open(file);
  GARRISON_TRY(log);
  const auto read = [&log](std::size_t index, const auto& visit) {
    while (index < log->entries.size() && visit(log->entries[index])) ++index;
  };
  SteppedUpdates stepped({[&log] { return log->header; }, read}, role, detail);
  std::vector<pb::Update> updates;
  for (std::uint32_t index = 0; index < log->entries.size(); ++index) {
    const pb::Entry& entry = log->entries[index];
    const pb::Delivery* delivery = for_role(entry.deliveries(), role);
    if (delivery == nullptr) continue;
    std::string update;
    GARRISON_TRY(blame_entry_for_faults(index, [&] {
      update = stepped.next(index, *delivery, entry, log->log_state.last_hash());
    }));
    if (!updates.emplace_back().ParseFromString(update))
      return altered_entry(index, "an update cannot be decoded");
  }
  return updates;
}

Result<Import> verify_for_import(std::string_view file) {
  const Result<MatchFileLog> log = MatchFileLog::open(file);
  GARRISON_TRY(log.and_then(audit));
  Result<persistence::Write> write = write_for(*log);
  GARRISON_TRY(write);
  return Import{.write = std::move(*write), .last_hash = log->log_state.last_hash()};
}

Result<bool> is_new_to(persistence::Reader& reader, const Import& import) {
  const Result<MatchLog> known = MatchLog::find(reader, import.write.match);
  if (!known && known.error().code() == pb::Refusal::CODE_NOT_FOUND) return true;
  GARRISON_TRY(known);
  if (known->add_up().last_hash() == import.last_hash) return false;
  return refuse(pb::Refusal::CODE_FORBIDDEN, "the store has another match with the id {}",
                import.write.match);
}

Result<Imported> import_match_file(std::string_view file, const std::filesystem::path& store) {
  const Result<Import> import = verify_for_import(file);
  GARRISON_TRY(import);

  persistence::Writer writer(store);
  persistence::Reader reader(store);
  const Result<bool> is_new = is_new_to(reader, *import);
  GARRISON_TRY(is_new);
  if (const persistence::WriteFailure failure =
          *is_new ? writer.commit({&import->write, 1}).front() : std::nullopt) {
    throw persistence::StoreError("the match could not be stored: " + *failure);
  }
  return Imported{.match = import->write.match, .is_new = *is_new};
}

}  // namespace garrison::server
