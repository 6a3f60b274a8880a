#include "clients/cli/rule_sets/brigade/order_forms.h"

#include "clients/cli/match/view_queries.h"
#include "clients/cli/orders/move_clauses.h"
#include "clients/cli/orders/shared_forms.h"

namespace garrison::cli::brigade {
namespace {

pb::Face read_optional_face(OrderReader& in, const Rect& of) {
  if (in.words.done()) return pb::FACE_UNSPECIFIED;
  in.words.accept({"by", "on", "from"});
  return in.face_of(of);
}

pb::Order read_enter_section(OrderReader& in) {
  pb::Order order;
  pb::EnterSection& enter = *order.mutable_enter_section();
  enter.set_part(in.subject().id());
  const SectionId section = in.section();
  enter.set_section(raw(section));
  enter.set_face(read_optional_face(in, in.view.layout().rect(section)));
  return order;
}

void write_enter_section(OrderWriter& out, const pb::Order& order) {
  const pb::EnterSection& enter = order.enter_section();
  out.part(enter.part()).section(enter.section());
  out.face("by", enter.face(), out.view.layout().rect(SectionId{enter.section()}));
}

pb::Order read_leave_section(OrderReader& in) {
  pb::Order order;
  pb::LeaveSection& leave = *order.mutable_leave_section();
  const pb::Part& part = in.subject();
  leave.set_part(part.id());
  while (!in.words.done()) {
    if (accept_destination(in, leave) || accept_waypoints(in, leave) || accept_facing(in, leave)) {
      continue;
    }
    leave.set_face(read_optional_face(in, ground_under(in.view.layout(), part)));
  }
  return order;
}

void write_leave_section(OrderWriter& out, const pb::Order& order) {
  const pb::LeaveSection& leave = order.leave_section();
  const Rect inside = ground_under(out.view.layout(), out.view.part(PartId{leave.part()}));
  write_move_clauses(out.part(leave.part()).face("by", leave.face(), inside), leave);
}

pb::Order read_fire(OrderReader& in) {
  pb::Order order;
  order.mutable_fire()->set_part(in.subject().id());
  in.words.accept({"at", "on"});
  *order.mutable_fire()->mutable_target() = in.target();
  return order;
}

void write_fire(OrderWriter& out, const pb::Order& order) {
  out.part(order.fire().part()).word("at").target(order.fire().target());
}

pb::Order read_attack(OrderReader& in) {
  pb::Order order;
  pb::Attack& attack = *order.mutable_attack();
  attack.set_part(in.subject().id());
  *attack.mutable_target() = in.target();
  attack.set_face(read_optional_face(in, ground_under(in.view, attack.target())));
  return order;
}

void write_attack(OrderWriter& out, const pb::Order& order) {
  const pb::Attack& attack = order.attack();
  out.part(attack.part()).target(attack.target());
  out.face("on", attack.face(), ground_under(out.view, attack.target()));
}

}  // namespace

std::vector<OrderForm> order_forms(LandmarksOf landmarks_of) {
  return {
      deploy_form("\nUNIT in SECTION, UNIT at X,Y [facing DIR], ..."),
      move_form("[TROOPS] to X,Y [via X,Y ...] [facing DIR]\n"
                "[TROOPS] DIR [INCHES] ...\n[TROOPS] toward PLACE [INCHES] ...",
                landmarks_of),
      {"enter", pb::Order::kEnterSection, "[TROOPS] SECTION [by FACE]",
       "Go into a section, or step into the next one", "enter r1 church by south",
       read_enter_section, write_enter_section},
      {"leave", pb::Order::kLeaveSection, "[TROOPS] [by FACE] [to X,Y] [via X,Y ...] [facing DIR]",
       "Come out of a section", "leave r1 by north", read_leave_section, write_leave_section},
      {"fire", pb::Order::kFire, "[TROOPS] at TARGET", "Fire at troops, or at a section seen held",
       "fire r4 at mill", read_fire, write_fire, ByEnter::kAnywhere},
      {"attack", pb::Order::kAttack, "[TROOPS] TARGET [on FACE]",
       "Attack troops or a section; it is fought when you `end`", "attack r1 church on west",
       read_attack, write_attack},
      end_form(),
      concede_form(),
  };
}

}  // namespace garrison::cli::brigade
