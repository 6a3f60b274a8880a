#include "rules/skirmish/combat/combatants.h"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "rules/skirmish/troops/formation.h"

namespace garrison::skirmish {

std::vector<PartId> linked_by_contact(const SkirmishPosition& position, PartId start) {
  std::vector<PartId> linked{start};
  for (std::size_t done = 0; done < linked.size(); ++done) {
    for (const auto& contact : position.part(linked[done]).skirmish().contacts()) {
      const PartId other{contact.part()};
      if (std::ranges::count(linked, other) == 0) linked.push_back(other);
    }
  }
  std::ranges::sort(linked);
  return linked;
}

Combat combat_in_open(const SkirmishPosition& position, const std::vector<pb::Part>& parts) {
  Combat combat{.melee = {.whose_turn = position.mover()}};
  for (const pb::Part& part : parts) {
    Fighters these = fighters_of(part.side(), position.profile(part), models_of(part),
                                 static_cast<int>(part.skirmish().wounds()));
    these.fighting = is_loose(part) ? std::min(models_of(part), position.house.loose_fighters)
                                    : front_rank(part);
    these.charged = part.skirmish().charged();
    Post post{.part = id_of(part),
              .unit = unit_of(part),
              .files = static_cast<int>(part.skirmish().files())};
    if (post.files < position.house.least_full_rank) post.files = 0;
    for (const auto& contact : part.skirmish().contacts()) {
      const auto foe = std::ranges::find(parts, contact.part(), &pb::Part::id);
      these.foes.push_back(static_cast<std::size_t>(foe - parts.begin()));
      these.hindered |= contact.across_obstacle();
      combat.higher[foe->side()] |= contact.from_below();
      if (is_loose(*foe)) continue;
      post.on_flank |= contact.face() == pb::FACE_LEFT || contact.face() == pb::FACE_RIGHT;
      post.on_rear |= contact.face() == pb::FACE_REAR;
    }
    combat.melee.add(std::move(these));
    combat.posts.push_back(post);
  }
  return combat;
}

}  // namespace garrison::skirmish
