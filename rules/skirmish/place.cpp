// S17: the defender's placing, with which a ground plan begins.
#include <algorithm>
#include <limits>

#include "rules/skirmish/assault.h"
#include "rules/skirmish/orders.h"
#include "rules/skirmish/showing.h"
#include "rules/skirmish/troops.h"
#include "rules/table/text.h"

namespace garrison::skirmish {
namespace {

struct Setting final : Deed {
  SectionId section{};
  pb::Plan plan;

  void preview(const Outlook& view, pb::Preview& preview) const override {
    pb::Assault after = view.board.get<pb::Assault>(section);
    *after.mutable_plan() = plan;
    note_guards_on_plan(view, after);
    preview.set_summary(fmt::format("The enemy sees all {} of them. Outside: {}.",
                                    plan.models_size(), fronts_text(view, after)));
  }

  void resolve(Battle& battle) const override {
    pb::Assault& assault = battle.edit_assault(section);
    *assault.mutable_plan() = plan;
    const Side side = enemy_of(assault.attacker());
    std::vector<std::string> names;
    for (const PartId id : battle.parts_in(section, side)) {
      const pb::Part& part = battle.part(id);
      names.push_back(models_text(battle, unit_of(part), models_of(part)));
      if (!has_machine(part)) take_from_view(battle, part, models_of(part));
      put_wounds_on_plan(battle, id);
    }
    note_guards_on_plan(battle, assault);
    show_all(battle, section, side);
    pb::Event event = event_of("S17", side, battle.table.rect(section).centre);
    event.mutable_plan_drawn()->set_section(raw(section));
    *event.mutable_plan_drawn()->mutable_plan() = assault.plan();
    battle.tell(std::move(event), "In {} stand {}.", battle.name(section), listed(names));
    battle.edit_turn().clear_section();
    settle_fronts(battle, section);
    if (can_push_in(battle, assault)) break_in(battle, section);
  }
};

// How badly the defender is wanted off a square.
enum class Ban { kNone, kBeside, kInside };

// The squares inside the openings that the attackers are coming through.
std::vector<Square> breaches_of(const Field& view, const pb::Assault& assault) {
  std::vector<Square> squares;
  for (const pb::Front& front : assault.fronts()) {
    if (assault.won() || front.guards().empty())
      squares.push_back(portal_at(view, assault, front).square);
  }
  return squares;
}

int steps_to_nearest(const std::vector<Square>& squares, Square from) {
  int nearest = std::numeric_limits<int>::max();
  for (const Square square : squares) nearest = std::min(nearest, steps_between(square, from));
  return nearest;
}

Ban ban_on(const std::vector<Square>& breaches, Square square) {
  const int steps = steps_to_nearest(breaches, square);
  if (steps == 0) return Ban::kInside;
  return steps == 1 ? Ban::kBeside : Ban::kNone;
}

// No model stands on a square while one with a lesser ban is empty.
Result<> check_bans(const Field& view, const pb::Assault& assault, const Floor& floor) {
  const std::vector<Square> breaches = breaches_of(view, assault);
  const std::vector<Square> squares = floor.grid().squares();
  Ban least_empty = Ban::kInside;
  for (const Square square : squares) {
    if (floor.is_empty(square)) least_empty = std::min(least_empty, ban_on(breaches, square));
  }
  for (const Square square : squares) {
    if (!floor.is_empty(square) && ban_on(breaches, square) > least_empty) {
      return refuse(
          "S17",
          "keep off {}: it is at an opening that is won or unguarded, and there is room elsewhere",
          to_text(square));
    }
  }
  return {};
}

Result<> check_everyone_placed(const Outlook& view, SectionId section, const pb::Plan& plan) {
  for (const PartId id : view.parts_in(section, view.side)) {
    const pb::Part& part = view.part(id);
    const auto placed = std::ranges::count(plan.models(), part.unit(), &pb::PlanModel::unit);
    if (placed != models_of(part)) {
      return refuse("S17", "{} {} models here, and {} are placed", doing(view, part, "have"),
                    part.models(), placed);
    }
  }
  return {};
}

// Those who hold an opening stay at it, and the rest close ranks as near the breach as they may.
std::vector<Square> best_squares(const Field& view, const pb::Assault& assault) {
  const std::vector<Square> breaches = breaches_of(view, assault);
  std::vector<Square> squares = floor_of(view, assault).grid().squares();
  std::ranges::stable_sort(squares, {}, [&breaches](Square square) {
    return std::pair(ban_on(breaches, square), steps_to_nearest(breaches, square));
  });
  auto next = squares.begin();
  for (const pb::Front& front : assault.fronts()) {
    const Square inside = portal_at(view, assault, front).square;
    for (int guard = 0; !assault.won() && guard < models_in(front.guards()); ++guard) {
      const auto post = std::ranges::min_element(next, squares.end(), {}, [&](Square square) {
        return std::pair(ban_on(breaches, square), steps_between(square, inside));
      });
      std::rotate(next, post, post + 1);
      ++next;
    }
  }
  return squares;
}

}  // namespace

Judged judge(const Outlook& view, const pb::PlaceModels& order) {
  const SectionId section{view.turn().section()};
  if (order.section() != raw(section))
    return refuse("S17", "the plan to fill is that of {}", view.name(section));
  const auto& assault = view.board.get<pb::Assault>(section);
  Floor floor = floor_of(view, assault);
  Setting setting;
  setting.section = section;
  for (const pb::PlaceModels::Spot& spot : order.spots()) {
    const Square square = square_of(spot.square());
    GARRISON_TRY(check_vacant(floor, square));
    const UnitId unit{spot.unit()};
    if (!view.table.has(unit) || view.find(inside_id(unit, section)) == nullptr ||
        view.table.unit(unit).side() != view.side) {
      return refuse("S17", "you have no unit {} in {}", spot.unit(), view.name(section));
    }
    floor.put(square, view.side);
    add_model(setting.plan, view.table.unit(unit), square);
  }
  GARRISON_TRY(check_everyone_placed(view, section, setting.plan));
  GARRISON_TRY(check_bans(view, assault, floor));
  return accept(std::move(setting));
}

void suggest_placing(const Outlook& view, const pb::Assault& assault, pb::Options& options) {
  const SectionId section{assault.section()};
  pb::Option& option = propose(options, "Place them as suggested", target_of(section));
  pb::PlaceModels& order = *option.mutable_order()->mutable_place_models();
  order.set_section(assault.section());
  const std::vector<Square> squares = best_squares(view, assault);
  std::vector<PartId> parts = view.parts_in(section, view.side);
  std::ranges::stable_partition(
      parts, [&view](PartId id) { return !view.profile(view.part(id)).has_weapon(); });
  for (const PartId id : parts) {
    const pb::Part& part = view.part(id);
    add_available(option, part, models_of(part));
    for (int model = 0; model < models_of(part); ++model) {
      const Square square = squares.at(order.spots_size());
      pb::PlaceModels::Spot& spot = *order.add_spots();
      spot.set_unit(part.unit());
      *spot.mutable_square() = to_message(square);
    }
  }
  const std::vector<Square> breaches = breaches_of(view, assault);
  for (const Square square : squares) {
    if (ban_on(breaches, square) != Ban::kNone)
      *option.mutable_leeway()->add_keep_off() = to_message(square);
  }
}

}  // namespace garrison::skirmish
