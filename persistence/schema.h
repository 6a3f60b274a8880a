#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>

#include "persistence/sqlite.h"

namespace garrison::persistence {

// A match's entries are found a block at a time. Part of the format: it can never change.
inline constexpr std::uint32_t kBlockEntries = 128;

// Script N takes a store from format N to format N + 1. A released script is never edited.
using Migrations = std::span<const std::string_view>;
Migrations migrations();

// The format of the file, which is 0 if it is empty. Throws, having changed nothing, if the file is
// not a Garrison store or its format is above `newest`.
std::size_t format_of(const std::filesystem::path& file, std::size_t newest);

// Runs the scripts that the store has not had yet, all or none.
void migrate(Database& database, Migrations scripts);

}  // namespace garrison::persistence
