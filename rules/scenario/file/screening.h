#pragma once

#include <optional>
#include <string_view>

#include "garrison/v1/scenario.pb.h"

namespace garrison {

// The first thing in TOML text that the parser would take, and must not: a key so deep that it
// could overflow the stack, or a hexadecimal fraction, which is in no version of TOML.
std::optional<pb::ScenarioProblem> screen_toml(std::string_view text);

}  // namespace garrison
