#pragma once

#include "rules/skirmish/actions/options.h"
#include "rules/skirmish/shooting/targets.h"
#include "rules/skirmish/state/skirmish_resolution.h"

// S34: what each kind of spell can be aimed at, and what it does.
namespace garrison::skirmish {

// A spell at a target that is within its reach.
struct AimedSpell {
  PartId wizard{};
  const pb::Spell* spell = nullptr;
  FiringPlace place;
  Mark mark;
  // Rolled once it is cast, for a spell that hits.
  int hits = 0;
};

// What the wizard could aim the spell at, range and sight aside.
Result<Mark> mark_for_spell(const SkirmishPosition& view, const pb::Part& wizard,
                            const pb::Spell& spell, const pb::Aim& aim);
std::vector<Mark> marks_for_spell(const SkirmishPosition& view, const pb::Part& wizard,
                                  const pb::Spell& spell);
Result<> check_reach_of_spell(const SkirmishPosition& view, const AimedSpell& aimed);

// For a preview: "D6 hits at Strength 4".
std::string effect_text(const pb::Spell& spell);
// Adds the odds of any harm or fire, for a spell that is cast with that chance.
void add_effect_odds(const SkirmishPosition& view, const AimedSpell& aimed,
                     double chance_of_casting, pb::Preview& preview);

void take_effect(SkirmishResolution& resolution, const AimedSpell& aimed);

}  // namespace garrison::skirmish
