#include "rules/brigade/phases.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"
#include "base/text.h"
#include "rules/brigade/combat/attack_order.h"
#include "rules/brigade/combat/combat_step.h"
#include "rules/brigade/firing/fire_order.h"
#include "rules/brigade/morale/rally.h"
#include "rules/brigade/morale/rout_spreading.h"
#include "rules/brigade/movement/enter_order.h"
#include "rules/brigade/movement/move_order.h"
#include "rules/brigade/towns/occupation.h"
#include "rules/brigade/towns/possession.h"
#include "rules/brigade/troops/brigades.h"
#include "rules/table/victory/victory.h"

namespace garrison::brigade {
namespace {

// What the steps of one move work on, and what each leaves for a later one.
struct MoveInPlay {
  Resolution& resolution;
  const HouseRules& house;
  Side side;
  RoutChain routs{resolution, house};
  std::vector<Claim> claims;
};

void rally_step(MoveInPlay& move) {
  rally(move.resolution, move.house, move.side);
}

void combat_step(MoveInPlay& move) {
  // The steps of a replay must not say that orders are still awaited.
  auto& status = move.resolution.edit<pb::Status>();
  status.clear_awaited();
  status.set_prompt(move.resolution.layout().name(move.side) + ": combat and morale");
  // B13 takes routs in the order that they happened, and fire came before combat.
  move.routs.add_results_of_fire();
  move.claims = fight_combats(move.resolution, move.house, move.routs);
}

void morale_step(MoveInPlay& move) {
  move.routs.settle();
}

void possession_step(MoveInPlay& move) {
  for (const Claim& claim : move.claims) take_possession(move.resolution, move.house, claim);
}

// B6, B15: gives each brigade what a whole move has earned it, and forgets the move's orders.
void closing_step(MoveInPlay& move) {
  Resolution& resolution = move.resolution;
  resolution.remove<pb::BrigadeMove>();
  for (const PartId id : resolution.parts_of(move.side)) {
    count_occupation(resolution, move.house, id);
    reform_if_rested(resolution, id);
    if (!resolution.part(id).brigade().ordered()) continue;
    edit_brigade(resolution, id).set_ordered(false);
    edit_brigade(resolution, id).set_unsettled(false);
  }
}

// An order that a brigade can be given, and the function that judges it.
struct BrigadeOrder {
  pb::Order::KindCase kind;
  // The order's name in the refusal that lists what a brigade can do.
  std::string_view verb;
  Judgement (*judge)(const View& view, const HouseRules& house, const pb::Order& order);
};

// A step either plays itself, or takes orders until the side ends its move.
struct MoveStep {
  void (*play)(MoveInPlay& move) = nullptr;
  std::span<const BrigadeOrder> orders;
};

constexpr auto kBrigadeOrders = std::to_array<BrigadeOrder>({
    {pb::Order::kMove, "move",
     [](auto& view, auto& house, auto& order) { return judge_move(view, house, order.move()); }},
    {pb::Order::kEnterSection, "enter",
     [](auto& view, auto& house, auto& order) {
       return judge_enter(view, house, order.enter_section());
     }},
    {pb::Order::kLeaveSection, "leave",
     [](auto& view, auto& house, auto& order) {
       return judge_leave(view, house, order.leave_section());
     }},
    {pb::Order::kFire, "fire",
     [](auto& view, auto& house, auto& order) { return judge_fire(view, house, order.fire()); }},
    {pb::Order::kAttack, "attack",
     [](auto& view, auto& house, auto& order) {
       return judge_attack(view, house, order.attack());
     }},
});

// B2: the steps of a move, in order. The protocol shows them all as one phase, `PHASE_ORDERS`.
constexpr auto kMoveSteps = std::to_array<MoveStep>({
    {.play = rally_step},
    {.orders = kBrigadeOrders},
    {.play = combat_step},
    {.play = morale_step},
    {.play = possession_step},
    {.play = closing_step},
});

// The index of the step at which a move waits. A state does not record its step, so only one step
// may take orders.
constexpr std::size_t kOrdersStep =
    std::ranges::find_if(kMoveSteps, [](const MoveStep& step) { return !step.orders.empty(); }) -
    kMoveSteps.begin();

// H6: a hidden brigade is never routing, and the roster shows that the brigade is there, so passing
// over such a side's orders tells no secret.
bool all_are_routing(const Resolution& resolution, Side side) {
  return std::ranges::all_of(resolution.parts_of(side),
                             [&](PartId id) { return is_routing(resolution.part(id)); });
}

// Plays the present move from step `first`. Returns whether the move stopped to await orders.
bool play_steps(Resolution& resolution, const HouseRules& house, std::size_t first) {
  MoveInPlay move{.resolution = resolution, .house = house, .side = resolution.status().side()};
  for (const MoveStep& step : std::span(kMoveSteps).subspan(first)) {
    if (step.orders.empty()) {
      step.play(move);
    } else if (!all_are_routing(resolution, move.side)) {
      resolution.await(move.side, resolution.layout().name(move.side) + " to give orders");
      return true;
    }
  }
  return false;
}

// Plays one move after another, starting with `go`, until a side is awaited or the match is over.
void play_moves(Resolution& resolution, const RuleSet& rules, const HouseRules& house,
                std::optional<Go> go) {
  const Layout& layout = resolution.layout();
  for (; go; go = next_go(resolution, rules)) {
    resolution.begin_phase(go->turn, go->side, pb::PHASE_ORDERS, {"B2", go->side},
                           fmt::format("Turn {} of {}: {} to move.", go->turn,
                                       resolution.last_turn(), layout.name(go->side)));
    if (play_steps(resolution, house, 0)) return;
  }
}

class EndOfMove final : public Action {
 public:
  EndOfMove(const RuleSet& rules, const HouseRules& house) : rules_(rules), house_(house) {}

  void preview(const View& view, pb::Preview& preview) const override {
    const int attacks = view.get_or_blank<pb::BrigadeMove>().attacks_size();
    preview.set_summary(attacks == 0 ? "Your move ends."
                                     : fmt::format("Your move ends, with {} to be fought.",
                                                   counted(attacks, "attack", "attacks")));
  }

  void resolve(Resolution& resolution) const override {
    play_steps(resolution, house_, kOrdersStep + 1);
    play_moves(resolution, rules_, house_, next_go(resolution, rules_));
  }

 private:
  const RuleSet& rules_;
  const HouseRules& house_;
};

}  // namespace

void begin_first_move(Resolution& resolution, const RuleSet& rules, const HouseRules& house) {
  play_moves(resolution, rules, house, Go{1, resolution.layout().scenario().first()});
}

Judgement judge_order(const View& view, const RuleSet& rules, const HouseRules& house,
                      const pb::Order& order) {
  if (order.has_end_phase()) return std::make_unique<EndOfMove>(rules, house);
  const std::span<const BrigadeOrder> taken = kMoveSteps[kOrdersStep].orders;
  const auto row = std::ranges::find(taken, order.kind_case(), &BrigadeOrder::kind);
  if (row != taken.end()) return row->judge(view, house, order);

  std::vector<std::string> verbs;
  verbs.reserve(taken.size());
  for (const BrigadeOrder& other : taken) verbs.emplace_back(other.verb);
  return refuse("B2", "a brigade can {}, and nothing else", listed(verbs, "or"));
}

}  // namespace garrison::brigade
