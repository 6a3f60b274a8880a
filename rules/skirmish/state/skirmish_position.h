#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "rules/skirmish/state/house_rules.h"
#include "rules/table/state/gateways.h"
#include "rules/table/state/position.h"

namespace garrison {

enum class ShootersId : std::uint32_t {};
enum class BurningId : std::uint32_t {};

GARRISON_PIECE_KIND(SkirmishTurn, skirmish_turn, kSkirmishTurn, SingletonId);
GARRISON_PIECE_KIND(Shooters, shooters, kShooters, ShootersId);

GARRISON_PIECE_KIND(Assault, assault, kAssault, SectionId);
GARRISON_PIECE_KIND(Muster, muster, kMuster, SectionId);
GARRISON_PIECE_KIND(Ladder, ladder, kLadder, OpeningId);
GARRISON_PIECE_KIND(Burning, burning, kBurning, BurningId);
GARRISON_PIECE_KIND(Ward, ward, kWard, UnitId);

}  // namespace garrison

namespace garrison::skirmish {

inline bool in_open(const pb::Part& part) {
  return !is_inside(part);
}
inline Rect footprint_of(const pb::Part& part) {
  return from_message(part.footprint());
}
// The number of models in a part, a group, a share or the like.
template <typename Message>
int models_of(const Message& some) {
  return static_cast<int>(some.models());
}

int models_in_open(const Pieces& pieces, UnitId unit);

// The id of a unit's part in a section. It follows from those two alone, so it betrays nothing.
PartId inside_id(UnitId unit, SectionId section);
// The section of such an id; none for that of a part in the open.
SectionId section_in_id(PartId part);

// Unwraps a value that the rules have already made sure of.
template <typename T>
T must(std::optional<T> value) {
  if (!value) throw std::logic_error("something that the rules rely on is missing");
  return *std::move(value);
}

// A position as the skirmish rules read it. It answers from whatever pieces it is given, which may
// be the truth or one role's view.
struct SkirmishPosition {
  SkirmishPosition(const Position& known, const HouseRules& rules)
      : pieces(known), layout(known.layout()), house(rules) {}

  const Position& pieces;
  const Layout& layout;
  const HouseRules& house;

  [[nodiscard]] const pb::Profile& profile(UnitId unit) const {
    return layout.unit(unit).skirmish();
  }
  [[nodiscard]] const pb::Profile& profile(const pb::Part& part) const {
    return profile(unit_of(part));
  }
  // What the skirmish rules add to a section: its capacity, structure, openings and grid.
  [[nodiscard]] const pb::SkirmishSection& section(SectionId id) const {
    return layout.section(id).skirmish();
  }
  [[nodiscard]] bool has(OpeningId id) const;
  [[nodiscard]] const pb::Opening& opening(OpeningId id) const;

  template <typename Id>
  [[nodiscard]] const std::string& name(Id id) const {
    return layout.name(id);
  }
  [[nodiscard]] const std::string& name(const pb::Part& part) const { return name(unit_of(part)); }

  template <typename T>
  [[nodiscard]] PieceRange<T> all() const {
    return pieces.all<T>();
  }
  template <typename T>
  [[nodiscard]] const T& get(IdOf<T> id) const {
    return pieces.get<T>(id);
  }
  template <typename T>
  [[nodiscard]] const T& get_or_blank(IdOf<T> id) const {
    return pieces.get_or_blank<T>(id);
  }
  [[nodiscard]] const pb::Status& status() const { return pieces.status(); }
  [[nodiscard]] PieceRange<pb::Part> parts() const { return pieces.parts(); }
  [[nodiscard]] const pb::Part& part(PartId id) const { return pieces.part(id); }
  [[nodiscard]] const pb::Part* find(PartId id) const { return pieces.find<pb::Part>(id); }
  [[nodiscard]] const pb::SkirmishTurn& turn() const {
    return pieces.get_or_blank<pb::SkirmishTurn>();
  }
  // The side whose turn it is.
  [[nodiscard]] Side mover() const { return pieces.status().side(); }

  // Whether the section is a building, and has not fallen.
  [[nodiscard]] bool stands(SectionId section) const {
    return layout.has(section) && pieces.stands(section);
  }
  [[nodiscard]] std::vector<PartId> parts_in(SectionId section, Side side) const {
    return pieces.parts_in(section, side);
  }
  [[nodiscard]] bool holds(SectionId section, Side side) const {
    return pieces.has_parts_in(section, side);
  }
  // S31: the part that a leader has joined; null if he is on his own.
  [[nodiscard]] const pb::Part* host_of(const pb::Part& part) const {
    return part.host() != 0 ? find(PartId{part.host()}) : nullptr;
  }
  [[nodiscard]] std::vector<PartId> leaders_with(const pb::Part& host) const;

  // The lowest id that none of the unit's parts in the open has.
  [[nodiscard]] PartId free_id(UnitId unit) const;
  [[nodiscard]] int models_in(SectionId section, Side side) const;
  // The section's assault; null if there is none.
  [[nodiscard]] const pb::Assault* assault(SectionId section) const {
    return pieces.find<pb::Assault>(section);
  }
  // The section's ground plan; null unless play there has moved on to it (S17).
  [[nodiscard]] const pb::Plan* plan(SectionId section) const;
  // The models of a unit that are alive but neither in the open nor on a plan, and so are hidden or
  // yet to come. Anyone can work this out (H2), so what depends on it betrays nothing.
  [[nodiscard]] int unaccounted_for(UnitId unit) const;
  [[nodiscard]] bool may_be_hiding(Side side) const;
};

// How many of the part's models are guarding or attacking an opening, and so do nothing else.
int models_at_openings(const SkirmishPosition& position, const pb::Part& part);

}  // namespace garrison::skirmish
