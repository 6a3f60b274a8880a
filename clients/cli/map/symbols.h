#pragma once

#include "clients/cli/display/presentation.h"
#include "clients/cli/text/canvas.h"

// What the marks on the map mean. Each can be told from the rest without its colour.
namespace garrison::cli {

namespace symbols {

inline constexpr Symbol kWoods{{U'♣', Style::kWoods}, "woods"};
inline constexpr Symbol kRough{{U'^', Style::kEarth}, "rough"};
inline constexpr Symbol kWater{{U'≈', Style::kWater}, "water"};
inline constexpr Symbol kRoad{{U'░', Style::kEarth}, "road"};
inline constexpr Symbol kHill{{U'◠', Style::kEarth}, "edge of a hill"};
inline constexpr Symbol kWall{{U'▪', Style::kPlain}, "wall"};
inline constexpr Symbol kHedge{{U'¤', Style::kWoods}, "hedge"};
inline constexpr Symbol kFence{{U'†', Style::kEarth}, "fence"};
inline constexpr Symbol kStream{{U'~', Style::kWater}, "stream"};
inline constexpr Symbol kObjective{{U'☆', Style::kWarning}, "objective"};
inline constexpr Symbol kEntry{{U'«', Style::kFaint}, "entry"};
inline constexpr Symbol kCommandReach{{U'∘', Style::kFaint}, "the general's reach"};
inline constexpr Symbol kRubble{{U'%', Style::kFaint}, "rubble"};
inline constexpr Symbol kDamage{{U'‼', Style::kWarning}, "damage"};
inline constexpr Symbol kExit{{U'»', Style::kFaint}, "exit"};
inline constexpr Symbol kZone{{U'.', Style::kFaint}, "deployment zone"};
inline constexpr Symbol kReach{{U'·', Style::kWarning}, "within reach"};
inline constexpr Symbol kRoute{{U'•', Style::kWarning}, "route"};
inline constexpr Symbol kRampart{{U'═', Style::kPlain}, "rampart", true};
inline constexpr Symbol kBreach{{U'∴', Style::kWarning}, "breach", true};
inline constexpr Symbol kLeader{{U'⚑', Style::kBold}, "leader with them", true};
inline constexpr Symbol kUnknown{{U'?', Style::kFaint}, "unseen, or as last seen"};

}  // namespace symbols

// Explains the symbols that are on the canvas, and no others, in one row or two.
Text key_to(const Canvas& canvas, const View& view, const Presentation& presentation, int columns);

}  // namespace garrison::cli
