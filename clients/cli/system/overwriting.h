#pragma once

#include <filesystem>

// What a command checks before it writes a file. Each function throws `BadInput`, and sees through
// links and other spellings of a path. Call them before opening a store: they read its first
// bytes, and closing it would drop the locks that SQLite holds.
namespace garrison::cli {

// Refuses an output that is the command's own input, or any database, or a file beside one.
void check_may_write(const std::filesystem::path& output, const std::filesystem::path& input);

// Refuses an output that is one of the files kept beside a store in use, whether or not it is there
// now. It looks for any store, but knows a hard link only to the files of `store`.
void check_not_beside_a_store(const std::filesystem::path& output,
                              const std::filesystem::path& store);

}  // namespace garrison::cli
