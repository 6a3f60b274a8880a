#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "garrison/v1/advice.pb.h"
#include "garrison/v1/order.pb.h"
#include "garrison/v1/team.pb.h"
#include "rules/table/dice/random.h"
#include "rules/table/state/resolution.h"
#include "rules/table/state/view.h"

namespace garrison {

// An order that has been found legal, with whatever was worked out in judging it. Only judging
// makes one, so nothing can be resolved unchecked.
class Action {
 public:
  virtual ~Action() = default;

  virtual void preview(const View& view, pb::Preview& preview) const = 0;
  virtual void resolve(Resolution& resolution) const = 0;
};

// The verdict on an order: the action that carries it out, or a refusal.
using Judgement = Result<std::unique_ptr<Action>>;

// A way through the wall of a section.
struct Passage {
  SectionId section{};
  // The section on the other side; none if that is open ground.
  SectionId beyond{};
  Point at;
  int outward = 0;
  // The units that can use it, in order of id.
  std::vector<UnitId> units;
  // The side that must first break it down, if either.
  Side barred_against = pb::SIDE_UNSPECIFIED;
};

// What differs between rule sets. Deployment, conceding and the end of the match are written once,
// in rules/table, and ask the rule set for the rest.
class RuleSet {
 public:
  virtual ~RuleSet() = default;

  // Deployment (T8).

  // The troops of one placement, after the parts `placed` already. The caller has checked the unit,
  // the count of models and that a section is open to the side, and checks the footprint
  // afterwards.
  [[nodiscard]] virtual Result<pb::Part> muster(const View& view, const pb::Placement& placement,
                                                const std::vector<pb::Part>& placed) const = 0;
  // Who goes into which sections in a suggested deployment. The caller places everyone else.
  [[nodiscard]] virtual std::vector<pb::Placement> suggest_garrisons(const View& view,
                                                                     Random& random) const = 0;
  // Every way through a wall, on a table with no troops.
  [[nodiscard]] virtual std::vector<Passage> passages(const Position& table) const = 0;
  // Whether a unit that is deployed in a section is meant to stay there, and needs no way out.
  [[nodiscard]] virtual bool is_fixed_inside(const pb::Unit& unit) const = 0;
  // Starts the first turn, once both sides are ready and the troops in the open have been shown.
  virtual void begin_battle(Resolution& resolution) const = 0;

  // Battle. The view is that of a side which is awaited.

  [[nodiscard]] virtual Judgement judge(const View& view, const pb::Order& order) const = 0;
  // Lists the options of one of the side's own parts.
  virtual void offer(const View& view, const pb::Part& part, Random& random,
                     pb::Options& options) const = 0;
  // Lists the options of the side as a whole. There is always at least one.
  virtual void offer(const View& view, Random& random, pb::Options& options) const = 0;

  // Teams and standing orders (T20, T21).

  // For an order that names no one part: the side's units that have a say in it.
  [[nodiscard]] virtual std::vector<UnitId> units_sharing(const View& view,
                                                          const pb::Order& order) const = 0;
  // The side's units that a waiting question is about, the largest first. None in a phase of
  // orders.
  [[nodiscard]] virtual std::vector<UnitId> units_asked(const View& view) const = 0;
  // The answer that the standing orders give to a waiting question, if they give one. Whether they
  // do must not depend on where hidden troops are, since the enemy can tell a quick answer (H6).
  [[nodiscard]] virtual std::optional<pb::Order> standing_answer(
      const View& view, const pb::StandingOrders& orders) const = 0;

  // T9: running troops hold nothing, and count as destroyed.
  [[nodiscard]] virtual bool is_running(const pb::Part& part) const = 0;
  // Adds a sentence to `broken` for each thing in the true position that these rules cannot
  // produce.
  virtual void check_invariants(const Position& truth, std::vector<std::string>& broken) const = 0;
};

// Adds an option, and returns it for the caller to fill in.
pb::Option& propose(pb::Options& options, std::string label, const pb::Target& target = {});
// The same, for an option that needs only its order.
pb::Order& add_option(pb::Options& options, std::string label, const pb::Target& target = {});
pb::Target target_of(PartId part);
pb::Target target_of(SectionId section);
inline bool is_same(const pb::Target& a, const pb::Target& b) {
  return a.part() == b.part() && a.section() == b.section();
}

}  // namespace garrison
