#pragma once

#include <optional>
#include <vector>

#include "rules/bots/rough_measures.h"
#include "rules/game/game.h"
#include "rules/game/tactics.h"
#include "rules/skirmish/bot/estimates/strength.h"
#include "rules/skirmish/bot/estimates/walks.h"
#include "rules/skirmish/bot/estimates/wall_value.h"
#include "rules/skirmish/buildings/openings.h"
#include "rules/skirmish/shooting/targets.h"
#include "rules/skirmish/state/house_rules.h"
#include "rules/skirmish/state/skirmish_view.h"
#include "rules/table/state/view.h"

namespace garrison::skirmish::bot {

// What a side can work out about one section, or about its rubble.
struct SectionEstimate {
  SectionId id{};
  // What each side would score for the section.
  Worth ours = 0;
  Worth theirs = 0;
  // The section's doors, ground-floor windows and inner doorways.
  std::vector<SectionOpening> ways_in;
  // The places that a ladder or a flyer can get at.
  std::vector<SectionOpening> ways_up;
  double chance_held = 0;
  // The enemy in the section, supposing that it is held.
  Force garrison;
  Worth garrison_worth = 0;
  // The enemy elsewhere who may yet come for the section.
  Force threat;
  // Fire or battering is likely to bring it down before the side moves again.
  bool is_falling = false;
  // The chance that an enemy who is at large pulls it down at one go.
  double chance_wrecked = 0;
  // Our walls keep the enemy from it, so there will be time to man it later.
  bool can_wait = false;
  WallEstimate wall;

  [[nodiscard]] Worth stake() const { return ours + theirs; }
  [[nodiscard]] int openings() const { return static_cast<int>(ways_in.size()); }
};

// What the bot keeps from one order to the next.
struct Notes {
  explicit Notes(const Layout& layout);

  HouseRules house;
  bool is_siege = false;
  // Of one model, in order of unit.
  std::vector<double> strengths;
  BySide<Walks> walks;
  // An appraisal works these out only if there are no estimates, so clear them to have it think
  // again.
  std::vector<SectionEstimate> estimates;
  double caution = 1;
};

// What the bot makes of a view: what is worth having, and who probably has it.
class Appraisal : public SkirmishView {
 public:
  Appraisal(const Game& played, const View& seen, Notes& notes, const Tactics& followed);

  const Game& game;
  const View& view;
  const Tactics& tactics;
  // Whether the scenario has anything of S26 to S34.
  const bool is_siege;

  [[nodiscard]] bool has_ramparts() const { return !layout.scenario().ramparts().empty(); }
  // They are kept only where there are ramparts. Elsewhere a straight line is near enough.
  [[nodiscard]] const Walks& walks(Side whose) const { return notes_.walks[whose]; }

  [[nodiscard]] Directive directive(const pb::Part& part) const {
    return tactics.directive_for(view, part);
  }
  [[nodiscard]] bool is_told(const pb::Part& part, Directive::Kind kind) const {
    return directive(part).kind == kind;
  }

  [[nodiscard]] const std::vector<SectionEstimate>& estimates() const { return estimates_; }
  [[nodiscard]] const SectionEstimate& estimate(SectionId id) const {
    return estimates_[raw(id) - 1];
  }
  // The side's own parts that are not fleeing, and the enemy's in the open. A leader who is with a
  // part counts as one of it.
  [[nodiscard]] const std::vector<const pb::Part*>& troops() const { return troops_; }
  [[nodiscard]] const std::vector<const pb::Part*>& enemies() const { return enemies_; }

  // The marks for any part whose weapon cannot hurt a structure.
  [[nodiscard]] const std::vector<Mark>& troops_to_shoot_at(const pb::Part& shooter) const;

  // A side's turns, counting the one in progress if it is theirs.
  [[nodiscard]] int turns_left(Side whose) const { return turns_left_[whose]; }
  // The rounds of combat that are left to troops who arrive in their side's nth turn from now.
  [[nodiscard]] int rounds_after(Side whose, int turns) const;

  // How the side's own losses weigh against the enemy's: more when it has a lead to keep, and less
  // when it has nothing to lose.
  [[nodiscard]] double caution() const { return notes_.caution; }

  [[nodiscard]] Force force_of(UnitId unit, double models) const;
  // With its leaders.
  [[nodiscard]] Force force_of(const pb::Part& part) const;
  // What the death of one model is worth to the other side.
  [[nodiscard]] Worth price_of(UnitId unit) const;
  // What one model scores by leaving the table.
  [[nodiscard]] Worth exit_worth_of(UnitId unit) const;

  // The turns that the side needs to wreck a structure, with its machines, any fire, and this part
  // if there is one; nothing if they cannot hurt it.
  [[nodiscard]] std::optional<int> turns_to_wreck(const pb::Aim& structure,
                                                  const pb::Part* batterer) const;

  // The section's ways in, and those of its ways up that the part can use.
  [[nodiscard]] std::vector<SectionOpening> ways_for(const pb::Part& part, SectionId section) const;
  // Whether the part is in a section that the enemy has not seen held, and has time to learn of.
  [[nodiscard]] bool has_a_secret_to_keep(const pb::Part& part) const;
  // Whether any of the side are at work to bring the section down.
  [[nodiscard]] bool is_being_wrecked(SectionId section) const;
  // The strength of the enemy in the open who could walk to the point in a turn.
  [[nodiscard]] double danger_at(Point point) const;

  [[nodiscard]] std::optional<pb::Order> if_legal(pb::Order order) const;

 private:
  void estimate_sections();
  void count_the_seen(SectionEstimate& estimate, std::vector<double>& unplaced) const;
  void spread_the_unseen(const std::vector<double>& unplaced);
  [[nodiscard]] double suspicion_of(const SectionEstimate& estimate) const;
  [[nodiscard]] Force threat_to(const SectionEstimate& estimate) const;
  [[nodiscard]] bool could_slip_into(const SectionEstimate& estimate) const;
  [[nodiscard]] bool is_walled_off(const pb::Part& enemy, const SectionEstimate& estimate) const;
  [[nodiscard]] bool can_wait(const SectionEstimate& estimate) const;
  [[nodiscard]] double chance_wrecked(const SectionEstimate& estimate) const;
  [[nodiscard]] bool is_falling(SectionId section) const;
  void add_enemies(SectionEstimate& estimate, UnitId unit, double models) const;

  [[nodiscard]] Worth lead() const;

  Notes& notes_;
  std::vector<SectionEstimate>& estimates_;
  BySide<int> turns_left_;
  std::vector<const pb::Part*> troops_;
  std::vector<const pb::Part*> enemies_;
  mutable std::optional<std::vector<Mark>> marks_;
};

// How far the part goes in a turn, charging or marching.
Length stride_of(const SkirmishPosition& position, const pb::Part& part);

}  // namespace garrison::skirmish::bot
