#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "clients/cli/orders/words.h"
#include "rules/table/view.h"

// What a typed name can mean.
namespace garrison::cli {

struct Thing {
  enum class Kind : std::uint8_t { kPart, kUnit, kSection, kOpening, kShooters };

  Kind kind = Kind::kPart;
  std::uint32_t id = 0;
  std::string tag;
  std::string name;
  // For a part, its unit's tag, which it shares with the unit's other parts.
  std::string shared_tag;
  // It is meant when its unit is named.
  bool preferred = false;
};

using Things = std::vector<Thing>;

Things operator+(Things some, const Things& more);

// With `kPublic`, of both sides.
Things parts_of(const View& view, Side side, PartId preferred = PartId::kNone);
Things units_of(const Table& table, Side side);
Things sections_of(const Table& table);
// Those of one section, by their own names; or, with none, all of them as "door of Mill".
Things openings_of(const Table& table, SectionId section = SectionId::kNone);
// The barred doors and gates, likewise.
Things barriers_of(const Table& table);
Things shooters_of(const View& view, Side side);

// Reads a tag, or as many words as fit a name. Case does not matter, words may be cut short, and
// some may be left out: "bav 2" is "2nd Bavarian Brigade". Throws if that leaves several.
std::optional<Thing> accept_thing(Words& words, const Things& things);
// `what` is "a section".
Thing expect_thing(Words& words, const Things& things, std::string_view what);

// The ground under any troops, section, opening or position.
Rect expect_place(Words& words, const View& view);

}  // namespace garrison::cli
