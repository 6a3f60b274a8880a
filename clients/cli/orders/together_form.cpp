#include "clients/cli/orders/together_form.h"

#include <algorithm>

#include "clients/cli/display/labels.h"
#include "clients/cli/orders/move_clauses.h"

namespace garrison::cli {
namespace {

// A command stands for those of its troops in the open that can take an order.
void add_command(OrderReader& in, std::uint32_t command, pb::MoveTogether& move) {
  const pb::Options side = in.advice().options(PartId::kNone, 0);
  for (const std::uint32_t id : side.ready_parts()) {
    const pb::Part& part = in.view.part(PartId{id});
    if (!is_inside(part) && in.view.layout().unit(unit_of(part)).command() == command)
      move.add_parts(id);
  }
}

void read_troops(OrderReader& in, pb::MoveTogether& move) {
  const Candidates ours =
      parts_of(in.view, in.view.side()) + commands_of(in.view.layout(), in.view.side());
  std::optional<Candidate> named = expect_name(in.words, ours, "your troops, or a command");
  while (named) {
    if (named->kind == Candidate::Kind::kCommand) {
      add_command(in, named->id, move);
    } else {
      move.add_parts(named->id);
    }
    const bool listed = in.words.accept({",", "and"});
    const bool is_tag = std::ranges::count(ours, in.words.peek(), &Candidate::tag) > 0;
    named = listed || is_tag ? accept_name(in.words, ours) : std::nullopt;
  }
  if (move.parts().empty()) throw ParseError("None of them is in the open and has yet to move.");
}

bool accept_generals(OrderReader& in, pb::MoveTogether& move) {
  if (!in.words.accept({"with"})) return false;
  const Candidates generals = generals_of(in.view.layout(), in.view.side());
  do {
    move.add_generals(expect_name(in.words, generals, "a general").id);
  } while (in.words.accept({",", "and"}));
  return true;
}

pb::Order read_together(OrderReader& in, LandmarksOf landmarks_of) {
  pb::Order order;
  pb::MoveTogether& move = *order.mutable_move_together();
  read_troops(in, move);
  const pb::Part& first = in.view.part(PartId{move.parts(0)});
  if (!accept_destination(in, move)) {
    const Length most{in.advice().options(id_of(first), 0).allowance()};
    *move.mutable_to() =
        to_message(expect_heading(in, in.view.rect_of(first).centre, most, landmarks_of));
  }
  while (accept_facing(in, move) || accept_generals(in, move)) {
  }
  return order;
}

void write_together(OrderWriter& out, const pb::Order& order) {
  const pb::MoveTogether& move = order.move_together();
  for (const std::uint32_t part : move.parts()) out.part(part);
  write_facing(out.word("to").point(move.to()), move);
  for (const std::uint32_t command : move.generals())
    out.item(" with").name(generals_of(out.view.layout(), kPublic), command);
}

}  // namespace

OrderForm together_form(std::string_view usage, LandmarksOf landmarks_of) {
  return {.verb = "together",
          .kind = pb::Order::kMoveTogether,
          .usage = usage,
          .help = "Move several troops, or a command, as one; the first named leads",
          .example = "together r1 r2 r3 north 4",
          .read = [landmarks_of](OrderReader& in) { return read_together(in, landmarks_of); },
          .write = write_together,
          .gives_way = true};
}

}  // namespace garrison::cli
