#pragma once

#include <google/protobuf/message.h>

#include <string>
#include <string_view>

// What `--json` prints.
namespace garrison::cli {

// Whether JSON includes the fields that hold their default value.
enum class Defaults : bool { kLeftOut, kShown };

// The message on one line, in protobuf's JSON form.
std::string to_json(const google::protobuf::Message& message,
                    Defaults defaults = Defaults::kLeftOut);
// A list of the JSON that `write` makes of each item.
template <typename Items, typename Write>
std::string json_list(const Items& items, Write write) {
  std::string members;
  for (const auto& item : items) members += (members.empty() ? "" : ",") + write(item);
  return "[" + members + "]";
}

// Writes one line to standard output.
void print_json(const std::string& object);

// What a command answers with when it has got a seat's link.
std::string link_as_json(std::string_view match, std::string_view role, std::string_view link);

}  // namespace garrison::cli
