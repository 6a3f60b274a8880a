#include "clients/cli/map/symbols.h"

#include <vector>

namespace garrison::cli {

Line key_to(const Canvas& canvas, const Presentation& presentation) {
  namespace s = symbols;
  std::vector all{s::kWoods,  s::kRough,  s::kWater,  s::kRoad,      s::kHill,  s::kWall,
                  s::kHedge,  s::kFence,  s::kStream, s::kObjective, s::kEntry, s::kCommandReach,
                  s::kRubble, s::kDamage, s::kExit,   s::kZone,      s::kReach, s::kRoute};
  all.insert(all.end(), presentation.symbols.begin(), presentation.symbols.end());
  all.push_back(s::kUnknown);
  Line key;
  for (const Symbol& symbol : all) {
    if (!canvas.shows(symbol.glyph.character)) continue;
    key.join("  ", Line(std::vector{symbol.glyph}).add(" ").add(symbol.meaning, Style::kFaint));
  }
  return key;
}

}  // namespace garrison::cli
