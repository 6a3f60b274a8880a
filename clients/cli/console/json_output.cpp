#include "clients/cli/console/json_output.h"

#include <fmt/core.h>
#include <google/protobuf/util/json_util.h>

#include "base/json.h"
#include "clients/cli/console/output.h"
#include "clients/cli/system/failure.h"

namespace garrison::cli {
namespace {

// Protobuf 26 renamed this option.
void show_defaults(auto& options) {
  if constexpr (requires { options.always_print_primitive_fields; }) {
    options.always_print_primitive_fields = true;
  } else {
    options.always_print_fields_with_no_presence = true;
  }
}

}  // namespace

std::string to_json(const google::protobuf::Message& message, Defaults defaults) {
  google::protobuf::util::JsonPrintOptions options;
  if (defaults == Defaults::kShown) show_defaults(options);
  std::string json;
  const auto status = google::protobuf::util::MessageToJsonString(message, &json, options);
  if (!status.ok()) throw Failure("cannot write JSON: " + status.ToString());
  return json;
}

void print_json(const std::string& object) {
  Output().write(object + '\n');
}

std::string link_as_json(std::string_view match, std::string_view role, std::string_view link) {
  return fmt::format(R"({{"match":"{}","role":"{}","link":{}}})", match, role, json_string(link));
}

}  // namespace garrison::cli
