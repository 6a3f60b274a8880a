#include <fmt/core.h>

#include <algorithm>

#include "clients/cli/display/labels.h"
#include "clients/cli/orders/order_writer.h"
#include "clients/cli/orders/rule_set_forms.h"

namespace garrison::cli {
namespace {

SectionId section_holding(const View& view, std::uint32_t part) {
  return SectionId{view.part(PartId{part}).section()};
}

pb::Order read_charge(OrderReader& in) {
  pb::Order order;
  pb::Charge& charge = *order.mutable_charge();
  const pb::Part& part = in.subject();
  charge.set_part(part.id());
  *charge.mutable_target() = in.target();
  if (in.words.done()) {
    const auto suggested = in.suggestion(part.id(), [&](const pb::Option& option) {
      return same_message(option.order().charge().target(), charge.target());
    });
    return suggested ? suggested->order() : order;
  }
  if (charge.target().has_section()) {
    *charge.mutable_openings() = in.shares(part, SectionId{charge.target().section()});
  }
  if (in.words.more() && in.words.accept({"out"})) {
    charge.mutable_sally()->set_models(in.words.accept_number().value_or(0));
    in.words.accept({"by"});
    charge.mutable_sally()->set_opening(in.opening(SectionId{part.section()}));
  }
  return order;
}

void write_charge(OrderWriter& out, const pb::Order& order) {
  const pb::Charge& charge = order.charge();
  out.part(charge.part()).target(charge.target());
  out.shares(charge.openings(), SectionId{charge.target().section()});
  if (!charge.has_sally()) return;
  out.item().word("out");
  if (charge.sally().models() != 0) out.number(charge.sally().models());
  out.word("by").opening(charge.sally().opening(), section_holding(out.view, charge.part()));
}

pb::Order read_batter(OrderReader& in) {
  pb::Order order;
  order.mutable_batter()->set_part(in.subject().id());
  *order.mutable_batter()->mutable_aim() = in.aim();
  return order;
}

void write_batter(OrderWriter& out, const pb::Order& order) {
  out.part(order.batter().part()).aim(order.batter().aim());
}

const Shares& shares_in(const pb::Order& order) {
  if (order.has_go_in()) return order.go_in().openings();
  return order.has_go_out() ? order.go_out().openings() : order.go_through().openings();
}

// The suggested way in, out or through; if a section is named, one that leads only to that.
pb::Order suggested_passage(OrderReader& in, const pb::Part& part, pb::Order::KindCase kind,
                            SectionId section) {
  const auto serves = [&](const pb::Share& share) {
    const pb::Opening& opening = opening_of(in.view.table(), share.opening());
    return section == SectionId::kNone || opening.section() == raw(section) ||
           opening.leads_to() == raw(section);
  };
  const auto suggested = in.suggestion(part.id(), [&](const pb::Option& option) {
    return option.order().kind_case() == kind &&
           std::ranges::all_of(shares_in(option.order()), serves);
  });
  if (suggested) return suggested->order();
  throw Unclear(fmt::format("No such move is on offer for {} now. Name an opening to hear why.",
                            tag_of(in.view, part)));
}

// For a `GoIn`, `GoOut` or `GoThrough`, which is set in `order` already.
template <typename Passage>
pb::Order read_passage(OrderReader& in, pb::Order& order, Passage& passage) {
  const pb::Part& part = in.subject();
  in.words.accept({"to", "into"});
  const bool is_list = Words(in.words).accept_number() && in.words.peek(1) == "by";
  const auto named = is_list ? std::nullopt : accept_thing(in.words, sections_of(in.view.table()));
  if (in.words.done()) {
    return suggested_passage(in, part, order.kind_case(), SectionId{named ? named->id : 0});
  }
  passage.set_part(part.id());
  *passage.mutable_openings() =
      in.shares(part, SectionId{named && order.has_go_in() ? named->id : part.section()});
  return order;
}

pb::Order read_go_in(OrderReader& in) {
  pb::Order order;
  return read_passage(in, order, *order.mutable_go_in());
}

pb::Order read_go_out(OrderReader& in) {
  pb::Order order;
  return read_passage(in, order, *order.mutable_go_out());
}

pb::Order read_go_through(OrderReader& in) {
  pb::Order order;
  return read_passage(in, order, *order.mutable_go_through());
}

void write_go_in(OrderWriter& out, const pb::Order& order) {
  const Shares& shares = order.go_in().openings();
  const auto section_of = [&](const pb::Share& share) {
    return opening_of(out.view.table(), share.opening()).section();
  };
  out.part(order.go_in().part());
  if (!shares.empty() &&
      std::ranges::count(shares, section_of(shares[0]), section_of) == shares.size()) {
    out.section(section_of(shares[0])).shares(shares, SectionId{section_of(shares[0])});
  } else {
    out.shares(shares, SectionId::kNone);
  }
}

void write_from_inside(OrderWriter& out, const pb::Order& order) {
  const std::uint32_t part = order.has_go_out() ? order.go_out().part() : order.go_through().part();
  out.part(part).shares(shares_in(order), section_holding(out.view, part));
}

// Aiming at a section means its walls to a war machine, and whoever shows there to anyone else.
const pb::Aim* mark_for(const View& view, const pb::Leeway::Slot& slot, const pb::Aim& typed) {
  const pb::Aim* shown_there = nullptr;
  for (const pb::Leeway::Mark& mark : slot.marks()) {
    if (same_message(mark.aim(), typed)) return &mark.aim();
    for (const pb::Shooters* seen : pieces_of(view, &pb::Piece::shooters)) {
      const bool is_there = seen->id() == mark.aim().shooters() && seen->section() == typed.walls();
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

// Everyone who can shoot at one thing, from whichever openings the adviser says will bear on it.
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
    shot.set_opening(in.opening(SectionId{part.section()}));
  }
  in.words.expect({"at"});
  *shot.mutable_aim() = in.aim();
  return shot;
}

pb::Order read_shoot(OrderReader& in) {
  pb::Order order;
  pb::Shoot& shoot = *order.mutable_shoot();
  const pb::Part& part = in.subject();
  shoot.set_part(part.id());
  if (in.words.peek() == ":" || in.words.holds("from") || in.words.peek(1) == "at") {
    while (in.words.more()) *shoot.add_shots() = read_shot(in, part);
  } else {
    in.words.accept({"at"});
    fill_volley(in, part, in.aim(), shoot);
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
      out.word("from").opening(shot.opening(), inside);
    } else if (inside != SectionId::kNone) {
      out.word("from parapet");
    }
    out.word("at").aim(shot.aim());
  }
}

pb::Order read_follow_up(OrderReader& in) {
  pb::Order order;
  pb::FollowUp& follow = *order.mutable_follow_up();
  in.words.accept({"up"});
  if (in.words.accept({"none"})) return order;
  const Things ours = parts_of(in.view, in.view.side());
  do {
    follow.add_parts(expect_thing(in.words, ours, "`none`, or your troops").id);
  } while (in.words.more());
  return order;
}

void write_follow_up(OrderWriter& out, const pb::Order& order) {
  if (order.follow_up().parts().empty()) out.word("none");
  for (const std::uint32_t part : order.follow_up().parts()) out.item("").part(part);
}

}  // namespace

std::vector<OrderForm> skirmish_forms() {
  return {
      {"enter", pb::Order::kGoIn, "[TROOPS] SECTION\n[TROOPS] [SECTION]: N by OPENING, ...",
       "Go into one building or several; the rest stay outside",
       "enter r1: 4 by door of mill, 4 by door of barn", read_go_in, write_go_in},
      {"leave", pb::Order::kGoOut, "[TROOPS]\n[TROOPS]: N by OPENING, ...", "Come out of a section",
       "leave r1: 5 by back door", read_go_out, write_from_inside},
      {"pass", pb::Order::kGoThrough, "[TROOPS] to SECTION\n[TROOPS]: N by DOORWAY, ...",
       "Go through inner doorways, unseen", "pass r1 to east wing", read_go_through,
       write_from_inside},
      {"shoot", pb::Order::kShoot, "[TROOPS] at TARGET\n[TROOPS]: N from OPENING at TARGET, ...",
       "Shoot with all who can, or opening by opening",
       "shoot r2: 2 from north window at b1, 3 from parapet at b4", read_shoot, write_shoot},
      {"charge", pb::Order::kCharge,
       "[TROOPS] TARGET\n[TROOPS] SECTION: N by OPENING, ...\n[TROOPS] TARGET: out [N] by OPENING",
       "Charge troops or a section; a garrison charges `out`",
       "charge b1 mill: 6 by front door, 4 by east window", read_charge, write_charge},
      {"batter", pb::Order::kBatter, "[TROOPS] SECTION\n[TROOPS] OPENING",
       "Charge a wall, barred door or gate, and go on striking it", "batter b3 gate", read_batter,
       write_batter},
      {"follow", pb::Order::kFollowUp, "TROOPS, ...\nnone",
       "After a win: say who pursues, or moves in", "follow b1, b2", read_follow_up,
       write_follow_up},
  };
}

}  // namespace garrison::cli
