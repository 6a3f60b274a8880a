#pragma once

#include <optional>
#include <vector>

#include "rules/bots/skirmish/might.h"
#include "rules/game.h"
#include "rules/skirmish/buildings.h"

namespace garrison::skirmish::bot {

// In victory points, ours less the enemy's.
using Worth = double;

// What a side can work out about one section, or about its rubble.
struct Site {
  SectionId id{};
  // What each side would score for it.
  Worth ours = 0;
  Worth theirs = 0;
  // Its doors, ground-floor windows and inner doorways.
  std::vector<Portal> ways_in;
  double chance_held = 0;
  // The enemy there, if there is any.
  Force garrison;
  Worth garrison_worth = 0;
  // The enemy elsewhere who may yet come for it.
  Force threat;

  [[nodiscard]] Worth stake() const { return ours + theirs; }
  [[nodiscard]] int openings() const { return static_cast<int>(ways_in.size()); }
};

// What a captain makes of a view: what is worth having, and who probably has it.
class Appraisal : public Outlook {
 public:
  Appraisal(const Game& played, const View& seen, const HouseRules& rules);

  const Game& game;
  const View& view;

  [[nodiscard]] const std::vector<Site>& sites() const { return sites_; }
  [[nodiscard]] const Site& site(SectionId id) const { return sites_[raw(id) - 1]; }
  // Those that are not fleeing.
  [[nodiscard]] const std::vector<const pb::Part*>& troops() const { return troops_; }
  // Those in the open.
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
  // Of a charge, or of a move at the double.
  [[nodiscard]] Length stride_of(const pb::Part& part) const;
  // The turns that the side needs to wreck a structure, with its machines and this part if there
  // is one; nothing if they cannot hurt it.
  [[nodiscard]] std::optional<int> turns_to_wreck(const pb::Aim& structure,
                                                  const pb::Part* batterer) const;

  [[nodiscard]] std::optional<pb::Order> if_legal(pb::Order order) const;

 private:
  void count_the_seen(Site& site, std::vector<double>& unplaced) const;
  void spread_the_unseen(const std::vector<double>& unplaced);
  [[nodiscard]] double suspicion_of(const Site& site) const;
  [[nodiscard]] Force threat_to(const Site& site) const;
  void add_enemies(Site& site, UnitId unit, double models) const;

  [[nodiscard]] Worth lead() const;

  double caution_ = 1;
  std::vector<double> might_;
  std::vector<Site> sites_;
  std::vector<const pb::Part*> troops_;
  std::vector<const pb::Part*> enemies_;
};

// The turns that it takes to cover a distance; at least one.
int turns_to_cover(Length way, Length stride);

}  // namespace garrison::skirmish::bot
