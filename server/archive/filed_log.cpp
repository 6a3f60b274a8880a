#include "server/archive/filed_log.h"

#include <utility>

#include "persistence/match_file.h"
#include "persistence/seal.h"
#include "proto/limits.h"
#include "rules/table/refusal.h"
#include "server/archive/bounds.h"

namespace garrison::server {
namespace {

using Fault = persistence::OpenedFile::Fault;
constexpr auto kBadFile = pb::Refusal::CODE_MALFORMED;

Result<> check_kind(const persistence::OpenedFile& opened) {
  if (opened.fault == Fault::kForeign) return refuse(kBadFile, "it is not a Garrison match file");
  if (opened.fault == Fault::kCutOff) return refuse(kBadFile, "the file is cut off before its end");
  if (opened.fault == Fault::kNewer) {
    return refuse(pb::Refusal::CODE_VERSION,
                  "the file has format {}, and this version knows only {}; use a newer Garrison",
                  opened.format, persistence::kMatchFileFormat);
  }
  if (opened.log.entries().size() > static_cast<int>(limits::kLogEntries)) {
    return refuse(pb::Refusal::CODE_LIMIT, "a match has {} entries at most", limits::kLogEntries);
  }
  return {};
}

Result<> follow_chain(FiledLog& log) {
  if (!persistence::unseal(log.sealed.header(), log.header)) {
    return refuse(kBadFile, "the file has been altered: its header does not match its hash");
  }
  log.ledger = Ledger(log.sealed.header().hash());
  for (const pb::Sealed& sealed : log.sealed.entries()) {
    pb::Entry& entry = log.entries.emplace_back();
    try {
      if (!persistence::unseal(sealed, entry))
        throw DamagedLog("its bytes do not match their hash");
      log.ledger.add(entry, sealed.hash());
    } catch (const DamagedLog& damage) {
      return false_entry(log.entries.size() - 1, damage.what());
    }
  }
  if (!log.ledger.ended()) return false_entry(log.entries.size(), "it is missing");
  return {};
}

Result<> check_bounds(const FiledLog& log) {
  std::size_t index = 0;
  try {
    Bounds bounds(log.header.scenario());
    for (; index < log.entries.size(); ++index) {
      for (const pb::Fragment& fragment : log.entries[index].fragments()) {
        pb::Update told;
        if (!told.ParseFromString(fragment.fields())) {
          throw DamagedLog("an update cannot be decoded");
        }
        bounds.check(told);
      }
    }
  } catch (const DamagedLog& damage) {
    return false_entry(index, damage.what());
  }
  return {};
}

}  // namespace

Result<FiledLog> FiledLog::open(std::string_view file) {
  persistence::OpenedFile opened = persistence::open_match_file(file);
  GARRISON_TRY(check_kind(opened));
  FiledLog log{.sealed = std::move(opened.log)};
  // An altered file's chain is followed too, to say where the change is.
  if (opened.fault == Fault::kNone || log.sealed.has_header()) GARRISON_TRY(follow_chain(log));
  if (opened.fault == Fault::kAltered) {
    return refuse(kBadFile, "the file has been altered: its bytes do not match its closing hash");
  }
  GARRISON_TRY(check_bounds(log));
  return log;
}

Refused false_entry(std::size_t index, std::string_view why) {
  return refuse(kBadFile, "the file has been altered: entry {} fails, for {}", index, why);
}

}  // namespace garrison::server
