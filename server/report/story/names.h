#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "base/lists.h"
#include "server/report/document/text.h"
#include "server/report/history/turn_history.h"

// Armies, units and places as the story names them.
namespace garrison::server {

// "the Austrians".
std::string army_name(const TurnHistory& history, Side side);
// "the Church".
std::string section_name(const TurnHistory& history, SectionId section);
// These two have the side's colour.
Text army_text(const TurnHistory& history, Side side);
Text unit_text(const TurnHistory& history, UnitId unit);
Text units_text(const TurnHistory& history, std::span<const UnitId> units);
Text sections_text(const TurnHistory& history, std::span<const SectionId> sections);
// "Archers (3) and Troll", or "nobody".
Text troops_text(const TurnHistory& history, std::span<const Belief::Troops> troops);
// "Archers (at least 2)", or "somebody".
Text seen_text(const TurnHistory& history, const pb::Sighting& sighting);
// "turn 3", "the deployment".
std::string turn_name(std::uint32_t turn);

// Adds the item unless it is there already.
template <typename T>
void add_once(std::vector<T>& items, const T& item) {
  if (!contains(items, item)) items.push_back(item);
}

}  // namespace garrison::server
