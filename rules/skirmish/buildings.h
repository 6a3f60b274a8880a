#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/skirmish/field.h"
#include "rules/skirmish/grid.h"

// S5 to S7: sections, the room in them, and their openings.
namespace garrison::skirmish {

inline constexpr int kAboutTurn = 180;

// An opening as it is seen from inside one of the sections that it serves.
struct Portal {
  OpeningId id{};
  const pb::Opening* opening = nullptr;
  SectionId section{};
  // None if it gives on to open ground, or on to rubble.
  SectionId beyond{};
  Point at;
  int outward = 0;
  Square square;

  [[nodiscard]] bool is_inner() const { return beyond != SectionId::kNone; }
  [[nodiscard]] bool is_way_through() const { return opening->passes() != pb::SIZE_UNSPECIFIED; }
  [[nodiscard]] bool fits(const pb::Profile& profile) const {
    return profile.size() <= opening->passes();
  }
};

// Empty unless the section stands and has that opening.
std::optional<Portal> portal_of(const Field& field, SectionId section, OpeningId id);
// Empty unless the opening is in an outside wall that stands.
std::optional<Portal> outer_portal(const Field& field, OpeningId id);
std::vector<Portal> portals_of(const Field& field, SectionId section);

// The same, with a refusal that says what is wrong with the order.
Result<Portal> named_portal(const Field& field, SectionId section, std::uint32_t id);
Result<Portal> named_outer_portal(const Field& field, std::uint32_t id);
Result<SectionId> named_section(const Field& field, std::uint32_t id);

// "the front door of the Mill"
std::string name_of(const Field& field, const Portal& portal);
// "the parapet of the Keep", if the opening is none.
std::string name_of_place(const Field& field, SectionId section, OpeningId id);

// S7: a barred door or gate that has not been broken.
bool is_barred(const Field& field, OpeningId id);
bool is_shut_to(const Field& field, OpeningId id, Side side);
// S7: it is a door, window or doorway, and is not barred against the side.
Result<> check_way_through(const Field& field, const Portal& portal, Side side);
// The same, and it is big enough.
Result<> check_passable(const Field& field, const Portal& portal, const pb::Part& part);
// S17: the enemy is attacking, guarding or battering it, or stands just inside it on a plan.
bool has_enemy_at(const Field& field, const Portal& portal, Side side);
// S8, S17: passable, with no enemy at it.
Result<> check_free(const Field& field, const Portal& portal, const pb::Part& part);

// S6: how many men a model counts as.
int bulk_of(const pb::Profile& profile, const HouseRules& house);
// In men.
int room_left(const Field& field, SectionId section, Side side);
// How many more models of the part's unit the section would take.
int room_for(const Field& field, SectionId section, const pb::Part& part);
// So many models of that profile would go into `room` men's worth of the section.
Result<> check_fit(const Field& field, SectionId section, const pb::Profile& profile, int models,
                   int room);
Result<> check_room(const Field& field, SectionId section, const pb::Part& part, int models);

// S8: as far as the side knows, the enemy holds the section, which it must therefore charge.
bool is_held_against(const Field& field, SectionId section, Side side);

// S4: the part may be loose on that footprint.
bool may_be_loose(const Field& field, const pb::Part& part, const Shape& footprint);
Refused too_far_to_be_loose(const Field& field, const pb::Part& part);
// Those that stand.
std::vector<SectionId> sections_within(const Field& field, const Shape& shape, Length range);
bool same_building(const Field& field, SectionId a, SectionId b);

}  // namespace garrison::skirmish
