#include "clients/cli/rule_sets/skirmish/assault_forms.h"

#include <algorithm>

#include "clients/cli/display/labels.h"
#include "clients/cli/rule_sets/skirmish/ground_plan.h"
#include "clients/cli/rule_sets/skirmish/order_phrases.h"
#include "clients/cli/rule_sets/skirmish/pieces.h"

namespace garrison::cli::skirmish {
namespace {

using Guards = google::protobuf::RepeatedPtrField<pb::Guard>;

// The section that the charge being answered is aimed at; none for a charge at troops.
SectionId section_charged(const View& view) {
  return SectionId{view.get_or_blank<pb::SkirmishTurn>().charge().target().section()};
}

// Reads one of the side's units, which may be left out if it is the only one in the section,
// but for a leader who is with it.
std::uint32_t read_unit_in(OrderReader& in, SectionId section) {
  std::vector<std::uint32_t> inside;
  for (const pb::Part& part : in.view.parts()) {
    if (part.side() == in.view.side() && part.section() == raw(section) && part.host() == 0)
      inside.push_back(part.unit());
  }
  if (inside.size() == 1 && in.words.peek() == "at") return inside.front();
  return expect_name(in.words, units_of(in.view.layout(), in.view.side()), "one of your units").id;
}

Guards read_guards(OrderReader& in, SectionId section) {
  Guards guards;
  in.words.more();
  if (in.words.accept({"none"})) return guards;
  do {
    pb::Guard& guard = *guards.Add();
    guard.set_models(in.words.number("a number of guards, or `none`"));
    guard.set_unit(read_unit_in(in, section));
    in.words.expect({"at"});
    guard.set_opening(read_opening(in, section));
  } while (in.words.more());
  return guards;
}

void write_guards(OrderWriter& out, const Guards& guards, SectionId section) {
  if (guards.empty() && section != SectionId::kNone) out.item().word("none");
  for (const pb::Guard& guard : guards) {
    write_opening(out.item().number(guard.models()).unit(guard.unit()).word("at"), guard.opening(),
                  section);
  }
}

template <pb::React::Kind Kind>
pb::Order read_reaction(OrderReader& in) {
  if (Kind == pb::React::KIND_STAND_AND_SHOOT && in.words.accept({"and"}))
    in.words.expect({"shoot"});
  pb::Order order;
  order.mutable_react()->set_kind(Kind);
  if (in.words.done()) {
    const auto suggested = in.suggestion(
        0, [](const pb::Option& option) { return option.order().react().kind() == Kind; });
    return suggested ? suggested->order() : order;
  }
  *order.mutable_react()->mutable_guards() = read_guards(in, section_charged(in.view));
  return order;
}

void write_reaction(OrderWriter& out, const pb::Order& order) {
  write_guards(out, order.react().guards(), section_charged(out.view));
}

template <pb::React::Kind Kind>
OrderForm reaction_form(std::string_view verb, std::string_view help, std::string_view example) {
  return {verb,
          pb::Order::kReact,
          Kind == pb::React::KIND_FLEE ? "" : "\nN [UNIT] at OPENING, ...\nnone",
          help,
          example,
          read_reaction<Kind>,
          write_reaction,
          ByEnter::kInTheOpen,
          [](const pb::Order& order) { return order.react().kind() == Kind; }};
}

pb::Order read_post_guards(OrderReader& in) {
  pb::Order order;
  const SectionId section = read_assaulted_section(in);
  order.mutable_post_guards()->set_section(raw(section));
  *order.mutable_post_guards()->mutable_guards() = read_guards(in, section);
  return order;
}

void write_post_guards(OrderWriter& out, const pb::Order& order) {
  const pb::PostGuards& post = order.post_guards();
  write_guards(out.section(post.section()), post.guards(), SectionId{post.section()});
}

// Reads the section at whose openings the part is waiting, unless another is named.
SectionId read_section_attacked(OrderReader& in, const pb::Part& part) {
  if (in.words.accept({"from", "at"})) return in.section();
  for (const pb::Assault& assault : in.view.all<pb::Assault>()) {
    for (const pb::Front& front : assault.fronts()) {
      if (std::ranges::count(front.attackers(), part.id(), &pb::Group::part) > 0) {
        return SectionId{assault.section()};
      }
    }
  }
  throw ParseError(tag_of(in.view, part) + " is not waiting at the openings of any section.");
}

pb::Order read_redistribute(OrderReader& in) {
  pb::Order order;
  const pb::Part& part = in.subject();
  const SectionId section = read_section_attacked(in, part);
  order.mutable_redistribute()->set_part(part.id());
  order.mutable_redistribute()->set_section(raw(section));
  *order.mutable_redistribute()->mutable_openings() = read_shares(in, part, section);
  return order;
}

void write_redistribute(OrderWriter& out, const pb::Order& order) {
  const pb::Redistribute& shared = order.redistribute();
  out.part(shared.part()).word("at").section(shared.section());
  write_shares(out, shared.openings(), SectionId{shared.section()});
}

pb::Order read_withdraw(OrderReader& in) {
  pb::Order order;
  const pb::Part& part = in.subject();
  order.mutable_withdraw()->set_part(part.id());
  order.mutable_withdraw()->set_section(raw(read_section_attacked(in, part)));
  return order;
}

void write_withdraw(OrderWriter& out, const pb::Order& order) {
  out.part(order.withdraw().part()).word("from").section(order.withdraw().section());
}

pb::Order read_push_in(OrderReader& in) {
  pb::Order order;
  in.words.accept({"in", "into"});
  order.mutable_push_in()->set_section(raw(read_assaulted_section(in)));
  return order;
}

void write_push_in(OrderWriter& out, const pb::Order& order) {
  out.word("into").section(order.push_in().section());
}

pb::Order read_place_models(OrderReader& in) {
  pb::Order order;
  pb::PlaceModels& place = *order.mutable_place_models();
  const SectionId section = read_assaulted_section(in);
  place.set_section(raw(section));
  while (in.words.more()) {
    const std::uint32_t unit = read_unit_in(in, section);
    in.words.expect({"at"});
    for (std::optional<pb::Square> square = expect_square(in.words); square;
         square = accept_square(in.words)) {
      pb::PlaceModels::Spot& spot = *place.add_spots();
      spot.set_unit(unit);
      *spot.mutable_square() = *square;
    }
  }
  return order;
}

void write_place_models(OrderWriter& out, const pb::Order& order) {
  out.section(order.place_models().section());
  std::uint32_t unit = 0;
  for (const pb::PlaceModels::Spot& spot : order.place_models().spots()) {
    if (spot.unit() != unit) out.item().named_unit(spot.unit()).word("at");
    unit = spot.unit();
    out.word(square_tag(spot.square()));
  }
}

pb::Advance::Step read_step(OrderReader& in, SectionId section) {
  pb::Advance::Step step;
  // "b1" is a square or a tag, according to what follows it.
  if (in.words.peek(1) == "to" || in.words.peek(1) == "out") {
    *step.mutable_from() = expect_square(in.words);
  } else {
    const Candidates ours = parts_of(in.view, in.view.side());
    step.mutable_arrival()->set_part(expect_name(in.words, ours, "a square, or your troops").id);
    in.words.expect({"by"});
    step.mutable_arrival()->set_opening(read_opening(in, section));
  }
  if (in.words.accept({"out"})) {
    in.words.accept({"by"});
    step.set_out_by(read_opening(in, section));
  } else {
    in.words.expect({"to"});
    *step.mutable_to() = expect_square(in.words);
  }
  return step;
}

pb::Order read_advance(OrderReader& in) {
  pb::Order order;
  const SectionId section = read_assaulted_section(in);
  order.mutable_advance()->set_section(raw(section));
  if (!in.words.more()) {
    const auto suggested = in.suggestion(0, [&](const pb::Option& option) {
      return option.order().advance().section() == raw(section);
    });
    return suggested ? suggested->order() : order;
  }
  if (in.words.accept({"none"})) return order;
  while (in.words.more()) {
    pb::Advance::Step step = read_step(in, section);
    *order.mutable_advance()->add_steps() = step;
    // Each further square brings on one more model the same way.
    while (step.has_arrival() && step.has_to()) {
      const std::optional<pb::Square> square = accept_square(in.words);
      if (!square) break;
      *step.mutable_to() = *square;
      *order.mutable_advance()->add_steps() = step;
    }
  }
  return order;
}

void write_advance(OrderWriter& out, const pb::Order& order) {
  const SectionId section{order.advance().section()};
  out.section(raw(section));
  if (order.advance().steps().empty()) out.item().word("none");
  pb::Advance::Step last;
  for (const pb::Advance::Step& step : order.advance().steps()) {
    const bool follows_last = step.has_arrival() && step.has_to() && last.has_to() &&
                              same_message(step.arrival(), last.arrival());
    last = step;
    if (follows_last) {
      out.word(square_tag(step.to()));
      continue;
    }
    out.item();
    if (step.has_from()) {
      out.word(square_tag(step.from()));
    } else {
      write_opening(out.named_part(step.arrival().part()).word("by"), step.arrival().opening(),
                    section);
    }
    if (step.has_to()) {
      out.word("to").word(square_tag(step.to()));
    } else {
      write_opening(out.word("out by"), step.out_by(), section);
    }
  }
}

}  // namespace

std::vector<OrderForm> assault_forms() {
  return {
      reaction_form<pb::React::KIND_HOLD>("hold", "Meet a charge; in a section, post guards",
                                          "hold 2 r1 at front door"),
      reaction_form<pb::React::KIND_STAND_AND_SHOOT>("stand", "Stand and shoot at a charge",
                                                     "stand 2 at front door"),
      reaction_form<pb::React::KIND_FLEE>("flee", "Run from a charge", ""),
      {"guard", pb::Order::kPostGuards, "[SECTION:] N [UNIT] at OPENING, ...\n[SECTION:] none",
       "Replace the guards of a section under assault", "guard mill: 2 r1 at front door",
       read_post_guards, write_post_guards},
      {"redistribute", pb::Order::kRedistribute, "[TROOPS] [at SECTION]: N by OPENING, ...",
       "Share attackers out afresh among the openings charged",
       "redistribute b1: 2 by front door, 6 by east window", read_redistribute, write_redistribute,
       ByEnter::kNever},
      {"withdraw", pb::Order::kWithdraw, "[TROOPS] [from SECTION]",
       "Step back from the openings of a section", "withdraw b1", read_withdraw, write_withdraw,
       ByEnter::kNever},
      {"push", pb::Order::kPushIn, "[into SECTION]", "Go in by the openings won or unguarded",
       "push into mill", read_push_in, write_push_in},
      {"set", pb::Order::kPlaceModels, "[SECTION:] [UNIT] at SQUARE SQUARE ..., ...",
       "Set your whole garrison on the ground plan", "set archers at a1 b1 c1, spearmen at d3",
       read_place_models, write_place_models},
      {"advance", pb::Order::kAdvance,
       "[SECTION:] SQUARE to SQUARE, ...\n[SECTION:] TROOPS by OPENING to SQUARE SQUARE ..., ...\n"
       "[SECTION:] SQUARE out by OPENING, ...\n[SECTION:] none",
       "Move models on the ground plan, one at a time", "advance c4 to c2, orcs by door to c3 d3",
       read_advance, write_advance},
  };
}

}  // namespace garrison::cli::skirmish
