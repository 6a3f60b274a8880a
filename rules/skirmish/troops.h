#pragma once

#include <string>
#include <string_view>

#include "rules/skirmish/field.h"

// S1, S2, S4: a part's models, what they have done, and the ground that they cover.
namespace garrison::skirmish {

inline bool is_loose(const pb::Part& part) {
  return part.skirmish().files() == 0;
}
inline bool is_fleeing(const pb::Part& part) {
  return part.skirmish().fleeing();
}
inline bool has_machine(const pb::Part& part) {
  return part.skirmish().machine();
}
inline bool is_in_contact(const pb::Part& part) {
  return !part.skirmish().contacts().empty();
}
inline Length move_of(const pb::Profile& profile) {
  return inches(profile.movement());
}

// The models of a formed part's front rank, or all of a loose one.
int front_rank(const pb::Part& part);
// A last rank that is short counts; a loose part has one.
int ranks_of(const pb::Part& part);
// T2.
Rect footprint_at(const Field& field, const pb::Part& part, Point centre, int facing);
// Fits the footprint to the models that are left, with its front edge where it was.
void close_ranks(const Field& field, pb::Part& part);

// Models that are guarding or attacking an opening, and so do nothing else.
int models_at_openings(const Field& field, const pb::Part& part);
// Those that are not, less `busy` more.
int spare_models(const Field& field, const pb::Part& part, std::uint32_t busy = 0);
// Of a part in the open: it is fighting troops, or attacking a section.
bool is_in_combat(const Field& field, const pb::Part& part);

// S2: so many may go, if the rest stay.
Result<> check_share(const Field& field, const pb::Part& part, int models);
Result<> check_remainder(const Field& field, const pb::Part& part, int going);
// The most, up to `limit`, that can be split off; 0 if none can.
int largest_share(const Field& field, const pb::Part& part, int limit);
int least_share(const Field& field, const pb::Part& part);

// Takes models off a part, those who have done least in this turn first. They keep its place.
pb::Part detach(pb::Part& from, int models);
// A part keeps count of one wounded model, so wounds that others bring to it kill nobody.
void add_wounds(const Field& field, pb::Part& part, int wounds);
void absorb(const Field& field, pb::Part& into, const pb::Part& other);
// Leaves a part with fewer models.
void reduce(pb::Part& part, int models);
// So many more of its models have used their whole turn.
void count_as_spent(pb::Part& part, int models);
// H3: models who come into the open must not show, by their counts, what they did unseen.
void forget_indoors(pb::Part& part);

// The verb that begins a phrase, made to agree with the unit: "go in" for orcs, "goes in" for a
// troll or a cannon.
std::string agreeing(const Field& field, UnitId unit, std::string_view phrase);
// "Orcs go in", "Troll goes in"
std::string doing(const Field& field, UnitId unit, std::string_view phrase);
inline std::string doing(const Field& field, const pb::Part& part, std::string_view phrase) {
  return doing(field, unit_of(part), phrase);
}
// "3 Orcs", "1 of the Orcs"
std::string models_text(const Field& field, UnitId unit, int models);

}  // namespace garrison::skirmish
