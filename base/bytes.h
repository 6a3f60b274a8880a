#pragma once

#include <google/protobuf/message_lite.h>

#include <cstdint>
#include <string>
#include <string_view>

// Encoded protobuf fields laid end to end are a message. These write one field each, so that what
// several roles are told is encoded once.
namespace garrison {

void append_number(std::string& out, int field, std::uint64_t value);
// For bytes, a string, or a message that is encoded already.
void append_bytes(std::string& out, int field, std::string_view value);
void append_message(std::string& out, int field, const google::protobuf::MessageLite& value);

// Plain numbers of up to eight bytes, the most significant first.
void append_big_endian(std::string& out, std::uint64_t number, int bytes);
std::uint64_t big_endian(std::string_view bytes);

}  // namespace garrison
