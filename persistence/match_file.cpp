#include "persistence/match_file.h"

#include <limits>

#include "base/bytes.h"
#include "base/crypto.h"

namespace garrison::persistence {
namespace {

// Every later format keeps the opening words, the number after them, the closing words and the hash
// after those. So a newer file can always be told from a damaged one.
constexpr std::string_view kOpeningWords = "Garrison match\n";
constexpr std::string_view kClosingWords = "\nGarrison end\n";
constexpr int kFormatBytes = 4;
constexpr std::size_t kFileHashBytes = 32;
constexpr std::size_t kEndBytes = kClosingWords.size() + kFileHashBytes;

}  // namespace

std::string match_file_start(std::string_view header) {
  std::string start(kOpeningWords);
  append_big_endian(start, kMatchFileFormat, kFormatBytes);
  append_bytes(start, v1::MatchFile::kHeaderFieldNumber, header);
  return start;
}

std::string match_file_entry(std::string_view entry) {
  std::string field;
  append_bytes(field, v1::MatchFile::kEntriesFieldNumber, entry);
  return field;
}

std::string match_file_end(std::string_view all_before) {
  return std::string(kClosingWords) + sha256({all_before, kClosingWords});
}

OpenedFile open_match_file(std::string_view file) {
  using Fault = OpenedFile::Fault;
  const bool opens = file.starts_with(kOpeningWords);
  if (file.size() < kOpeningWords.size() + kFormatBytes + kEndBytes) {
    return {.fault = opens || kOpeningWords.starts_with(file) ? Fault::kCutOff : Fault::kForeign};
  }
  const std::string_view end = file.substr(file.size() - kEndBytes);
  const std::string_view middle =
      file.substr(0, file.size() - kEndBytes).substr(kOpeningWords.size());
  const bool closes = end.starts_with(kClosingWords);
  // Hashed with the words as they should be, so that a change to them shows as a change.
  const bool hash_holds = end.ends_with(sha256({kOpeningWords, middle, kClosingWords}));
  if (!hash_holds && !closes) {
    if (!opens) return {.fault = Fault::kForeign};
    // Bytes added after the end are a change too.
    const bool has_end = file.find(kClosingWords) != std::string_view::npos &&
                         file.rfind(kClosingWords) + kEndBytes <= file.size();
    return {.fault = has_end ? Fault::kAltered : Fault::kCutOff};
  }

  OpenedFile opened{.format =
                        static_cast<std::uint32_t>(big_endian(middle.substr(0, kFormatBytes)))};
  const bool whole = hash_holds && opens && closes;
  if (whole && opened.format > kMatchFileFormat)
    return {.fault = Fault::kNewer, .format = opened.format};
  const std::string_view log = middle.substr(kFormatBytes);
  const bool decoded = log.size() <= std::numeric_limits<int>::max() &&
                       opened.log.ParseFromArray(log.data(), static_cast<int>(log.size()));
  if (!whole || !decoded || opened.format == 0) opened.fault = Fault::kAltered;
  return opened;
}

}  // namespace garrison::persistence
