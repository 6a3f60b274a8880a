#include "persistence/seal.h"

#include "base/crypto.h"

namespace garrison::persistence {

v1::Sealed seal(const google::protobuf::MessageLite& content) {
  v1::Sealed sealed;
  sealed.set_content(content.SerializeAsString());
  sealed.set_hash(sha256({sealed.content()}));
  return sealed;
}

std::optional<std::string> unseal(const std::string& sealed,
                                  google::protobuf::MessageLite& content) {
  v1::Sealed opened;
  if (!opened.ParseFromString(sealed) || !unseal(opened, content)) return std::nullopt;
  return std::move(*opened.mutable_hash());
}

bool unseal(const v1::Sealed& sealed, google::protobuf::MessageLite& content) {
  return sealed.hash() == sha256({sealed.content()}) && content.ParseFromString(sealed.content());
}

}  // namespace garrison::persistence
