#pragma once

#include <optional>
#include <vector>

#include "garrison/v1/advice.pb.h"
#include "rules/skirmish/field.h"
#include "rules/skirmish/grid.h"
#include "rules/skirmish/melee.h"

// S16 to S19: who is in a combat, and who has won it. All that it reads is public.
namespace garrison::skirmish {

// Where a body of fighters stands.
struct Post {
  PartId part{};
  UnitId unit{};
  // Across an opening.
  OpeningId opening{};
  // On a plan.
  std::optional<Square> square;
  // In the open: its width if its ranks count, and what it earns by attacking a flank or a rear.
  int files = 0;
  bool on_flank = false;
  bool on_rear = false;
};

struct Combat {
  // None in the open.
  SectionId section{};
  Melee melee;
  // One for each of `melee.fighters`.
  std::vector<Post> posts;
};

// The part, and every other that is linked to it by contact.
std::vector<PartId> linked_by_contact(const Field& field, PartId start);
// `parts` hold their contacts with each other, and need not be on the table yet.
Combat combat_in_open(const Field& field, const std::vector<pb::Part>& parts);
Combat combat_at(const Field& field, const pb::Assault& assault);

// S19: a side's score, once the blows have left the fighters as in `after`.
pb::Score combat_score(const Combat& combat, const Melee& after, Side side,
                       const HouseRules& house);
// Adds to a preview the chances of the round, if there is a round and they can be had quickly.
void add_round_odds(const Field& field, const Combat& combat, pb::Preview& preview);

}  // namespace garrison::skirmish
