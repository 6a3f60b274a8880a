#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "garrison/v1/log.pb.h"

namespace garrison::persistence {

// Encodes a header or an entry, once and for all.
v1::Sealed seal(const google::protobuf::MessageLite& content);

// Decodes an encoded `Sealed` into `content` and returns its hash, or nothing if it is damaged.
std::optional<std::string> unseal(const std::string& sealed,
                                  google::protobuf::MessageLite& content);

bool unseal(const v1::Sealed& sealed, google::protobuf::MessageLite& content);

}  // namespace garrison::persistence
