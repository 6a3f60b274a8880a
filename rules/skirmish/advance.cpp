// S17: the order that moves models on a ground plan.
#include <algorithm>
#include <limits>

#include "rules/skirmish/assault.h"
#include "rules/skirmish/combat.h"
#include "rules/skirmish/manoeuvre.h"
#include "rules/skirmish/orders.h"
#include "rules/skirmish/showing.h"
#include "rules/skirmish/troops.h"
#include "rules/table/text.h"

namespace garrison::skirmish {
namespace {

std::string steps_text(const pb::Advanced& advanced) {
  int in = 0;
  int out = 0;
  for (const pb::Advanced::Step& step : advanced.steps()) {
    in += step.in_by() != 0 ? 1 : 0;
    out += step.out_by() != 0 ? 1 : 0;
  }
  const int moving = advanced.steps_size() - in - out;
  std::vector<std::string> parts;
  if (moving > 0) parts.push_back(counted(moving, "model moves", "models move"));
  if (in > 0) parts.push_back(counted(in, "model comes in", "models come in"));
  if (out > 0) parts.push_back(counted(out, "model goes out", "models go out"));
  return listed(parts);
}

struct Advancing final : Deed {
  Side side = kRed;
  pb::Assault after;
  pb::Advanced steps;
  std::vector<Transfer> coming;
  std::vector<Transfer> going;

  void preview(const Outlook& view, pb::Preview& preview) const override {
    preview.set_summary(fmt::format("In {}, {}.", view.name(section()), steps_text(steps)));
    add_round_odds(view, combat_at(view, after), preview);
  }

  void resolve(Battle& battle) const override {
    if (battle.turn().section() != 0) battle.edit_turn().clear_section();
    if (finds_way_out_held(battle)) return;
    battle.edit_assault(section()) = after;
    pb::Event event = event_of("S17", side, battle.table.rect(section()).centre);
    *event.mutable_advanced() = steps;
    battle.tell(std::move(event), "{} in {}: {}.", battle.name(side), battle.name(section()),
                steps_text(steps));
    for (const Transfer& out : going) take_out(battle, out);
    for (const Transfer& in : coming) bring_in(battle, in);
    if (!coming.empty() || !going.empty()) show_all(battle, section(), side);
  }

 private:
  [[nodiscard]] SectionId section() const { return SectionId{after.section()}; }

  // H5: nobody moves, and the unit that tried the doorway has used its move.
  bool finds_way_out_held(Battle& battle) const {
    for (const Transfer& out : going) {
      const Portal& portal = out.party.portal;
      if (!portal.is_inner() || !battle.holds(portal.beyond, enemy_of(side))) continue;
      const UnitId unit = unit_of(battle.part(out.part));
      announce_halt(battle, side, unit, portal, portal.beyond);
      for (pb::PlanModel& model :
           *battle.edit_assault(section()).mutable_plan()->mutable_models()) {
        if (model.unit() == raw(unit)) model.set_moved(true);
      }
      return true;
    }
    return false;
  }

  static void take_out(Battle& battle, const Transfer& out) {
    const PartId id = quit_section(battle, out.part, out.party, Pace::kWalking);
    if (id != PartId::kNone) add_wounds(battle, battle.edit(id), out.wounds);
  }

  void bring_in(Battle& battle, const Transfer& in) const {
    const pb::Part part = battle.part(in.part);
    if (!in_open(part)) show_gone(battle, section_of(part), unit_of(part), in.party.models);
    bring_inside(battle, in.part, in.party.models, section(), Pace::kCharging);
    put_wounds_on_plan(battle, inside_id(unit_of(part), section()));
  }
};

// Builds up an order out of steps that are legal.
class Advisor {
 public:
  Advisor(const Field& view, Side side, const pb::Assault& assault)
      : view_(view), side_(side), assault_(assault), manoeuvre_(view, side, assault) {
    order_.set_section(assault.section());
    for (const pb::PlanModel& model : assault.plan().models()) {
      if (model.side() != side) foes_.push_back(square_of(model.square()));
    }
    // With nobody inside to fight, a defender goes to meet those who wait outside.
    for (const pb::Front& front : assault.fronts()) {
      if (side != assault.attacker() && !front.attackers().empty()) {
        doors_.push_back(portal_at(view, assault, front).square);
      }
    }
  }

  void close_in(const pb::Leeway::Mover& mover) {
    const Square from = square_of(mover.from());
    const bool guarding =
        std::ranges::any_of(doors_, [from](Square door) { return steps_between(door, from) <= 1; });
    const std::optional<Square> to = best_of(mover);
    if (guarding || !to || badness(*to) >= badness(from)) return;
    pb::Advance::Step step;
    *step.mutable_from() = mover.from();
    *step.mutable_to() = to_message(*to);
    add(step);
  }

  void bring_in(const pb::Leeway::Mover& mover) {
    const pb::Part& part = view_.part(PartId{mover.arrival().part()});
    const Result<pb::Leeway::Mover> now = manoeuvre_.mover_from(mover.arrival());
    if (!now) return;
    const int models = side_ == assault_.attacker() ? models_of(*now)
                                                    : largest_share(view_, part, models_of(*now));
    pb::Advance::Step step;
    *step.mutable_arrival() = mover.arrival();
    for (int model = 0; model < models; ++model) {
      const std::optional<Square> to = best_of(mover);
      if (!to) return;
      *step.mutable_to() = to_message(*to);
      add(step);
    }
  }

  void take_out(const pb::Leeway::Mover& mover, std::uint32_t opening) {
    pb::Advance::Step step;
    *step.mutable_from() = mover.from();
    step.set_out_by(opening);
    if (std::ranges::count(mover.ways_out(), opening) > 0) add(step);
  }

  // Nothing if it has no steps, or they are not legal together.
  [[nodiscard]] std::optional<pb::Advance> order() const {
    if (order_.steps().empty() || !manoeuvre_.check_whole()) return std::nullopt;
    return order_;
  }

 private:
  void add(const pb::Advance::Step& step) {
    if (manoeuvre_.take(step)) *order_.add_steps() = step;
  }

  // Next to an enemy is best, and next to one better than next to many.
  [[nodiscard]] std::pair<int, int> badness(Square square) const {
    std::pair<int, int> badness{std::numeric_limits<int>::max(), 0};
    for (const Square goal : foes_.empty() ? doors_ : foes_) {
      const int steps = steps_between(square, goal);
      badness = {std::min(badness.first, steps), badness.second + (steps == 1 ? 1 : 0)};
    }
    return badness;
  }

  [[nodiscard]] std::optional<Square> best_of(const pb::Leeway::Mover& mover) const {
    std::optional<Square> best;
    for (const pb::Square& message : mover.squares()) {
      const Square square = square_of(message);
      if (manoeuvre_.floor().is_empty(square) && (!best || badness(square) < badness(*best)))
        best = square;
    }
    return best;
  }

  const Field& view_;
  Side side_;
  const pb::Assault& assault_;
  Manoeuvre manoeuvre_;
  std::vector<Square> foes_;
  std::vector<Square> doors_;
  pb::Advance order_;
};

pb::Leeway movers_of(const Outlook& view, const pb::Assault& assault) {
  const Manoeuvre manoeuvre(view, view.side, assault);
  pb::Leeway leeway;
  for (const pb::PlanModel& model : assault.plan().models()) {
    if (model.side() != view.side) continue;
    if (auto mover = manoeuvre.mover_on(square_of(model.square())))
      *leeway.add_movers() = *std::move(mover);
  }
  for (const pb::Arrival& arrival : manoeuvre.arrivals()) {
    if (auto mover = manoeuvre.mover_from(arrival)) *leeway.add_movers() = *std::move(mover);
  }
  return leeway;
}

// Any one step, so that a player who would rather not close in has an order to change.
std::optional<pb::Advance> any_step(const Outlook& view, const pb::Assault& assault,
                                    const pb::Leeway& leeway) {
  const Floor floor = floor_of(view, assault);
  for (const pb::Leeway::Mover& mover : leeway.movers()) {
    for (const pb::Square& to : mover.squares()) {
      if (!mover.has_from() || !floor.is_empty(square_of(to))) continue;
      pb::Advance order;
      order.set_section(assault.section());
      pb::Advance::Step& step = *order.add_steps();
      *step.mutable_from() = mover.from();
      *step.mutable_to() = to;
      return order;
    }
  }
  return std::nullopt;
}

std::optional<pb::Advance> closing_in(const Outlook& view, const pb::Assault& assault,
                                      const pb::Leeway& leeway, bool with_arrivals) {
  Advisor advisor(view, view.side, assault);
  for (const pb::Leeway::Mover& mover : leeway.movers()) {
    if (mover.has_from()) advisor.close_in(mover);
    if (mover.has_arrival() && with_arrivals) advisor.bring_in(mover);
  }
  return advisor.order();
}

}  // namespace

Judged judge(const Outlook& view, const pb::Advance& order) {
  const Result<const pb::Assault*> assault = named_assault(view, order.section());
  GARRISON_TRY(assault);
  const SectionId section{order.section()};
  if (!(*assault)->has_plan())
    return refuse("S17", "play in {} is not on a ground plan", view.name(section));
  if (view.board.status().phase() == pb::PHASE_STORMING &&
      order.section() != view.turn().section()) {
    return refuse("S17", "first come into {}", view.name(SectionId{view.turn().section()}));
  }
  if (order.steps().empty()) return refuse("S17", "move at least one model");
  Manoeuvre manoeuvre(view, view.side, **assault);
  for (const pb::Advance::Step& step : order.steps()) GARRISON_TRY(manoeuvre.take(step));
  GARRISON_TRY(manoeuvre.check_whole());
  Advancing advancing;
  advancing.side = view.side;
  advancing.after = manoeuvre.outcome();
  advancing.steps = manoeuvre.steps();
  advancing.coming = manoeuvre.coming();
  advancing.going = manoeuvre.going();
  return accept(std::move(advancing));
}

void suggest_advances(const Outlook& view, const pb::Assault& assault, pb::Options& options) {
  if (!assault.has_plan()) return;
  const SectionId section{assault.section()};
  const pb::Leeway leeway = movers_of(view, assault);
  const auto offer = [&](std::string label, const std::optional<pb::Advance>& order) {
    if (!order) return false;
    pb::Option& option = propose(options, std::move(label), target_of(section));
    *option.mutable_order()->mutable_advance() = *order;
    *option.mutable_leeway() = leeway;
    return true;
  };
  const std::string label = "Advance in " + view.name(section);
  if (!offer(label, closing_in(view, assault, leeway, true)) &&
      !offer(label, closing_in(view, assault, leeway, false))) {
    offer("Shift a model in " + view.name(section), any_step(view, assault, leeway));
  }
  for (const Portal& portal : portals_of(view, section)) {
    if (!portal.is_way_through()) continue;
    Advisor advisor(view, view.side, assault);
    for (const pb::Leeway::Mover& mover : leeway.movers()) advisor.take_out(mover, raw(portal.id));
    offer("Get out by " + name_of(view, portal), advisor.order());
  }
}

}  // namespace garrison::skirmish
