#pragma once

#include <string>
#include <vector>

#include "rules/skirmish/ground.h"
#include "rules/skirmish/strike.h"

// S10 to S13, S23: what can be shot at, and what a shot needs.
namespace garrison::skirmish {

// Something to shoot at.
struct Mark {
  pb::Aim aim;
  Lookout lookout;
  std::string name;
};

Result<Mark> mark_of(const Field& field, const pb::Part& shooter, const pb::Aim& aim);
// All that the part could shoot at, range and sight aside.
std::vector<Mark> marks_for(const Field& field, const pb::Part& shooter);

// Where shots come from.
struct Stand {
  Lookout lookout;
  // None in the open and on a parapet.
  OpeningId opening{};
};

bool is_in_line(const Field& field, const pb::Weapon& weapon, const Stand& stand, const Mark& mark);
Result<> check_line(const Field& field, const pb::Weapon& weapon, const Stand& stand,
                    const Mark& mark);

// Shots from one stand at one mark that all need the same.
struct Volley {
  PartId shooter{};
  std::string target;
  pb::Volleyed facts;
  Strike strike;
};

enum class Poise { kSteady, kHavingMoved, kStandAndShoot };

Volley volley_at(const Field& field, const pb::Part& shooter, const Stand& stand, const Mark& mark,
                 int models, Poise poise);

}  // namespace garrison::skirmish
