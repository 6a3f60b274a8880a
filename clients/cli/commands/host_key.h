#pragma once

#include <string>
#include <vector>

#include "clients/cli/command_line.h"

namespace garrison::cli {

inline constexpr const char* kUsualServer = "http://127.0.0.1:8080";

// The two ways to give a server's host key.
struct HostKey {
  enum class Variables : bool { kIgnored, kRead };

  std::string given;
  std::string file;

  // Adds `--host-key` and `--host-key-file`.
  std::vector<Parameter> after(std::vector<Parameter> parameters,
                               Variables variables = Variables::kRead);
  // Empty if there is none. `--host-key` is preferred to the file.
  [[nodiscard]] std::string read() const;
};

}  // namespace garrison::cli
