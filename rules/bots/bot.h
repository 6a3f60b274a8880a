#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "rules/game.h"

namespace garrison {

// A player that knows only its view. One bot plays one side of one match.
class Bot {
 public:
  virtual ~Bot() = default;

  // A legal order for a side that the view shows to be awaited.
  virtual pb::Order choose(const Game& game, const View& view) = 0;
};

// The one that plays as "the computer".
inline constexpr std::string_view kBestBot = "smart";

std::vector<std::string_view> bot_names();
// Null if no bot has that name.
std::unique_ptr<Bot> make_bot(std::string_view name, std::uint64_t seed);

}  // namespace garrison
