#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace garrison::cli {

// Throws `BadInput` if the file cannot be read, or is larger than `most_bytes`.
std::string read_file(const std::filesystem::path& file, std::size_t most_bytes);

// Whether the file's first bytes are `start`; false if it cannot be read.
bool begins_with(const std::filesystem::path& file, std::string_view start);

// Replaces the file whole, or else leaves it as it was.
void write_file(const std::filesystem::path& file, std::string_view content);

// Makes the file, whole and synced, for its owner's eyes only, unless it is there already.
void create_private_file(const std::filesystem::path& file, std::string_view content);

}  // namespace garrison::cli
