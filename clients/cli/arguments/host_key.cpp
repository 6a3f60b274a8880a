#include "clients/cli/arguments/host_key.h"

#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/trim.hpp>

#include "base/unicode.h"
#include "clients/cli/system/failure.h"
#include "clients/cli/system/files.h"
#include "proto/limits.h"

namespace garrison::cli {

std::vector<Parameter> HostKey::added_to(std::vector<Parameter> parameters, Variables variables) {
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
  std::string key = given.empty() ? plain_utf8(read_file(file, limits::kKiB)).value_or("") : given;
  boost::trim_if(key, boost::is_any_of(" \t\r\n"));
  // A blank key must not leave open a server that was meant to be shut.
  if (key.empty() || has_control_characters(key)) {
    throw BadInput((given.empty() ? file + " must hold the host key," : "the host key must be") +
                   " one line of text");
  }
  return key;
}

}  // namespace garrison::cli
