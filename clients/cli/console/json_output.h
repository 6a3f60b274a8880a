#pragma once

#include <google/protobuf/message.h>

#include <string>

// What `--json` prints.
namespace garrison::cli {

// Whether JSON includes the fields that hold their default value.
enum class Defaults : bool { kLeftOut, kShown };

// The message on one line, in protobuf's JSON form.
std::string to_json(const google::protobuf::Message& message,
                    Defaults defaults = Defaults::kLeftOut);
// Writes one line to standard output.
void print_json(const std::string& object);

}  // namespace garrison::cli
