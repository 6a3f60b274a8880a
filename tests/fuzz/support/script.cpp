#include "tests/fuzz/support/script.h"

#include "base/bytes.h"
#include "tests/fuzz/support/openings.h"

namespace garrison::fuzz {
namespace {

// Longer scripts would find no more, and more slowly.
constexpr std::size_t kMostLines = 24;

std::string_view take_bytes(std::string_view& bytes, std::size_t count) {
  const std::string_view taken = bytes.substr(0, count);
  bytes.remove_prefix(taken.size());
  return taken;
}

}  // namespace

Script Script::decode(std::string_view bytes) {
  const auto number = [&bytes](std::size_t size) { return big_endian(take_bytes(bytes, size)); };
  Script script{.opening = number(1) % opening_count()};
  while (!bytes.empty() && script.lines.size() < kMostLines) {
    Line& line = script.lines.emplace_back();
    line.sender = static_cast<int>(number(1) % (kStranger + 1));
    line.manner = static_cast<Manner>(number(1) % kManners);
    line.frame = take_bytes(bytes, number(2));
  }
  return script;
}

std::string Script::encode() const {
  std::string bytes;
  append_big_endian(bytes, opening, 1);
  for (const Line& line : lines) {
    const std::string_view frame = std::string_view(line.frame).substr(0, UINT16_MAX);
    append_big_endian(bytes, line.sender, 1);
    append_big_endian(bytes, static_cast<std::uint64_t>(line.manner), 1);
    append_big_endian(bytes, frame.size(), 2);
    bytes += frame;
  }
  return bytes;
}

}  // namespace garrison::fuzz
