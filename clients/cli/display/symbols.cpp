#include "clients/cli/display/symbols.h"

#include "clients/cli/display/labels.h"

namespace garrison::cli {
namespace {

Side side_seen_at(const View& view, const pb::Opening& opening) {
  for (const pb::Shooters* shooters : pieces_of(view, &pb::Piece::shooters)) {
    if (shooters->opening() == opening.id()) return shooters->side();
  }
  for (const pb::Assault* assault : pieces_of(view, &pb::Piece::assault)) {
    for (const pb::Front& front : assault->fronts()) {
      if (front.opening() != opening.id()) continue;
      return front.guards().empty() ? assault->attacker() : enemy_of(assault->attacker());
    }
  }
  return kPublic;
}

const Symbol& symbol_of(const View& view, const pb::Opening& opening) {
  if (barrier_in(view, opening) != nullptr) return symbols::kBarred;
  if (opening.passes() == pb::SIZE_UNSPECIFIED) return symbols::kLoophole;
  return opening.kind() == pb::Opening::KIND_WINDOW ? symbols::kWindow : symbols::kDoor;
}

}  // namespace

Glyph glyph_of(const View& view, const pb::Opening& opening) {
  Glyph glyph = symbol_of(view, opening).glyph;
  if (const Side side = side_seen_at(view, opening); side != kPublic) glyph.ink = counter_ink(side);
  return glyph;
}

std::string_view arrow(int bearing) {
  constexpr std::array<std::string_view, 8> kArrows{"↑", "↗", "→", "↘", "↓", "↙", "←", "↖"};
  return kArrows.at(normal_angle(bearing + 22) / 45);
}

Line key_to(const Canvas& canvas) {
  namespace s = symbols;
  Line key;
  for (const Symbol& symbol :
       {s::kWoods, s::kRough, s::kWater, s::kRoad, s::kRubble, s::kDamage, s::kExit, s::kZone,
        s::kReach, s::kRoute, s::kDoor, s::kBarred, s::kWindow, s::kLoophole, s::kUnknown}) {
    if (!canvas.shows(symbol.glyph.character)) continue;
    key.join("  ", Line(std::vector{symbol.glyph}).add(" ").add(symbol.meaning, Ink::kFaint));
  }
  return key;
}

}  // namespace garrison::cli
