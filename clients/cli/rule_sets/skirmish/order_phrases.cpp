#include "clients/cli/rule_sets/skirmish/order_phrases.h"

#include <fmt/core.h>

#include <algorithm>

#include "clients/cli/display/labels.h"
#include "clients/cli/rule_sets/skirmish/openings.h"
#include "clients/cli/rule_sets/skirmish/pieces.h"

namespace garrison::cli::skirmish {
namespace {

// "Archers at north window of Mill"
std::string shooters_name(const Layout& layout, const pb::Shooters& shooters) {
  const std::string place = shooters.opening() == 0
                                ? "parapet of " + layout.name(SectionId{shooters.section()})
                                : full_name(layout, opening_of(layout, shooters.opening()));
  return fmt::format("{} at {}", layout.name(UnitId{shooters.unit()}), place);
}

Candidates shooters_of(const View& view, Side side) {
  const Layout& layout = view.layout();
  Candidates candidates;
  for (const pb::Shooters* seen : pieces_of(view, &pb::Piece::shooters)) {
    if (seen->side() != side) continue;
    const std::string unit = tag_of(layout, UnitId{seen->unit()});
    const std::string place = seen->opening() != 0
                                  ? opening_tag(opening_of(layout, seen->opening()))
                                  : tag_of(layout.section(SectionId{seen->section()}));
    candidates.push_back({Candidate::Kind::kModelsSeen, seen->id(),
                          fmt::format("{}@{}", unit, place), shooters_name(layout, *seen), unit});
  }
  return candidates;
}

}  // namespace

SectionId read_assaulted_section(OrderReader& in) {
  const View& view = in.view;
  // Only a colon or the end of the line tells a section's name from the list that may follow it.
  Words rest = in.words;
  if (accept_name(rest, sections_of(view.layout())) && (rest.done() || rest.peek() == ":")) {
    return in.section();
  }
  for (const pb::SkirmishTurn* turn : pieces_of(view, &pb::Piece::skirmish_turn)) {
    if (turn->section() != 0) return SectionId{turn->section()};
  }
  Candidates assaulted = sections_of(view.layout());
  std::erase_if(assaulted, [&view](const Candidate& section) {
    return assault_on(view, SectionId{section.id}) == nullptr;
  });
  if (assaulted.size() == 1) return SectionId{assaulted.front().id};
  return SectionId{expect_name(in.words, assaulted, "a section under assault").id};
}

pb::Aim read_aim(OrderReader& in) {
  const Layout& layout = in.view.layout();
  const Candidates plain = enemies_in_the_open(in.view) + sections_of(layout);
  const Candidates all =
      plain + shooters_of(in.view, enemy_of(in.view.side())) + barriers_of(layout);
  // "mil" is the Mill, though it also fits "gate of Mill"; more words can only mean the gate.
  Words rest = in.words;
  const bool is_plain = accept_name(rest, plain) && (rest.done() || rest.peek() == ",");
  const Candidate named = expect_name(in.words, is_plain ? plain : all, "something to aim at");
  pb::Aim aim;
  if (named.kind == Candidate::Kind::kPart) aim.set_part(named.id);
  if (named.kind == Candidate::Kind::kSection) aim.set_walls(named.id);
  if (named.kind == Candidate::Kind::kModelsSeen) aim.set_shooters(named.id);
  if (named.kind == Candidate::Kind::kLandmark) aim.set_barrier(named.id);
  return aim;
}

void write_aim(OrderWriter& out, const pb::Aim& aim) {
  if (aim.has_part()) {
    out.part(aim.part());
  } else if (aim.has_walls()) {
    out.section(aim.walls());
  } else if (aim.has_barrier()) {
    write_opening(out, aim.barrier(), SectionId::kNone);
  } else {
    out.tag(shooters_of(out.view, enemy_of(out.view.side())), aim.shooters());
  }
}

std::uint32_t read_opening(OrderReader& in, SectionId of) {
  return expect_name(in.words, openings_of(in.view.layout(), of), "an opening").id;
}

void write_opening(OrderWriter& out, std::uint32_t id, SectionId of) {
  out.name(openings_of(out.view.layout(), of), id);
}

Shares read_shares(OrderReader& in, const pb::Part& part, SectionId of) {
  Shares shares;
  std::uint32_t left = part.models();
  while (in.words.more() && in.words.peek() != "out") {
    pb::Share& share = *shares.Add();
    share.set_models(in.words.accept_number().value_or(left));
    left -= std::min(left, share.models());
    in.words.accept({"by", "at", "through"});
    share.set_opening(read_opening(in, of));
  }
  return shares;
}

void write_shares(OrderWriter& out, const Shares& shares, SectionId of) {
  for (const pb::Share& share : shares) {
    write_opening(out.item().number(share.models()).word("by"), share.opening(), of);
  }
}

std::optional<pb::Square> accept_square(Words& words) {
  const std::string word = words.peek();
  const std::size_t digits = word.find_first_not_of("abcdefghijklmnopqrstuvwxyz");
  if (digits != 1 && digits != 2) return std::nullopt;
  const std::optional<std::uint32_t> row = Words(word.substr(digits)).accept_number();
  if (!row || *row == 0) return std::nullopt;
  words.skip();
  pb::Square square;
  square.set_column((digits == 2 ? (word[0] - 'a' + 1) * 26 : 0) + word[digits - 1] - 'a');
  square.set_row(static_cast<int>(*row) - 1);
  return square;
}

pb::Square expect_square(Words& words) {
  if (std::optional<pb::Square> found = accept_square(words)) return *std::move(found);
  words.complain("a square, such as c2");
}

}  // namespace garrison::cli::skirmish
