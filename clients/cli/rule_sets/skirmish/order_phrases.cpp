#include "clients/cli/rule_sets/skirmish/order_phrases.h"

#include <fmt/core.h>

#include <algorithm>

#include "clients/cli/display/labels.h"
#include "clients/cli/match/view_queries.h"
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
  for (const pb::Shooters& seen : view.all<pb::Shooters>()) {
    if (seen.side() != side) continue;
    const std::string unit = tag_of(layout, UnitId{seen.unit()});
    const std::string place = seen.opening() != 0
                                  ? opening_tag(opening_of(layout, seen.opening()))
                                  : tag_of(layout.section(SectionId{seen.section()}));
    candidates.push_back({Candidate::Kind::kModelsSeen, seen.id(),
                          fmt::format("{}@{}", unit, place), shooters_name(layout, seen), unit});
  }
  return candidates;
}

bool ends_share(const std::string& word) {
  return word.empty() || word == "," || word == ";" || word == "and" || word == "with";
}

// Reads "ladder" or "parapet": the nearest way up that no share has yet, and where a ladder stands
// if there is any such.
std::optional<std::uint32_t> accept_way_up(OrderReader& in, const pb::Part& part, SectionId of,
                                           const Shares& taken) {
  Words rest = in.words;
  rest.accept({"the", "a"});
  const bool by_ladder = rest.peek() == "ladder";
  if (!rest.accept({"ladder", "parapet"}) || !ends_share(rest.peek())) return std::nullopt;
  const Layout& layout = in.view.layout();
  std::vector<const pb::Opening*> ways;
  for (const Candidate& each : openings_of(layout, of)) {
    const pb::Opening& opening = opening_of(layout, each.id);
    if (is_way_up(opening) && std::ranges::count(taken, each.id, &pb::Share::opening) == 0)
      ways.push_back(&opening);
  }
  if (ways.empty()) return std::nullopt;
  in.words = rest;
  return std::ranges::min(ways, {},
                          [&](const pb::Opening* way) {
                            return std::pair(by_ladder && !has_ladder(in.view, *way),
                                             distance(ground_under(layout, part).centre,
                                                      from_message(way->at())));
                          })
      ->id();
}

// A way up to another section is given by its tag, or by its full name.
std::uint32_t read_way(OrderReader& in, SectionId of) {
  const Layout& layout = in.view.layout();
  const Candidates own = openings_of(layout, of);
  bool is_full_name = false;
  for (std::size_t ahead = 0; !ends_share(in.words.peek(ahead)); ++ahead)
    is_full_name |= in.words.peek(ahead) == "of";
  Candidates others = of != SectionId::kNone ? openings_of(layout) : Candidates{};
  std::erase_if(others, [&](const Candidate& other) {
    const bool is_tagged = other.tag == in.words.peek();
    return !is_way_up(opening_of(layout, other.id)) ||
           (is_tagged ? std::ranges::count(own, other.id, &Candidate::id) > 0 : !is_full_name);
  });
  return expect_name(in.words, own + others, "an opening").id;
}

}  // namespace

SectionId read_assaulted_section(OrderReader& in) {
  const View& view = in.view;
  // Only a colon or the end of the line tells a section's name from the list that may follow it.
  Words rest = in.words;
  if (accept_name(rest, sections_of(view.layout())) && (rest.done() || rest.peek() == ":")) {
    return in.section();
  }
  const SectionId in_hand{view.get_or_blank<pb::SkirmishTurn>().section()};
  if (in_hand != SectionId::kNone) return in_hand;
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
  const bool is_plain =
      accept_name(rest, plain) && (rest.done() || rest.accept({",", "with", "from"}));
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
  const Candidates own = openings_of(out.view.layout(), of);
  out.name(std::ranges::count(own, id, &Candidate::id) > 0 ? own : openings_of(out.view.layout()),
           id);
}

bool accept_leaders(OrderReader& in, const pb::Part& part) {
  if (!in.words.accept({"with"})) return false;
  if (!in.words.accept({"leader", "leaders"})) {
    Candidates leaders = parts_of(in.view, in.view.side());
    std::erase_if(leaders, [&](const Candidate& each) {
      return in.view.part(PartId{each.id}).host() != part.id();
    });
    expect_name(in.words, leaders, "`leader`, or one who is with them");
  }
  in.words.accept({"first"});
  return true;
}

void write_leaders(OrderWriter& out, const pb::Share& share) {
  if (share.with_leaders()) out.word("with leader");
}

Shares read_shares(OrderReader& in, const pb::Part& part, SectionId of) {
  Shares shares;
  std::uint32_t left = part.models();
  while (in.words.more() && in.words.peek() != "out") {
    pb::Share& share = *shares.Add();
    share.set_models(in.words.accept_number().value_or(left));
    left -= std::min(left, share.models());
    in.words.accept({"by", "at", "through"});
    const std::optional<std::uint32_t> way_up = accept_way_up(in, part, of, shares);
    share.set_opening(way_up ? *way_up : read_way(in, of));
    share.set_with_leaders(accept_leaders(in, part));
  }
  return shares;
}

void write_shares(OrderWriter& out, const Shares& shares, SectionId of) {
  for (const pb::Share& share : shares) {
    write_opening(out.item().number(share.models()).word("by"), share.opening(), of);
    write_leaders(out, share);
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
