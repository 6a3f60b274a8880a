#include "server/archive/match_files.h"

#include <cmath>
#include <numeric>

#include "persistence/writer.h"
#include "proto/limits.h"
#include "rules/table/refusal.h"
#include "server/archive/audit.h"
#include "server/record/listing.h"
#include "server/record/match_log.h"
#include "server/record/updates.h"

namespace garrison::server {
namespace {

// An imported match has no seats, and so no secrets.
Result<persistence::Write> write_for(const FiledLog& log) {
  persistence::Write write{.match = log.header.match(),
                           .header = log.sealed.header().SerializeAsString(),
                           .secrets = "",
                           .listing = listing_of(log.header.scenario(), log.ledger.info(),
                                                 log.ledger.state(), log.entries.back())};
  std::size_t largest = write.listing->summary.size();
  for (const pb::Sealed& entry : log.sealed.entries()) {
    largest = std::max(largest, write.entries.emplace_back(entry.SerializeAsString()).size());
  }
  // It could never be sent to a client.
  if (largest + limits::kPageBytes > limits::kUnsentBytes) {
    return refuse(pb::Refusal::CODE_LIMIT, "the match has an entry that is too large to replay");
  }
  return write;
}

}  // namespace

std::uint64_t DiceTally::count() const {
  return std::accumulate(faces.begin(), faces.end(), std::uint64_t{0});
}

double DiceTally::mean() const {
  std::uint64_t total = 0;
  for (std::size_t face = 1; face <= faces.size(); ++face) total += face * faces[face - 1];
  return static_cast<double>(total) / static_cast<double>(count());
}

double DiceTally::expected_mean() const {
  return static_cast<double>(faces.size() + 1) / 2;
}

double DiceTally::luck() const {
  const double variance = static_cast<double>((faces.size() * faces.size()) - 1) / 12;
  if (variance == 0) return 0;
  return (mean() - expected_mean()) / std::sqrt(variance / static_cast<double>(count()));
}

Result<Verified> verify_match_file(std::string_view file) {
  return FiledLog::open(file).and_then(audit);
}

Result<std::vector<pb::Update>> updates_in_match_file(std::string_view file, Role role) {
  const Result<FiledLog> log = FiledLog::open(file);
  GARRISON_TRY(log);
  std::vector<pb::Update> updates;
  for (std::size_t index = 0; index < log->entries.size(); ++index) {
    const pb::Entry& entry = log->entries[index];
    const pb::Delivery* delivery = for_role(entry.deliveries(), role);
    if (delivery != nullptr && !updates.emplace_back().ParseFromString(
                                   update_for(*delivery, entry, log->ledger.last_hash()))) {
      return false_entry(index, "an update cannot be decoded");
    }
  }
  return updates;
}

Result<Import> verify_for_import(std::string_view file) {
  const Result<FiledLog> log = FiledLog::open(file);
  GARRISON_TRY(log.and_then(audit));
  Result<persistence::Write> write = write_for(*log);
  GARRISON_TRY(write);
  return Import{.write = std::move(*write), .last_hash = log->ledger.last_hash()};
}

Result<bool> is_new_to(persistence::Reader& reader, const Import& import) {
  const Result<MatchLog> known = MatchLog::find(reader, import.write.match);
  if (!known) return true;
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
