#pragma once

#include <array>
#include <string_view>

#include "clients/cli/display/canvas.h"
#include "rules/table/view.h"

// What the marks on maps and ground plans mean. Each can be told from the rest without its colour.
namespace garrison::cli {

struct Symbol {
  Glyph glyph;
  std::string_view meaning;
};

namespace symbols {

inline constexpr Symbol kWoods{{U'♣', Ink::kWoods}, "woods"};
inline constexpr Symbol kRough{{U'^', Ink::kEarth}, "rough"};
inline constexpr Symbol kWater{{U'≈', Ink::kWater}, "water"};
inline constexpr Symbol kRoad{{U'░', Ink::kEarth}, "road"};
inline constexpr Symbol kRubble{{U'%', Ink::kFaint}, "rubble"};
inline constexpr Symbol kDamage{{U'‼', Ink::kWarning}, "damage"};
inline constexpr Symbol kExit{{U'»', Ink::kFaint}, "exit"};
inline constexpr Symbol kZone{{U'.', Ink::kFaint}, "deployment zone"};
inline constexpr Symbol kReach{{U'·', Ink::kWarning}, "within reach"};
inline constexpr Symbol kRoute{{U'•', Ink::kWarning}, "route"};
inline constexpr Symbol kDoor{{U'∩', Ink::kBold}, "door"};
inline constexpr Symbol kBarred{{U'■', Ink::kBold}, "barred"};
inline constexpr Symbol kWindow{{U'□', Ink::kPlain}, "window"};
inline constexpr Symbol kLoophole{{U'°', Ink::kPlain}, "for shooting only"};
inline constexpr Symbol kUnknown{{U'?', Ink::kFaint}, "unseen, or as last seen"};

}  // namespace symbols

// In the ink of any side that can be seen at it.
Glyph glyph_of(const View& view, const pb::Opening& opening);
// ↑ for north.
std::string_view arrow(int bearing);

// Explains the symbols that are on the canvas, and no others.
Line key_to(const Canvas& canvas);

}  // namespace garrison::cli
