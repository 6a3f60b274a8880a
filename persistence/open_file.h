#pragma once

#include <sys/stat.h>

#include <cerrno>
#include <cstddef>
#include <filesystem>
#include <string>

namespace garrison::persistence {

// A file that is held open, and so stays the same file whatever becomes of its name. Closing one
// drops every lock that SQLite has on that file in this process, so one that is open on a store
// must outlive the store's connections. Its methods throw StoreError.
class OpenFile {
 public:
  // `flags` are those of `open`. A file that they create is private to its owner.
  OpenFile(const std::filesystem::path& path, int flags);
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile();

  [[nodiscard]] int descriptor() const { return descriptor_; }
  [[nodiscard]] struct stat status() const;
  [[nodiscard]] bool is_at(const std::filesystem::path& path) const;
  // Fewer, if the file is shorter.
  [[nodiscard]] std::string first_bytes(std::size_t count) const;
  void sync() const;

 private:
  int descriptor_;
};

// Throws StoreError with the system's words for the error.
[[noreturn]] void throw_system_error(int error = errno);

}  // namespace garrison::persistence
