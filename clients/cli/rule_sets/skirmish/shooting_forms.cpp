#include "clients/cli/rule_sets/skirmish/shooting_forms.h"

#include <algorithm>

#include "clients/cli/rule_sets/skirmish/order_phrases.h"
#include "clients/cli/rule_sets/skirmish/pieces.h"

namespace garrison::cli::skirmish {
namespace {

// Aiming at a section means its walls to a war machine, and whoever shows there to anyone else.
const pb::Aim* mark_for(const View& view, const pb::Leeway::Slot& slot, const pb::Aim& typed) {
  const pb::Aim* shown_there = nullptr;
  for (const pb::Leeway::Mark& mark : slot.marks()) {
    if (same_message(mark.aim(), typed)) return &mark.aim();
    for (const pb::Shooters& seen : view.all<pb::Shooters>()) {
      const bool is_there = seen.id() == mark.aim().shooters() && seen.section() == typed.walls();
      if (is_there && shown_there == nullptr) shown_there = &mark.aim();
    }
  }
  return shown_there;
}

// Troops in the open have no slots to fill, but an option for each thing that they can shoot at.
pb::Shot shot_from_the_open(OrderReader& in, const pb::Part& part, const pb::Aim& aim) {
  const auto shot_offered = [&](const auto& is_meant) {
    return in.suggestion(part.id(), [&](const pb::Option& option) {
      return option.order().shoot().shots_size() == 1 && is_meant(option);
    });
  };
  const auto at_it = [&](const pb::Option& option) {
    return same_message(option.order().shoot().shots(0).aim(), aim);
  };
  const auto at_those_there = [&](const pb::Option& option) {
    return option.order().shoot().shots(0).aim().has_shooters() &&
           option.target().section() == aim.walls();
  };
  if (aim.has_walls() && !shot_offered(at_it)) {
    if (const auto offer = shot_offered(at_those_there)) return offer->order().shoot().shots(0);
  }
  pb::Shot shot;
  *shot.mutable_aim() = aim;
  return shot;
}

// Adds a shot for everyone who can shoot at one target, from each opening that bears on it.
void fill_volley(OrderReader& in, const pb::Part& part, const pb::Aim& aim, pb::Shoot& shoot) {
  const auto offer =
      in.suggestion(part.id(), [](const pb::Option& option) { return option.order().has_shoot(); });
  const pb::Leeway leeway = offer ? offer->leeway() : pb::Leeway{};
  std::uint32_t left = leeway.available().empty() ? part.models() : leeway.available(0).models();
  for (const pb::Leeway::Slot& slot : leeway.slots()) {
    const pb::Aim* mark = mark_for(in.view, slot, aim);
    if (mark == nullptr || left == 0) continue;
    pb::Shot& shot = *shoot.add_shots();
    shot.set_opening(slot.opening());
    shot.set_models(std::min(left, slot.most()));
    *shot.mutable_aim() = *mark;
    left -= shot.models();
  }
  if (shoot.shots().empty()) *shoot.add_shots() = shot_from_the_open(in, part, aim);
}

pb::Shot read_shot(OrderReader& in, const pb::Part& part) {
  pb::Shot shot;
  shot.set_models(in.words.accept_number().value_or(0));
  if (in.words.accept({"from"}) && !in.words.accept({"parapet", "roof"})) {
    shot.set_opening(read_opening(in, SectionId{part.section()}));
  }
  in.words.expect({"at"});
  *shot.mutable_aim() = read_aim(in);
  return shot;
}

// Whether shots follow, and not just a target, which may be the Men at Arms or the Men from Kent.
bool lists_shots(Words words) {
  if (words.accept({":", ",", ";"})) return true;
  if (words.accept_number() && words.peek() == "at") return true;
  while (!words.done() && !words.accept({"from"})) words.skip();
  return words.holds("at");
}

pb::Order read_shoot(OrderReader& in) {
  pb::Order order;
  pb::Shoot& shoot = *order.mutable_shoot();
  const pb::Part& part = in.subject();
  shoot.set_part(part.id());
  if (lists_shots(in.words)) {
    while (in.words.more()) *shoot.add_shots() = read_shot(in, part);
  } else {
    in.words.accept({"at"});
    fill_volley(in, part, read_aim(in), shoot);
  }
  return order;
}

void write_shoot(OrderWriter& out, const pb::Order& order) {
  const SectionId inside = section_holding(out.view, order.shoot().part());
  out.part(order.shoot().part());
  for (const pb::Shot& shot : order.shoot().shots()) {
    if (shot.models() != 0 || inside != SectionId::kNone) out.item();
    if (shot.models() != 0) out.number(shot.models());
    if (shot.opening() != 0) {
      write_opening(out.word("from"), shot.opening(), inside);
    } else if (inside != SectionId::kNone) {
      out.word("from parapet");
    }
    write_aim(out.word("at"), shot.aim());
  }
}

}  // namespace

std::vector<OrderForm> shooting_forms() {
  return {
      {"shoot", pb::Order::kShoot, "[TROOPS] at TARGET\n[TROOPS]: N from OPENING at TARGET, ...",
       "Shoot with all who can, or opening by opening",
       "shoot r2: 2 from north window at b1, 3 from parapet at b4", read_shoot, write_shoot,
       ByEnter::kAnywhere},
  };
}

}  // namespace garrison::cli::skirmish
