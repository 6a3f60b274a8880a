#include "clients/cli/rule_sets/brigade/order_forms.h"

#include "clients/cli/match/view_queries.h"
#include "clients/cli/orders/move_clauses.h"
#include "clients/cli/orders/shared_forms.h"
#include "clients/cli/orders/together_form.h"
#include "clients/cli/rule_sets/brigade/phrases.h"
#include "proto/limits.h"
#include "rules/brigade/command/generals.h"

namespace garrison::cli::brigade {
namespace {

pb::Face read_optional_face(OrderReader& in, const Rect& of) {
  if (in.words.done() || in.words.peek() == "in") return pb::FACE_UNSPECIFIED;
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
    if (in.words.peek() == "in") in.words.complain("a face, `to X,Y` or `facing`");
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
  if (in.words.accept({"in"})) attack.set_formation(expect_formation(in.words));
  return order;
}

void write_attack(OrderWriter& out, const pb::Order& order) {
  const pb::Attack& attack = order.attack();
  out.part(attack.part()).target(attack.target());
  out.face("on", attack.face(), ground_under(out.view, attack.target()));
  if (attack.formation() != pb::FORMATION_UNSPECIFIED)
    out.word("in").word(word_for(attack.formation()));
}

pb::Order read_form(OrderReader& in) {
  pb::Order order;
  pb::Move& move = *order.mutable_move();
  const pb::Part& part = in.subject();
  move.set_part(part.id());
  move.set_formation(expect_formation(in.words));
  *move.mutable_to() = to_message(in.view.rect_of(part).centre);
  while (accept_destination(in, move) || accept_waypoints(in, move) || accept_facing(in, move)) {
  }
  return order;
}

void write_form(OrderWriter& out, const pb::Order& order) {
  write_move_clauses(out.part(order.move().part()).word(word_for(order.move().formation())),
                     order.move());
}

bool changes_formation(const pb::Order& order) {
  return order.move().formation() != pb::FORMATION_UNSPECIFIED;
}

pb::Order read_ride(OrderReader& in, LandmarksOf landmarks_of) {
  pb::Order order;
  pb::MoveGeneral& ride = *order.mutable_move_general();
  ride.set_command(expect_general(in.words, in.view.layout(), in.view.side()));
  const auto* general = in.view.find<pb::GeneralMarker>(CommandId{ride.command()});
  if (general == nullptr) throw ParseError("He is not on the table.");
  if (!accept_destination(in, ride)) {
    *ride.mutable_to() = to_message(expect_heading(in, from_message(general->at()),
                                                   inches(limits::kTableInches), landmarks_of));
  }
  return order;
}

void write_ride(OrderWriter& out, const pb::Order& order) {
  out.name(generals_of(out.view.layout(), kPublic), order.move_general().command())
      .word("to")
      .point(order.move_general().to());
}

}  // namespace

std::vector<OrderForm> order_forms(LandmarksOf landmarks_of) {
  OrderForm move = move_form(
      "[TROOPS] to X,Y [via X,Y ...] [facing DIR]\n"
      "[TROOPS] DIR [INCHES] ...\n[TROOPS] toward PLACE [INCHES] ...",
      landmarks_of);
  move.suits = [](const pb::Order& order) { return !changes_formation(order); };
  return {
      deploy_form("\nUNIT in SECTION, UNIT at X,Y [facing DIR], ..."),
      move,
      {"enter", pb::Order::kEnterSection, "[TROOPS] SECTION [by FACE]",
       "Go into a section, or step into the next one", "enter r1 church by south",
       read_enter_section, write_enter_section},
      {"leave", pb::Order::kLeaveSection, "[TROOPS] [by FACE] [to X,Y] [via X,Y ...] [facing DIR]",
       "Come out of a section", "leave r1 by north", read_leave_section, write_leave_section},
      {"fire", pb::Order::kFire, "[TROOPS] at TARGET", "Fire at troops, or at a section seen held",
       "fire r4 at mill", read_fire, write_fire, ByEnter::kAnywhere},
      {"attack", pb::Order::kAttack, "[TROOPS] TARGET [on FACE] [in FORMATION]",
       "Attack or charge troops or a section; it is fought when you `end`",
       "attack r1 church on west", read_attack, write_attack},
      {"form", pb::Order::kMove, "[TROOPS] column | line | square [to X,Y] [facing DIR]",
       "Change formation, with what is left of the move", "form r2 square", read_form, write_form,
       ByEnter::kNever, changes_formation, /*gives_way=*/true},
      together_form("TROOPS TROOPS ... to X,Y [facing DIR] [with GENERAL]\nTROOPS TROOPS ... DIR "
                    "[INCHES] ...\nCOMMAND toward PLACE [INCHES] ...",
                    landmarks_of),
      {"ride", pb::Order::kMoveGeneral,
       "GENERAL to X,Y\nGENERAL DIR [INCHES]\nGENERAL toward PLACE [INCHES]", "Move a general",
       "ride c1 toward r3", [landmarks_of](OrderReader& in) { return read_ride(in, landmarks_of); },
       write_ride, ByEnter::kNever, nullptr, /*gives_way=*/true},
      arrive_form(),
      end_form(),
      concede_form(),
  };
}

}  // namespace garrison::cli::brigade
