#include "clients/cli/map/symbols.h"

#include <algorithm>
#include <vector>

namespace garrison::cli {

Text key_to(const Canvas& canvas, const View& view, const Presentation& presentation, int columns) {
  namespace s = symbols;
  std::vector all{s::kWoods,  s::kRough,  s::kWater,  s::kRoad,      s::kHill,  s::kWall,
                  s::kHedge,  s::kFence,  s::kStream, s::kObjective, s::kEntry, s::kCommandReach,
                  s::kRubble, s::kDamage, s::kExit,   s::kZone,      s::kReach, s::kRoute};
  // A rule set without ramparts may have its own use for their characters.
  if (!view.layout().scenario().ramparts().empty())
    all.insert(all.end(), {s::kRampart, s::kBreach});
  all.insert(all.end(), presentation.symbols.begin(), presentation.symbols.end());
  all.push_back(s::kUnknown);
  std::erase_if(all, [&](const Symbol& symbol) {
    const char32_t character = symbol.glyph.character;
    return !canvas.shows(character) &&
           !(symbol.is_vital && character == U'═' && canvas.shows(U'║'));
  });
  std::ranges::stable_partition(all, &Symbol::is_vital);
  Text key(1);
  for (const Symbol& symbol : all) {
    const Line entry = Line(symbol.glyph).add(" ").add(symbol.meaning, Style::kFaint);
    if (all.front().is_vital && key.size() == 1 && key[0].width() + 2 + entry.width() > columns)
      key.emplace_back();
    key.back().join("  ", entry);
  }
  for (Line& row : key) row = row.cut_to(columns);
  return key;
}

}  // namespace garrison::cli
