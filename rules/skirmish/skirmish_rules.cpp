#include "rules/skirmish/skirmish_rules.h"

#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "rules/skirmish/actions/skirmish_action.h"
#include "rules/skirmish/buildings/passages.h"
#include "rules/skirmish/invariants.h"
#include "rules/skirmish/phases/phase_table.h"
#include "rules/skirmish/phases/turn_sequence.h"
#include "rules/skirmish/state/house_rules.h"
#include "rules/skirmish/state/skirmish_resolution.h"
#include "rules/skirmish/state/skirmish_view.h"
#include "rules/skirmish/teams/standing_answers.h"
#include "rules/skirmish/teams/units_concerned.h"
#include "rules/skirmish/troops/deployment.h"
#include "rules/skirmish/troops/parts.h"
#include "rules/skirmish/troops/suggested_garrisons.h"
#include "rules/table/dice/random.h"
#include "rules/table/house_rules.h"
#include "rules/table/rule_set/rule_set.h"
#include "rules/table/state/resolution.h"
#include "rules/table/state/view.h"

namespace garrison::skirmish {
namespace {

// An order's own action, and then all that follows from it without anyone being asked.
class ActionAndAftermath final : public Action {
 public:
  ActionAndAftermath(const RuleSet& rules, const HouseRules& house,
                     std::unique_ptr<SkirmishAction> action)
      : rules_(rules), house_(house), action_(std::move(action)) {}

  void preview(const View& view, pb::Preview& preview) const override {
    action_->preview({view, house_}, preview);
  }

  void resolve(Resolution& shared) const override {
    SkirmishResolution resolution(shared, house_);
    resume_interrupted_phase(resolution);
    action_->resolve(resolution);
    play_until_awaiting(resolution, rules_);
  }

 private:
  const RuleSet& rules_;
  const HouseRules& house_;
  std::unique_ptr<SkirmishAction> action_;
};

// S3: why the present phase does not take that kind of order.
Refused out_of_phase(const SkirmishView& view, pb::Order::KindCase kind) {
  const std::span<const PhaseRow> rows = phase_rows();
  const auto wanted = std::ranges::find_if(
      rows, [kind](const PhaseRow& row) { return row.find_order(kind) != nullptr; });
  if (wanted == rows.end()) return refuse("S3", "the skirmish rules have no such order");
  const PhaseRow& present = current_phase(view);
  if (wanted->kind == PhaseKind::kQuestion || present.kind == PhaseKind::kQuestion) {
    return refusal(pb::Refusal::CODE_OUT_OF_TURN, "S3",
                   "that is not what is awaited: " + view.status().prompt());
  }
  return refusal(pb::Refusal::CODE_OUT_OF_TURN, "S3",
                 fmt::format("that belongs to the {} phase, and this is the {} phase", wanted->name,
                             present.name));
}

class SkirmishRules final : public RuleSet {
 public:
  explicit SkirmishRules(const Layout& layout)
      : house_(house_rules_of<HouseRules>(layout.scenario())) {}

  [[nodiscard]] Result<pb::Part> muster(const View& view, const pb::Placement& placement,
                                        const std::vector<pb::Part>& placed) const override {
    return part_placed({view, house_}, placement, placed);
  }

  [[nodiscard]] std::vector<pb::Placement> suggest_garrisons(const View& view,
                                                             Random& random) const override {
    return draw_garrisons({view, house_}, random);
  }

  [[nodiscard]] std::vector<Passage> passages(const Position& table) const override {
    return passages_of({table, house_});
  }

  // S23: a machine on a tower stays there.
  [[nodiscard]] bool is_fixed_inside(const pb::Unit& unit) const override {
    return unit.skirmish().weapon().has_machine();
  }

  void begin_battle(Resolution& shared) const override {
    SkirmishResolution resolution(shared, house_);
    skirmish::begin_battle(resolution, *this);
  }

  [[nodiscard]] Judgement judge(const View& shared, const pb::Order& order) const override {
    const SkirmishView view(shared, house_);
    const OrderRow* row = current_phase(view).find_order(order.kind_case());
    if (row == nullptr) return out_of_phase(view, order.kind_case());
    Judged action = row->judge(view, order);
    GARRISON_TRY(action);
    return std::make_unique<ActionAndAftermath>(*this, house_, *std::move(action));
  }

  void offer(const View& shared, const pb::Part& part, Random& random,
             pb::Options& options) const override {
    const SkirmishView view(shared, house_);
    const PhaseRow& row = current_phase(view);
    if (row.kind != PhaseKind::kOrders) {
      *options.mutable_refusal() =
          refusal(pb::Refusal::CODE_OUT_OF_TURN, "S3", "first, " + view.status().prompt()).value();
      return;
    }
    row.suggest_for_part(view, part, random, options);
    if (options.options().empty() && options.allowance() == 0) {
      *options.mutable_refusal() = row.choices.why_idle(view, part).value();
    }
  }

  void offer(const View& shared, Random& /*random*/, pb::Options& options) const override {
    const SkirmishView view(shared, house_);
    const PhaseRow& row = current_phase(view);
    if (row.kind == PhaseKind::kOrders) {
      for (const pb::Part& part : view.parts()) {
        // S31: a leader goes where his part does, unless he is picked out.
        const bool follows = part.host() != 0 && row.phase != pb::PHASE_SHOOTING;
        if (part.side() == view.side && !follows && row.choices.part_can_act(view, part)) {
          options.add_ready_parts(part.id());
        }
      }
    }
    // Play never rests in an automatic phase, but a damaged position might claim to.
    if (row.kind != PhaseKind::kAutomatic) row.suggest_for_side(view, options);
  }

  [[nodiscard]] std::vector<UnitId> units_sharing(const View& view,
                                                  const pb::Order& order) const override {
    return skirmish::units_sharing({view, house_}, order);
  }

  [[nodiscard]] std::vector<UnitId> units_asked(const View& view) const override {
    return skirmish::units_asked({view, house_});
  }

  [[nodiscard]] std::optional<pb::Order> standing_answer(
      const View& view, const pb::StandingOrders& orders) const override {
    return skirmish::standing_answer({view, house_}, orders);
  }

  [[nodiscard]] bool is_running(const pb::Part& part) const override { return is_fleeing(part); }

  void check_invariants(const Position& truth, std::vector<std::string>& broken) const override {
    skirmish::check_invariants({truth, house_}, broken);
  }

 private:
  HouseRules house_;
};

}  // namespace

std::unique_ptr<const RuleSet> make_rules(const Layout& layout) {
  return std::make_unique<SkirmishRules>(layout);
}

}  // namespace garrison::skirmish
