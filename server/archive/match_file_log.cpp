#include "server/archive/match_file_log.h"

#include <utility>

#include "base/result.h"
#include "persistence/match_file.h"
#include "persistence/seal.h"
#include "proto/limits.h"
#include "server/archive/field_ranges.h"
#include "server/match_log/later_release.h"

namespace garrison::server {
namespace {

using Fault = persistence::OpenedFile::Fault;
constexpr auto kBadFile = pb::Refusal::CODE_MALFORMED;

Result<> check_kind(const persistence::OpenedFile& opened) {
  if (opened.fault == Fault::kForeign) return refuse(kBadFile, "it is not a Garrison match file");
  if (opened.fault == Fault::kCutOff) return refuse(kBadFile, "the file is cut off before its end");
  if (opened.fault == Fault::kNewer) {
    return refuse(pb::Refusal::CODE_VERSION,
                  "the file is from a later release of Garrison: it has format {}, and this "
                  "program knows only {}; use a newer Garrison",
                  opened.format, persistence::kMatchFileFormat);
  }
  if (opened.log.entries().size() > static_cast<int>(limits::kLogEntries)) {
    return refuse(pb::Refusal::CODE_LIMIT, "a match has {} entries at most", limits::kLogEntries);
  }
  return {};
}

// What cannot be unsealed is passed over, for `follow_chain` to report.
Result<> check_known_release(const pb::MatchFile& sealed) {
  try {
    if (pb::Header header; persistence::unseal(sealed.header(), header)) demand_known(header);
    for (const pb::Sealed& one : sealed.entries()) {
      if (pb::Entry entry; persistence::unseal(one, entry)) demand_known(entry);
    }
    demand_known_fields(sealed);
  } catch (const LaterRelease& later) {
    return later.detailed_refusal();
  }
  return {};
}

Result<> follow_chain(MatchFileLog& log) {
  if (!persistence::unseal(log.sealed.header(), log.header)) {
    return refuse(kBadFile, "the file has been altered: its header does not match its hash");
  }
  log.log_state = LogState(log.sealed.header().hash());
  for (const pb::Sealed& sealed : log.sealed.entries()) {
    pb::Entry& entry = log.entries.emplace_back();
    try {
      if (!persistence::unseal(sealed, entry))
        throw DamagedLog("its bytes do not match their hash");
      log.log_state.add(entry, sealed.hash());
    } catch (const DamagedLog& damage) {
      return altered_entry(log.entries.size() - 1, damage.what());
    }
  }
  if (!log.log_state.ended()) return altered_entry(log.entries.size(), "it is missing");
  return {};
}

Result<> check_ranges(const MatchFileLog& log) {
  std::size_t index = 0;
  try {
    FieldRanges ranges(log.header.scenario());
    for (; index < log.entries.size(); ++index) {
      for (const pb::Fragment& fragment : log.entries[index].fragments()) {
        pb::Update told;
        if (!told.ParseFromString(fragment.fields())) {
          throw DamagedLog("an update cannot be decoded");
        }
        ranges.check(told);
      }
    }
  } catch (const DamagedLog& damage) {
    return altered_entry(index, damage.what());
  }
  return {};
}

}  // namespace

Result<MatchFileLog> MatchFileLog::open(std::string_view file) {
  persistence::OpenedFile opened = persistence::open_match_file(file);
  GARRISON_TRY(check_kind(opened));
  if (opened.fault == Fault::kNone) GARRISON_TRY(check_known_release(opened.log));
  MatchFileLog log{.sealed = std::move(opened.log)};
  // An altered file's chain is followed too, to say where the change is.
  if (opened.fault == Fault::kNone || log.sealed.has_header()) GARRISON_TRY(follow_chain(log));
  if (opened.fault == Fault::kAltered) {
    return refuse(kBadFile, "the file has been altered: its bytes do not match its closing hash");
  }
  GARRISON_TRY(check_ranges(log));
  return log;
}

Refused altered_entry(std::size_t index, std::string_view why) {
  return refuse(kBadFile, "the file has been altered: entry {} fails, for {}", index, why);
}

Result<void> blame_entry_for_faults(std::size_t index, const std::function<void()>& work) {
  try {
    work();
  } catch (const DamagedLog& damage) {
    return altered_entry(index, damage.what());
  } catch (const std::exception&) {
    // The rules throw at a position that play could never have reached.
    return altered_entry(index, "it could not have happened");
  }
  return {};
}

}  // namespace garrison::server
