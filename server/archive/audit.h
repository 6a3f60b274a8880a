#pragma once

#include "server/archive/match_file_log.h"
#include "server/archive/match_files.h"

namespace garrison::server {

// Anyone can make hashes that hold. This checks that the entries are also what a server would have
// written: the dice, the rules' results, and what each role was told of them.
Result<Verified> audit(const MatchFileLog& log);

}  // namespace garrison::server
