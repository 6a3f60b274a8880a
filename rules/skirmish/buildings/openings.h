#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rules/skirmish/buildings/plan_grid.h"
#include "rules/skirmish/state/skirmish_position.h"

// S7: doors, windows and inner doorways, and who may pass them.
namespace garrison::skirmish {

// An opening as it is seen from inside one of the sections that it serves.
struct SectionOpening {
  OpeningId id{};
  // The opening as the scenario describes it.
  const pb::Opening* spec = nullptr;
  SectionId section{};
  // The section on the other side; none if that is open ground or rubble.
  SectionId beyond{};
  Point at;
  int outward = 0;
  Square square;

  [[nodiscard]] bool is_inner() const { return beyond != SectionId::kNone; }
  [[nodiscard]] bool is_way_through() const { return spec->passes() != pb::SIZE_UNSPECIFIED; }
  // S28, S32: it is reached by a ladder, or on the wing.
  [[nodiscard]] bool is_way_up() const {
    return spec->takes_ladder() || spec->kind() == pb::Opening::KIND_PARAPET;
  }
  [[nodiscard]] bool may_be_passed() const { return is_way_through() || is_way_up(); }
  [[nodiscard]] bool is_flown_to(const pb::Profile& profile) const {
    return profile.flies() && spec->kind() == pb::Opening::KIND_PARAPET;
  }
  [[nodiscard]] bool fits(const pb::Profile& profile) const {
    if (profile.mounted()) return false;
    return is_way_up() ? is_flown_to(profile) || profile.size() == pb::SIZE_MAN
                       : profile.size() <= spec->passes();
  }
};

// The opening as seen from that section; empty unless the section stands and has the opening.
std::optional<SectionOpening> opening_of(const SkirmishPosition& position, SectionId section,
                                         OpeningId id);
// The opening as seen from its one standing section; empty unless it is in an outside wall.
std::optional<SectionOpening> outer_opening(const SkirmishPosition& position, OpeningId id);
std::vector<SectionOpening> openings_of(const SkirmishPosition& position, SectionId section);

// Looks up an opening that an order names, or refuses with what is wrong.
Result<SectionOpening> named_opening(const SkirmishPosition& position, SectionId section,
                                     std::uint32_t id);
Result<SectionOpening> named_outer_opening(const SkirmishPosition& position, std::uint32_t id);

// "the front door of the Mill"
std::string name_of(const SkirmishPosition& position, const SectionOpening& opening);
// "the parapet of the Keep", if the opening is none.
std::string name_of_place(const SkirmishPosition& position, SectionId section, OpeningId id);

// S7: whether the opening is a barred door or gate that has not been broken.
bool is_barred(const SkirmishPosition& position, OpeningId id);
bool is_shut_to(const SkirmishPosition& position, OpeningId id, Side side);
// S7: checks that the opening is a door, window or doorway, and is not barred against the side.
Result<> check_way_through(const SkirmishPosition& position, const SectionOpening& opening,
                           Side side);
inline bool has_ladder(const SkirmishPosition& position, OpeningId id) {
  return position.pieces.find<pb::Ladder>(id) != nullptr;
}
// S28: whether such troops would have to set a ladder to get at the opening.
bool needs_ladder(const SkirmishPosition& position, const SectionOpening& opening,
                  const pb::Profile& profile);
// S28, S32: checks that the part's models can get up to the opening, by a ladder that stands there
// or on the wing.
Result<> check_way_up(const SkirmishPosition& position, const SectionOpening& opening,
                      const pb::Part& part);

// S7: checks that the opening is a way through, or a way up that serves, and is big enough for the
// part's models.
Result<> check_passable(const SkirmishPosition& position, const SectionOpening& opening,
                        const pb::Part& part);
// S17: whether the enemy is attacking, guarding or battering the opening, or stands just inside it
// on a plan.
bool has_enemy_at(const SkirmishPosition& position, const SectionOpening& opening, Side side);
// S8, S17: checks that the part can pass the opening, and that no enemy is at it.
Result<> check_free(const SkirmishPosition& position, const SectionOpening& opening,
                    const pb::Part& part);

}  // namespace garrison::skirmish
