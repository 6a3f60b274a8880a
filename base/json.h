#pragma once

#include <string>
#include <string_view>

namespace garrison {

// Quoted and escaped. U+FFFD stands for bytes that are not UTF-8.
std::string json_string(std::string_view text);

}  // namespace garrison
