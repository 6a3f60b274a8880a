#pragma once

#include <string>
#include <vector>

#include "clients/cli/command_line/command.h"

namespace garrison::cli {

// Where `garrison serve` listens by default.
inline constexpr const char* kDefaultServer = "http://127.0.0.1:8080";

// The two ways to give a server's host key.
struct HostKey {
  // Whether environment variables may give the key.
  enum class Variables : bool { kIgnored, kRead };

  std::string given;
  std::string file;

  // Returns the parameters, followed by `--host-key` and `--host-key-file`.
  std::vector<Parameter> added_to(std::vector<Parameter> parameters,
                                  Variables variables = Variables::kRead);
  // The key, or nothing if none was given. `--host-key` is preferred to the file.
  [[nodiscard]] std::string read() const;
};

}  // namespace garrison::cli
