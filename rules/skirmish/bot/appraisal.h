#pragma once

#include <optional>
#include <vector>

#include "rules/game/game.h"
#include "rules/skirmish/bot/strength.h"
#include "rules/skirmish/buildings/openings.h"
#include "rules/skirmish/state/house_rules.h"
#include "rules/skirmish/state/skirmish_view.h"
#include "rules/table/state/view.h"

namespace garrison::skirmish::bot {

// A value in victory points: ours less the enemy's.
using Worth = double;

// What a side can work out about one section, or about its rubble.
struct SectionEstimate {
  SectionId id{};
  // What each side would score for the section.
  Worth ours = 0;
  Worth theirs = 0;
  // The section's doors, ground-floor windows and inner doorways.
  std::vector<SectionOpening> ways_in;
  double chance_held = 0;
  // The enemy in the section, supposing that it is held.
  Force garrison;
  Worth garrison_worth = 0;
  // The enemy elsewhere who may yet come for the section.
  Force threat;

  [[nodiscard]] Worth stake() const { return ours + theirs; }
  [[nodiscard]] int openings() const { return static_cast<int>(ways_in.size()); }
};

// What the bot makes of a view: what is worth having, and who probably has it.
class Appraisal : public SkirmishView {
 public:
  Appraisal(const Game& played, const View& seen, const HouseRules& rules);

  const Game& game;
  const View& view;

  [[nodiscard]] const std::vector<SectionEstimate>& estimates() const { return estimates_; }
  [[nodiscard]] const SectionEstimate& estimate(SectionId id) const {
    return estimates_[raw(id) - 1];
  }
  // The side's own parts that are not fleeing.
  [[nodiscard]] const std::vector<const pb::Part*>& troops() const { return troops_; }
  // The enemy's parts in the open.
  [[nodiscard]] const std::vector<const pb::Part*>& enemies() const { return enemies_; }

  // A side's turns, counting the one in progress if it is theirs.
  [[nodiscard]] int turns_left(Side whose) const;
  // The rounds of combat that are left to troops who arrive in their side's nth turn from now.
  [[nodiscard]] int rounds_after(Side whose, int turns) const;

  // How the side's own losses weigh against the enemy's: more when it has a lead to keep, and less
  // when it has nothing to lose.
  [[nodiscard]] double caution() const { return caution_; }

  [[nodiscard]] Force force_of(UnitId unit, double models) const;
  // What the death of one model is worth to the other side.
  [[nodiscard]] Worth price_of(UnitId unit) const;
  // What one model scores by leaving the table.
  [[nodiscard]] Worth exit_worth_of(UnitId unit) const;
  // How far the part goes in a turn, charging or marching.
  [[nodiscard]] Length stride_of(const pb::Part& part) const;
  // The turns that the side needs to wreck a structure, with its machines and this part if there
  // is one; nothing if they cannot hurt it.
  [[nodiscard]] std::optional<int> turns_to_wreck(const pb::Aim& structure,
                                                  const pb::Part* batterer) const;

  [[nodiscard]] std::optional<pb::Order> if_legal(pb::Order order) const;

 private:
  void count_the_seen(SectionEstimate& estimate, std::vector<double>& unplaced) const;
  void spread_the_unseen(const std::vector<double>& unplaced);
  [[nodiscard]] double suspicion_of(const SectionEstimate& estimate) const;
  [[nodiscard]] Force threat_to(const SectionEstimate& estimate) const;
  void add_enemies(SectionEstimate& estimate, UnitId unit, double models) const;

  [[nodiscard]] Worth lead() const;

  double caution_ = 1;
  std::vector<double> strengths_;
  std::vector<SectionEstimate> estimates_;
  std::vector<const pb::Part*> troops_;
  std::vector<const pb::Part*> enemies_;
};

// The turns that it takes to cover a distance; at least one.
int turns_to_cover(Length way, Length stride);

}  // namespace garrison::skirmish::bot
