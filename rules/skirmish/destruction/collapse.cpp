#include "rules/skirmish/destruction/collapse.h"

#include <fmt/core.h>

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/text.h"
#include "rules/skirmish/assault/assault_progress.h"
#include "rules/skirmish/assault/ladders.h"
#include "rules/skirmish/buildings/ramparts.h"
#include "rules/skirmish/buildings/sightings.h"
#include "rules/skirmish/buildings/structures.h"
#include "rules/skirmish/dice/attack_dice.h"
#include "rules/skirmish/dice/recording_dice.h"
#include "rules/skirmish/morale/panic.h"
#include "rules/skirmish/movement/approaches.h"
#include "rules/skirmish/movement/standing_room.h"
#include "rules/skirmish/state/skirmish_position.h"
#include "rules/skirmish/troops/casualties.h"
#include "rules/skirmish/troops/formation.h"
#include "rules/skirmish/troops/part_changes.h"
#include "rules/skirmish/troops/splitting_and_joining.h"
#include "rules/skirmish/troops/unit_text.h"

namespace garrison::skirmish {
namespace {

// S25: the parts inside a falling section, the defender's first.
std::vector<PartId> buried_in(const SkirmishPosition& position, SectionId section) {
  const pb::Assault* assault = position.assault(section);
  const Side first = assault != nullptr ? enemy_of(assault->attacker()) : kRed;
  std::vector<PartId> parts = position.parts_in(section, first);
  for (const PartId id : position.parts_in(section, enemy_of(first))) parts.push_back(id);
  return parts;
}

// The bearing of home or, from a rampart, of its inner side for those whose rampart it is.
int way_to_safety(const SkirmishPosition& position, Side side, SectionId section) {
  const int outward = position.layout.rect(section).facing;
  if (position.layout.section(section).rampart() == 0)
    return bearing_of(position.layout.army(side).home());
  const bool enemy_defends =
      defends(position.layout.scenario(), enemy_of(side), position.layout.section(section));
  return enemy_defends ? outward : outward + kAboutTurn;
}

// S27: those who find the foot of a rampart taken stand farther back, and not on its other side.
std::optional<Rect> spot_back_from(const SkirmishPosition& position, const pb::Part& part,
                                   const Rect& ruin, pb::Face face) {
  constexpr int kFarthestInches = 6;
  for (int back = 0; back <= kFarthestInches; ++back) {
    const WantedSpot wanted =
        facing_out(position, part, ruin.point_off_face(face, inches(back)), ruin.outward(face));
    const std::optional<Rect> spot = spot_near(position, part, wanted, Stance::kClear);
    const Point beyond = ruin.point_off_face(face, ruin.depth / 2);
    // Nearer to the mirror of the ruin's centre than to that centre is clear of the rubble.
    if (spot && distance(spot->centre, beyond) < distance(spot->centre, ruin.centre)) return spot;
  }
  return std::nullopt;
}

// Where survivors are set down: outside the wall nearest to home at which they fit, or else on the
// rubble.
std::optional<Rect> spot_by_ruin(const SkirmishPosition& position, const pb::Part& part,
                                 SectionId section) {
  const Rect ruin = position.layout.rect(section);
  const int home = way_to_safety(position, part.side(), section);
  const std::array faces = faces_toward(ruin, step(ruin.centre, home, inches(100)));
  if (position.layout.section(section).rampart() != 0) {
    if (const std::optional<Rect> spot = spot_back_from(position, part, ruin, faces[0]))
      return spot;
  }
  std::optional<Rect> nearest;
  for (const pb::Face face : faces) {
    const WantedSpot wanted =
        facing_out(position, part, ruin.point_off_face(face), ruin.outward(face));
    const std::optional<Rect> spot = spot_near(position, part, wanted, Stance::kClear);
    if (spot == wanted.footprint) return spot;
    if (!nearest) nearest = spot;
  }
  if (nearest) return nearest;
  return spot_near(position, part,
                   {footprint_at(position, part, ruin.centre, ruin.facing), ruin.centre},
                   Stance::kClear);
}

pb::Collapsed roll_for_the_buried(SkirmishResolution& resolution, SectionId section,
                                  pb::Event& event, const std::vector<PartId>& parts) {
  pb::Collapsed collapsed;
  collapsed.set_section(raw(section));
  collapsed.set_breach(resolution.section(section).breach());
  RecordingDice dice(resolution.shared.dice(), event);
  for (const PartId id : parts) {
    const pb::Part& part = resolution.part(id);
    const int save =
        to_save(resolution.profile(part).save(), /*strength=*/0, /*piercing=*/0, resolution.house);
    pb::Collapsed::Buried& buried = *collapsed.add_buried();
    buried.set_unit(part.unit());
    buried.set_models(part.models());
    int clear = 0;
    if (collapsed.breach()) {
      const int needed = resolution.house.breach_catches_up_to + 1;
      clear = needed > kD6
                  ? 0
                  : successes(models_of(part), needed, dice.thrown_by(part.side(), "to get clear"));
      buried.set_caught(models_of(part) - clear);
    }
    buried.set_survivors(
        clear + successes(models_of(part) - clear, save, dice.thrown_by(part.side(), "to save")));
  }
  return collapsed;
}

std::string buried_text(const SkirmishPosition& position, const pb::Collapsed& collapsed) {
  if (collapsed.buried().empty()) return "Nobody was inside";
  std::vector<std::string> lines;
  for (const pb::Collapsed::Buried& buried : collapsed.buried()) {
    const std::string who = models_text(position, UnitId{buried.unit()}, models_of(buried));
    lines.push_back(collapsed.breach()
                        ? fmt::format("{} ({} caught, {} slain)", who, buried.caught(),
                                      buried.models() - buried.survivors())
                        : fmt::format("{} ({} saved)", who, buried.survivors()));
  }
  return (collapsed.breach() ? "It held " : "It buries ") + listed(lines);
}

// Removes a buried part's dead and sets the rest down outside. Returns the part that they make, if
// any.
PartId set_down_survivors(SkirmishResolution& resolution, PartId id, int survivors) {
  const SectionId section = section_of(resolution.part(id));
  const int slain = models_of(resolution.part(id)) - survivors;
  lose_machine(resolution, id);
  take_from_view(resolution, resolution.part(id), models_of(resolution.part(id)));
  remove_casualties(resolution, id, slain, "S25");
  if (survivors == 0) return PartId::kNone;
  const std::optional<Rect> spot = spot_by_ruin(resolution, resolution.part(id), section);
  if (!spot) {
    destroy_part(resolution, id, "T5");
    return PartId::kNone;
  }
  const PartId outside = put_in_open(resolution, split_off(resolution, id, survivors), *spot);
  mark_turn_used(resolution.edit(outside), survivors);
  count_losses_toward_panic(resolution, outside, slain);
  resolution.amend_step();
  return outside;
}

}  // namespace

void collapse(SkirmishResolution& resolution, SectionId section) {
  const std::vector<PartId> parts = buried_in(resolution, section);
  const bool breach = resolution.section(section).breach();
  pb::Event event =
      event_of(breach ? "S27" : "S25", kPublic, resolution.layout.rect(section).centre);
  const pb::Collapsed collapsed = roll_for_the_buried(resolution, section, event, parts);
  *event.mutable_collapsed() = collapsed;
  resolution.tell(std::move(event), "{} {}. {}.", resolution.name(section),
                  breach ? "is breached" : "falls", buried_text(resolution, collapsed));

  resolution.edit<pb::Damage>(section).set_fallen(true);
  if (resolution.assault(section) != nullptr) end_assault(resolution, section);
  for (const OpeningId opening : ladders_at(resolution, section))
    remove_ladder(resolution, opening);
  resolution.remove<pb::Burning>(burning_id(aim_at_walls(section)));
  for (const std::uint32_t opening : resolution.section(section).openings())
    resolution.remove<pb::Burning>(burning_id(aim_at_barrier(OpeningId{opening})));
  resolution.amend_step();
  std::vector<PartId> survivors;
  survivors.reserve(collapsed.buried().size());
  for (int i = 0; i < collapsed.buried_size(); ++i) {
    survivors.push_back(set_down_survivors(resolution, parts[i],
                                           static_cast<int>(collapsed.buried(i).survivors())));
  }
  for (const Side side : kSides) show_empty(resolution, section, side);
  resolution.amend_step();
  for (const PartId id : survivors) test_for_losses(resolution, id);
}

}  // namespace garrison::skirmish
