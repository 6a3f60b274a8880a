#include "persistence/rescue.h"

#include <string>

#include "persistence/partial_copy.h"

namespace garrison::persistence {

namespace fs = std::filesystem;

fs::path write_rescue_copy(Database& store, const StorePaths& paths) {
  const fs::path home = paths.file.parent_path();
  std::error_code missing;
  std::string cause;
  for (const fs::path& folder : {home, home.parent_path(), fs::temp_directory_path(missing)}) {
    if (!fs::is_directory(folder, missing)) continue;
    try {
      fs::path target = paths.dated_name(folder, "rescued");
      const PartialCopy copy(target);
      copy.fill_from(store);
      copy.put_in_place();
      return target;
    } catch (const std::runtime_error& error) {
      if (cause.empty()) cause = error.what();
    }
  }
  throw StoreError(cause.empty() ? "there is no folder to put it in" : cause);
}

}  // namespace garrison::persistence
