#pragma once

#include <cstdint>
#include <string>

#include "garrison/v1/wire.pb.h"
#include "server/record/match_log.h"

// A stored match as a file. It is the log as it was sealed, and so holds none of the `Secrets`.
namespace garrison::server {

// `what` is "exported" or the like.
Result<> check_finished(const MatchLog& log, std::string_view what);

Result<std::string> whole_match_file(const MatchLog& log);
// A page's number is the index of its first entry.
Result<pb::MatchFilePage> match_file_page(const MatchLog& log, std::uint32_t page);

// Its battle report, in the same way.
Result<pb::MatchFilePage> report_page(const MatchLog& log, std::uint32_t page);

}  // namespace garrison::server
