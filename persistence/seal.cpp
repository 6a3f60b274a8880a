#include "persistence/seal.h"

#include <openssl/evp.h>
#include <openssl/sha.h>

#include <memory>
#include <stdexcept>

namespace garrison::persistence {

std::string sha256(std::initializer_list<std::string_view> parts) {
  // Looking the method up costs more than hashing an entry.
  thread_local const std::unique_ptr<EVP_MD, decltype(&EVP_MD_free)> method(
      EVP_MD_fetch(nullptr, "SHA256", nullptr), EVP_MD_free);
  thread_local const std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)> context(
      EVP_MD_CTX_new(), EVP_MD_CTX_free);

  std::string hash(SHA256_DIGEST_LENGTH, '\0');
  auto* const into = reinterpret_cast<unsigned char*>(hash.data());
  bool sound = context && EVP_DigestInit_ex(context.get(), method.get(), nullptr) == 1;
  for (const std::string_view part : parts) {
    sound = sound && EVP_DigestUpdate(context.get(), part.data(), part.size()) == 1;
  }
  if (!sound || EVP_DigestFinal_ex(context.get(), into, nullptr) != 1) {
    throw std::runtime_error("OpenSSL could not make a SHA-256 hash");
  }
  return hash;
}

v1::Sealed seal(const google::protobuf::MessageLite& content) {
  v1::Sealed sealed;
  content.SerializeToString(sealed.mutable_content());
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
