#include "rules/skirmish/skirmish.h"

#include "rules/skirmish/choices.h"
#include "rules/skirmish/deployment.h"
#include "rules/skirmish/invariants.h"
#include "rules/skirmish/orders.h"
#include "rules/skirmish/troops.h"
#include "rules/skirmish/turn.h"

namespace garrison::skirmish {
namespace {

struct PhaseEnd final : Deed {
  const RuleSet* rules = nullptr;

  void preview(const Outlook& view, pb::Preview& preview) const override {
    preview.set_summary(
        fmt::format("No more {} in this turn.", name_of(view.board.status().phase())));
  }
  void resolve(Battle& battle) const override { end_phase(battle, *rules); }
};

// A deed, and all that follows from it without anyone being asked.
class Turning final : public Action {
 public:
  Turning(const RuleSet& rules, const HouseRules& house, std::unique_ptr<Deed> deed)
      : rules_(rules), house_(house), deed_(std::move(deed)) {}

  void preview(const View& view, pb::Preview& preview) const override {
    deed_->preview({view, house_}, preview);
  }

  void resolve(Play& play) const override {
    Battle battle(play, house_);
    if (battle.is_asking()) play.edit<pb::Status>().set_phase(phase_of(battle.turn().stage()));
    deed_->resolve(battle);
    carry_on(battle, rules_);
  }

 private:
  const RuleSet& rules_;
  const HouseRules& house_;
  std::unique_ptr<Deed> deed_;
};

// S3: an order for another phase.
Refused out_of_phase(const Outlook& view, pb::Phase wanted) {
  const pb::Status& status = view.board.status();
  if (is_question(wanted) || is_question(status.phase())) {
    return refusal(pb::Refusal::CODE_OUT_OF_TURN, "S3",
                   "that is not what is awaited: " + status.prompt());
  }
  return refusal(pb::Refusal::CODE_OUT_OF_TURN, "S3",
                 fmt::format("that belongs to the {} phase, and this is the {} phase",
                             name_of(wanted), name_of(status.phase())));
}

template <typename Order>
Judged judge_in(pb::Phase phase, const Outlook& view, const Order& order) {
  if (view.board.status().phase() != phase) return out_of_phase(view, phase);
  return judge(view, order);
}

Judged judge_order(const Outlook& view, const pb::Order& order) {
  const bool storming = view.board.status().phase() == pb::PHASE_STORMING;
  switch (order.kind_case()) {
    case pb::Order::kCharge:
      return judge_in(pb::PHASE_CHARGES, view, order.charge());
    case pb::Order::kBatter:
      return judge_in(pb::PHASE_CHARGES, view, order.batter());
    case pb::Order::kReact:
      return judge_in(pb::PHASE_REACTION, view, order.react());
    case pb::Order::kMove:
      return judge_in(pb::PHASE_MOVEMENT, view, order.move());
    case pb::Order::kGoIn:
      return judge_in(pb::PHASE_MOVEMENT, view, order.go_in());
    case pb::Order::kGoOut:
      return judge_in(pb::PHASE_MOVEMENT, view, order.go_out());
    case pb::Order::kGoThrough:
      return judge_in(pb::PHASE_MOVEMENT, view, order.go_through());
    case pb::Order::kRedistribute:
      return judge_in(pb::PHASE_MOVEMENT, view, order.redistribute());
    case pb::Order::kPostGuards:
      return judge_in(pb::PHASE_MOVEMENT, view, order.post_guards());
    case pb::Order::kWithdraw:
      return judge_in(pb::PHASE_MOVEMENT, view, order.withdraw());
    case pb::Order::kPushIn:
      return judge_in(pb::PHASE_MOVEMENT, view, order.push_in());
    case pb::Order::kPlaceModels:
      return judge_in(pb::PHASE_PLACING, view, order.place_models());
    case pb::Order::kAdvance:
      return judge_in(storming ? pb::PHASE_STORMING : pb::PHASE_MOVEMENT, view, order.advance());
    case pb::Order::kShoot:
      return judge_in(pb::PHASE_SHOOTING, view, order.shoot());
    case pb::Order::kFollowUp:
      return judge_in(pb::PHASE_FOLLOW_UP, view, order.follow_up());
    default:
      return refuse("S3", "the skirmish rules have no such order");
  }
}

void suggest_answers(const Outlook& view, pb::Options& options) {
  const pb::Phase phase = view.board.status().phase();
  const pb::Assault& assault =
      view.board.get_or_blank<pb::Assault>(SectionId{view.turn().section()});
  if (phase == pb::PHASE_REACTION) suggest_reactions(view, options);
  if (phase == pb::PHASE_PLACING) suggest_placing(view, assault, options);
  if (phase == pb::PHASE_STORMING) suggest_advances(view, assault, options);
  if (phase == pb::PHASE_FOLLOW_UP) suggest_following_up(view, options);
}

class SkirmishRules final : public RuleSet {
 public:
  explicit SkirmishRules(const Table& table)
      : house_(house_rules_of<HouseRules>(table.scenario())) {}

  [[nodiscard]] Result<pb::Part> muster(const View& view, const pb::Placement& placement,
                                        const std::vector<pb::Part>& placed) const override {
    return part_placed({view, house_}, placement, placed);
  }

  [[nodiscard]] std::vector<pb::Placement> suggest_garrisons(const View& view,
                                                             Random& random) const override {
    return draw_garrisons({view, house_}, random);
  }

  void begin_battle(Play& play) const override {
    Battle battle(play, house_);
    skirmish::begin_battle(battle, *this);
  }

  [[nodiscard]] Judgement judge(const View& view, const pb::Order& order) const override {
    const Outlook outlook(view, house_);
    Judged deed = order.has_end_phase() ? judge_end_phase(outlook) : judge_order(outlook, order);
    GARRISON_TRY(deed);
    return std::make_unique<Turning>(*this, house_, *std::move(deed));
  }

  void offer(const View& view, const pb::Part& part, Random& random,
             pb::Options& options) const override {
    const Outlook outlook(view, house_);
    const pb::Phase phase = view.status().phase();
    if (phase == pb::PHASE_CHARGES) {
      suggest_charges(outlook, part, options);
      suggest_battering(outlook, part, options);
    } else if (phase == pb::PHASE_MOVEMENT) {
      suggest_going_in(outlook, part, random, options);
      suggest_moves(outlook, part, options);
      suggest_going_through(outlook, part, options);
      suggest_going_out(outlook, part, options);
      suggest_regrouping(outlook, part, options);
    } else if (phase == pb::PHASE_SHOOTING) {
      suggest_shots(outlook, part, options);
    }
    if (options.options().empty() && options.allowance() == 0) {
      *options.mutable_refusal() = why_idle(outlook, part).value();
    }
  }

  void offer(const View& view, Random& /*random*/, pb::Options& options) const override {
    const Outlook outlook(view, house_);
    const pb::Phase phase = view.status().phase();
    if (is_question(phase)) {
      suggest_answers(outlook, options);
      return;
    }
    for (const pb::Part& part : view.parts()) {
      if (part.side() == view.side() && has_choice(outlook, part, phase))
        options.add_ready_parts(part.id());
    }
    if (phase == pb::PHASE_MOVEMENT) {
      for (const pb::Assault& assault : view.all<pb::Assault>()) {
        suggest_pushing_in(outlook, assault, options);
        suggest_advances(outlook, assault, options);
      }
    }
    add_option(options, fmt::format("End the {} phase", name_of(phase))).mutable_end_phase();
    if (phase != pb::PHASE_MOVEMENT) return;
    for (const pb::Assault& assault : view.all<pb::Assault>())
      suggest_guards(outlook, assault, options);
    for (const PartId id : view.parts_of(view.side()))
      suggest_regrouping(outlook, view.part(id), options);
  }

  [[nodiscard]] bool is_running(const pb::Part& part) const override { return is_fleeing(part); }

  void check_invariants(const Board& truth, std::vector<std::string>& broken) const override {
    skirmish::check_invariants({truth, house_}, broken);
  }

 private:
  [[nodiscard]] Judged judge_end_phase(const Outlook& view) const {
    if (is_question(view.board.status().phase())) return out_of_phase(view, pb::PHASE_MOVEMENT);
    PhaseEnd end;
    end.rules = this;
    return accept(end);
  }

  HouseRules house_;
};

}  // namespace

std::unique_ptr<const RuleSet> make_rules(const Table& table) {
  return std::make_unique<SkirmishRules>(table);
}

}  // namespace garrison::skirmish
