#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "garrison/v1/log.pb.h"

// What stands round a log to make it a file; docs/match-files.md has the layout.
namespace garrison::persistence {

inline constexpr std::uint32_t kMatchFileFormat = 1;

// A file is its start, its entries and its end. The first two take an encoded `Sealed`.
std::string match_file_start(std::string_view header);
std::string match_file_entry(std::string_view entry);
std::string match_file_end(std::string_view all_before);

struct OpenedFile {
  enum class Fault : std::uint8_t { kNone, kForeign, kCutOff, kAltered, kNewer };

  Fault fault = Fault::kNone;
  std::uint32_t format = 0;
  // The log; if the file is altered, as much of it as could be decoded.
  v1::MatchFile log;
};

OpenedFile open_match_file(std::string_view file);

}  // namespace garrison::persistence
