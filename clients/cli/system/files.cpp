#include "clients/cli/system/files.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <fstream>
#include <memory>
#include <system_error>

#include "base/crypto.h"
#include "clients/cli/system/failure.h"
#include "proto/limits.h"

namespace garrison::cli {
namespace {

namespace fs = std::filesystem;

struct FileCloser {
  void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using OpenFile = std::unique_ptr<std::FILE, FileCloser>;

std::string cannot(std::string_view verb, const fs::path& file) {
  return fmt::format("cannot {} {}: {}", verb, file.string(),
                     std::generic_category().message(errno));
}

bool write_all(const OpenFile& file, std::string_view content) {
  return file && std::fwrite(content.data(), 1, content.size(), file.get()) == content.size() &&
         std::fflush(file.get()) == 0;
}

void sync_folder_of(const fs::path& file) {
  const fs::path folder = fs::absolute(file).parent_path();
  const OpenFile opened(std::fopen(folder.c_str(), "r"));
  if (!opened || fsync(fileno(opened.get())) != 0) throw Failure(cannot("sync", folder));
}

void create_private_folder(const fs::path& folder) {
  if (folder.empty() || fs::is_directory(folder)) return;
  create_private_folder(folder.parent_path());
  if (mkdir(folder.c_str(), S_IRWXU) != 0 && errno != EEXIST) {
    throw Failure(cannot("create", folder));
  }
  sync_folder_of(folder);
}

// A synced file beside its destination, so that nobody ever reads half of it.
class TemporaryFile {
 public:
  TemporaryFile(const fs::path& destination, std::string_view content, mode_t mode)
      : path_(destination.string() + "." + to_hex(random_bytes(4))) {
    const OpenFile file(fdopen(open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL, mode), "wb"));
    if (!write_all(file, content) || fsync(fileno(file.get())) != 0) {
      const std::string problem = cannot("write", destination);
      unlink(path_.c_str());
      throw Failure(problem);
    }
  }
  TemporaryFile(const TemporaryFile&) = delete;
  TemporaryFile& operator=(const TemporaryFile&) = delete;
  ~TemporaryFile() { unlink(path_.c_str()); }

  [[nodiscard]] const char* path() const { return path_.c_str(); }

 private:
  std::string path_;
};

}  // namespace

std::string read_file(const fs::path& file, std::size_t most_bytes) {
  const OpenFile opened(std::fopen(file.c_str(), "rb"));
  if (!opened) throw BadInput(cannot("read", file));
  std::string bytes;
  std::array<char, BUFSIZ> chunk{};
  while (std::feof(opened.get()) == 0) {
    bytes.append(chunk.data(), std::fread(chunk.data(), 1, chunk.size(), opened.get()));
    if (std::ferror(opened.get()) != 0) throw BadInput(cannot("read", file));
    if (bytes.size() > most_bytes) {
      throw BadInput(fmt::format("{} is larger than the limit of {} KiB", file.string(),
                                 most_bytes / limits::kKiB));
    }
  }
  return bytes;
}

bool begins_with(const fs::path& file, std::string_view start) {
  std::error_code unreadable;
  if (!fs::is_regular_file(file, unreadable)) return false;
  std::string found(start.size(), '\0');
  return std::ifstream(file).read(found.data(), std::ssize(found)) && found == start;
}

void write_file(const fs::path& file, std::string_view content) {
  std::error_code missing;
  if (fs::exists(file, missing) && !fs::is_regular_file(file, missing)) {
    // A pipe or a device is written to, not replaced.
    if (!write_all(OpenFile(std::fopen(file.c_str(), "wb")), content))
      throw Failure(cannot("write", file));
    return;
  }
  const fs::path target = fs::is_symlink(file, missing) ? fs::weakly_canonical(file) : file;
  const TemporaryFile temporary(target, content, DEFFILEMODE);
  if (std::rename(temporary.path(), target.c_str()) != 0) throw Failure(cannot("write", file));
  sync_folder_of(target);
}

void create_private_file(const fs::path& file, std::string_view content) {
  create_private_folder(file.parent_path());
  const TemporaryFile temporary(file, content, S_IRUSR | S_IWUSR);
  // Unlike a rename, a link never replaces what another process has just made.
  if (link(temporary.path(), file.c_str()) != 0 && errno != EEXIST)
    throw Failure(cannot("write", file));
  sync_folder_of(file);
}

}  // namespace garrison::cli
