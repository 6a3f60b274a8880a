#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace garrison::fuzz {

// What the clients of one match send. Any bytes are a script: the opening's number, and then for
// each line its sender, its manner, its length in two bytes and its frame.
struct Script {
  enum class Manner : std::uint8_t {
    // With a new id and the sender's latest `seq`, so that it is judged by the rules.
    kUpToDate,
    kAsItIs,
    // The next line is sent before this is answered.
    kHasty,
    kAfterReconnecting,
    kAfterRestart,
  };
  static constexpr int kManners = 5;
  // The four roles, in the order of `kRoles`, and then one who has joined nothing.
  static constexpr int kStranger = 4;

  struct Line {
    int sender = 0;
    Manner manner = Manner::kUpToDate;
    std::string frame;
  };

  static Script decode(std::string_view bytes);
  [[nodiscard]] std::string encode() const;

  std::size_t opening = 0;
  std::vector<Line> lines;
};

}  // namespace garrison::fuzz
