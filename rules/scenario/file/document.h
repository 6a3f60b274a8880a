#pragma once

#include <string_view>

#include "rules/scenario/file/fields.h"

namespace garrison {

// A scenario file as plain UTF-8, whatever encoding and line endings an editor saved it with.
tl::expected<std::string, pb::ScenarioProblem> scenario_text(std::string_view file);

// Parses TOML 1.1 into its top-level table.
tl::expected<FileValue, pb::ScenarioProblem> parse_document(std::string_view text);

}  // namespace garrison
