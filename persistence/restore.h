#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "persistence/writer.h"

namespace garrison::persistence {

// Puts a copy of `backup` in the place of `store`, which no server may be using. The copy is
// checked and then given to `prepare`, and only after that is the store touched. Returns the name
// under which the old store is kept, if there was one. Throws StoreError.
std::optional<std::filesystem::path> restore(const std::filesystem::path& backup,
                                             const std::filesystem::path& store,
                                             const std::function<void(Reader&, Writer&)>& prepare);

}  // namespace garrison::persistence
