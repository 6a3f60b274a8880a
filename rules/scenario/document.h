#pragma once

#include <string_view>

#include "rules/scenario/fields.h"

namespace garrison {

// Parses a TOML file however an editor saved it: in UTF-8 or UTF-16, with or without a byte order
// mark, with any line endings.
tl::expected<FileValue, pb::ScenarioProblem> parse_document(std::string_view file);

}  // namespace garrison
