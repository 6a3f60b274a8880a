#pragma once

#include <google/protobuf/message.h>

#include <string>

namespace garrison {

// Protobuf's text format, on one line. From release 30 `ShortDebugString` is not that: it begins
// with a marker, so that it cannot be parsed or compared.
std::string message_text(const google::protobuf::Message& message);

}  // namespace garrison
