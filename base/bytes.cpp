#include "base/bytes.h"

#include <google/protobuf/io/coded_stream.h>

#include <array>
#include <tuple>

namespace garrison {
namespace {

enum class WireType : std::uint8_t { kVarint = 0, kLengthDelimited = 2 };

// A tag and then a number, which is the value itself or the length of what follows.
void append_tagged(std::string& out, int field, WireType type, std::uint64_t number) {
  using google::protobuf::io::CodedOutputStream;
  const auto tag = static_cast<std::uint32_t>(field) << 3U | static_cast<std::uint32_t>(type);
  std::array<std::uint8_t, 16> bytes{};
  std::uint8_t* end = CodedOutputStream::WriteTagToArray(tag, bytes.data());
  end = CodedOutputStream::WriteVarint64ToArray(number, end);
  out.append(reinterpret_cast<const char*>(bytes.data()), end - bytes.data());
}

}  // namespace

void append_number(std::string& out, int field, std::uint64_t value) {
  append_tagged(out, field, WireType::kVarint, value);
}

void append_bytes(std::string& out, int field, std::string_view value) {
  append_tagged(out, field, WireType::kLengthDelimited, value.size());
  out += value;
}

void append_message(std::string& out, int field, const google::protobuf::MessageLite& value) {
  const std::size_t size = value.ByteSizeLong();
  append_tagged(out, field, WireType::kLengthDelimited, size);
  out.resize(out.size() + size);
  // `AppendToString` would work out the size again.
  std::ignore = value.SerializeWithCachedSizesToArray(
      reinterpret_cast<std::uint8_t*>(out.data() + out.size() - size));
}

void append_big_endian(std::string& out, std::uint64_t number, int bytes) {
  std::array<char, sizeof number> digits{};
  for (int place = bytes - 1; place >= 0; --place, number >>= 8U) {
    digits[place] = static_cast<char>(number);
  }
  out.append(digits.data(), bytes);
}

std::uint64_t big_endian(std::string_view bytes) {
  std::uint64_t number = 0;
  for (const char byte : bytes) number = number << 8U | static_cast<unsigned char>(byte);
  return number;
}

}  // namespace garrison
