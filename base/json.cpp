#include "base/json.h"

#include <google/protobuf/util/json_util.h>
#include <google/protobuf/wrappers.pb.h>

#include <stdexcept>

#include "base/unicode.h"

namespace garrison {

std::string json_string(std::string_view text) {
  google::protobuf::StringValue value;
  value.set_value(encode_utf8(decode_utf8(text)));
  std::string json;
  if (!google::protobuf::util::MessageToJsonString(value, &json).ok()) {
    throw std::logic_error("text could not be written as JSON");
  }
  return json;
}

}  // namespace garrison
