#include "clients/cli/commands/host_key.h"

#include "clients/cli/failure.h"
#include "clients/cli/files.h"
#include "proto/limits.h"
#include "rules/scenario/encoding.h"
#include "rules/table/text.h"

namespace garrison::cli {

std::vector<Parameter> HostKey::after(std::vector<Parameter> parameters, Variables variables) {
  const bool read = variables == Variables::kRead;
  parameters.push_back({.name = "--host-key",
                        .into = &given,
                        .help = "The key of whoever runs the server",
                        .value = "KEY",
                        .variable = read ? "GARRISON_HOST_KEY" : ""});
  parameters.push_back({.name = "--host-key-file",
                        .into = &file,
                        .help = "Read it from here, where `ps` does not show it",
                        .value = "FILE",
                        .variable = read ? "GARRISON_HOST_KEY_FILE" : ""});
  return parameters;
}

std::string HostKey::read() const {
  if (given.empty() && file.empty()) return "";
  std::string key = given.empty() ? plain_utf8(read_file(file, limits::kKiB)) : given;
  constexpr const char* kBlanks = " \t\r\n";
  key.erase(key.find_last_not_of(kBlanks) + 1).erase(0, key.find_first_not_of(kBlanks));
  // A blank one must not leave open a server that was meant to be shut.
  if (key.empty() || !count_characters(key) || has_control_characters(key)) {
    throw BadInput((given.empty() ? file + " must hold the host key," : "the host key must be") +
                   " one line of text");
  }
  return key;
}

}  // namespace garrison::cli
