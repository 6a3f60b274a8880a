#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "rules/skirmish/house_rules.h"
#include "rules/table/view.h"

namespace garrison {

enum class OpeningId : std::uint32_t { kNone };
enum class ShootersId : std::uint32_t {};

GARRISON_PIECE_KIND(SkirmishTurn, skirmish_turn, kSkirmishTurn, Only);
GARRISON_PIECE_KIND(Shooters, shooters, kShooters, ShootersId);
GARRISON_PIECE_KIND(Barrier, barrier, kBarrier, OpeningId);
GARRISON_PIECE_KIND(Assault, assault, kAssault, SectionId);
GARRISON_PIECE_KIND(Muster, muster, kMuster, SectionId);

}  // namespace garrison

namespace garrison::skirmish {

inline bool in_open(const pb::Part& part) {
  return !is_inside(part);
}
inline Rect footprint_of(const pb::Part& part) {
  return from_message(part.footprint());
}
// Of a part, a group, a share or the like.
template <typename Message>
int models_of(const Message& some) {
  return static_cast<int>(some.models());
}

// A unit has at most one part in a section, so this id says nothing but what it is given.
PartId inside_id(UnitId unit, SectionId section);

// For a value that the rules have already made sure of.
template <typename T>
T must(std::optional<T> value) {
  if (!value) throw std::logic_error("something that the rules rely on is missing");
  return *std::move(value);
}

// A board under the skirmish rules, to be read. It answers from whatever pieces the board holds.
struct Field {
  Field(const Board& pieces, const HouseRules& rules)
      : board(pieces), table(pieces.table()), house(rules) {}

  const Board& board;
  const Table& table;
  const HouseRules& house;

  [[nodiscard]] const pb::Profile& profile(UnitId unit) const {
    return table.unit(unit).skirmish();
  }
  [[nodiscard]] const pb::Profile& profile(const pb::Part& part) const {
    return profile(unit_of(part));
  }
  [[nodiscard]] const pb::SkirmishSection& layout(SectionId section) const {
    return table.section(section).skirmish();
  }
  [[nodiscard]] bool has(OpeningId id) const;
  [[nodiscard]] const pb::Opening& opening(OpeningId id) const;

  template <typename Id>
  [[nodiscard]] const std::string& name(Id id) const {
    return table.name(id);
  }
  [[nodiscard]] const std::string& name(const pb::Part& part) const { return name(unit_of(part)); }

  [[nodiscard]] const pb::Part& part(PartId id) const { return board.part(id); }
  [[nodiscard]] const pb::Part* find(PartId id) const { return board.find<pb::Part>(id); }
  [[nodiscard]] const pb::SkirmishTurn& turn() const {
    return board.get_or_blank<pb::SkirmishTurn>();
  }
  // The side whose turn it is.
  [[nodiscard]] Side mover() const { return board.status().side(); }

  // It is a building, and has not fallen.
  [[nodiscard]] bool stands(SectionId section) const;
  [[nodiscard]] std::vector<PartId> parts_in(SectionId section, Side side) const {
    return board.parts_in(section, side);
  }
  [[nodiscard]] bool holds(SectionId section, Side side) const {
    return !parts_in(section, side).empty();
  }
  // The lowest id that none of the unit's parts in the open has.
  [[nodiscard]] PartId free_id(UnitId unit) const;
  [[nodiscard]] int models_in(SectionId section, Side side) const;
  // Null if there is none.
  [[nodiscard]] const pb::Assault* assault(SectionId section) const {
    return board.find<pb::Assault>(section);
  }
  [[nodiscard]] const pb::Plan* plan(SectionId section) const;
  // The models of a unit that are alive but neither in the open nor on a plan. Anyone can work this
  // out (H2), so what depends on it betrays nothing.
  [[nodiscard]] int unaccounted_for(UnitId unit) const;
  [[nodiscard]] bool may_be_hiding(Side side) const;
};

// What one side knows. Orders are judged, previewed and suggested on nothing else.
class Outlook : public Field {
 public:
  Outlook(const View& view, const HouseRules& rules)
      : Field(view, rules), side(view.side()), view_(view) {}

  Side side;

  [[nodiscard]] Result<const pb::Part*> own_part(std::uint32_t id) const {
    return view_.own_part(id);
  }
  [[nodiscard]] Result<const pb::Part*> enemy_in_the_open(std::uint32_t id) const {
    return view_.enemy_in_the_open(id);
  }

 private:
  const View& view_;
};

}  // namespace garrison::skirmish
