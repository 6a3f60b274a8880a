#include "clients/cli/orders/things.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "clients/cli/display/labels.h"
#include "rules/table/text.h"

namespace garrison::cli {
namespace {

using Phrase = std::vector<std::string>;

constexpr std::size_t kMostListed = 8;

// From worst to best.
enum class Fit : std::uint8_t { kNone, kShortened, kWholeWords, kWholeName };

Phrase phrase_of(std::string_view text) {
  Phrase phrase(1);
  for (const char letter : folded(text)) {
    const auto byte = static_cast<unsigned char>(letter);
    if (letter == '\'') continue;
    if (std::isspace(byte) != 0 || std::ispunct(byte) != 0) {
      phrase.emplace_back();
    } else {
      phrase.back() += letter;
    }
  }
  std::erase(phrase, "");
  std::erase(phrase, "the");
  return phrase;
}

// The words that join names together in an order.
bool is_joining_word(const std::string& word) {
  constexpr std::array<std::string_view, 16> kJoining{
      "and",   "at", "by", "facing", "files", "from",   "in",      "into",
      "loose", "of", "on", "out",    "to",    "toward", "towards", "via"};
  return std::ranges::find(kJoining, word) != kJoining.end();
}

bool is_short_for(const std::string& typed, const std::string& word) {
  if (!word.starts_with(typed) || is_joining_word(typed) || compass_bearing(typed)) return false;
  // "1" is short for "1st", but not for "10th".
  const auto is_digit = [](char letter) { return letter >= '0' && letter <= '9'; };
  return !is_digit(typed.back()) || !is_digit(word[typed.size()]);
}

Fit fit_of(const Phrase& typed, Phrase name) {
  if (typed == name) return Fit::kWholeName;
  Fit fit = Fit::kWholeWords;
  for (const std::string& word : typed) {
    auto used = std::ranges::find(name, word);
    if (used == name.end()) {
      used =
          std::ranges::find_if(name, [&](const auto& whole) { return is_short_for(word, whole); });
      fit = Fit::kShortened;
    }
    if (used == name.end()) return Fit::kNone;
    name.erase(used);
  }
  return fit;
}

Things best_fits(const Phrase& typed, const Things& things) {
  Things best;
  Fit best_fit = Fit::kShortened;
  for (const Thing& thing : things) {
    const Fit fit = fit_of(typed, phrase_of(thing.name));
    if (fit > best_fit) best.clear();
    if (fit >= best_fit) best.push_back(thing);
    best_fit = std::max(fit, best_fit);
  }
  return best;
}

std::string choice_among(const Things& things) {
  std::vector<std::string> names;
  for (const Thing& thing : things) names.push_back(thing.tag + " " + thing.name);
  if (names.size() > kMostListed) {
    names.resize(kMostListed);
    names.back() = "another";
  }
  return listed(names, "or");
}

Thing only_one(const Things& things) {
  if (things.size() == 1) return things.front();
  const auto preferred = std::ranges::find_if(things, &Thing::preferred);
  const auto is_same_unit = [&](const Thing& thing) {
    return thing.shared_tag == preferred->shared_tag;
  };
  if (preferred != things.end() && std::ranges::all_of(things, is_same_unit)) return *preferred;
  throw Unclear(fmt::format("That could be {}.", choice_among(things)));
}

Things tagged(const std::string& tag, const Things& things) {
  Things found;
  std::ranges::copy_if(things, std::back_inserter(found), [&](const Thing& thing) {
    return !tag.empty() && (thing.tag == tag || thing.shared_tag == tag);
  });
  return found;
}

}  // namespace

Things operator+(Things some, const Things& more) {
  some.insert(some.end(), more.begin(), more.end());
  return some;
}

Things parts_of(const View& view, Side side, PartId preferred) {
  Things things;
  for (const pb::Part& part : view.parts()) {
    if (side != kPublic && part.side() != side) continue;
    const UnitId unit{part.unit()};
    things.push_back({Thing::Kind::kPart, part.id(), tag_of(view, part), view.table().name(unit),
                      tag_of(view.table(), unit), part.id() == raw(preferred)});
  }
  return things;
}

Things units_of(const Table& table, Side side) {
  Things things;
  for (const pb::Unit& unit : table.scenario().units()) {
    if (side != kPublic && unit.side() != side) continue;
    things.push_back({Thing::Kind::kUnit, unit.id(), tag_of(table, id_of(unit)), unit.name()});
  }
  return things;
}

Things sections_of(const Table& table) {
  Things things;
  for (const pb::Section& section : table.scenario().sections()) {
    things.push_back({Thing::Kind::kSection, section.id(), tag_of(section), section.name()});
  }
  return things;
}

Things openings_of(const Table& table, SectionId section) {
  const bool all = section == SectionId::kNone;
  Things things;
  for (const pb::Opening& opening : table.scenario().openings()) {
    if (!all && opening.section() != raw(section) && opening.leads_to() != raw(section)) continue;
    things.push_back({Thing::Kind::kOpening, opening.id(), tag_of(opening),
                      all ? full_name(table, opening) : opening.name()});
  }
  return things;
}

Things barriers_of(const Table& table) {
  Things barriers = openings_of(table);
  std::erase_if(barriers,
                [&](const Thing& thing) { return !opening_of(table, thing.id).has_barred(); });
  return barriers;
}

Things shooters_of(const View& view, Side side) {
  const Table& table = view.table();
  Things things;
  for (const pb::Shooters* seen : pieces_of(view, &pb::Piece::shooters)) {
    if (seen->side() != side) continue;
    const std::string unit = tag_of(table, UnitId{seen->unit()});
    const std::string place = seen->opening() != 0
                                  ? tag_of(opening_of(table, seen->opening()))
                                  : tag_of(table.section(SectionId{seen->section()}));
    things.push_back({Thing::Kind::kShooters, seen->id(), fmt::format("{}@{}", unit, place),
                      full_name(table, *seen), unit});
  }
  return things;
}

std::optional<Thing> accept_thing(Words& words, const Things& things) {
  words.accept({"the"});
  if (const Things found = tagged(words.peek(), things); !found.empty()) {
    words.skip();
    return only_one(found);
  }
  Phrase typed;
  Things found;
  for (Words ahead = words; !ahead.done() && !ahead.peek().starts_with('#');) {
    const std::string word = ahead.peek();
    const Phrase more = phrase_of(word);
    if (more.empty() && word != "the") break;
    std::ranges::copy(more, std::back_inserter(typed));
    Things fits = best_fits(typed, things);
    if (fits.empty()) break;
    ahead.skip();
    // In "inn on south" the name is Inn, though there be an Inn on the Hill.
    if ((more.empty() || is_joining_word(word)) && phrase_of(fits.front().name) != typed) continue;
    found = std::move(fits);
    words = ahead;
  }
  if (found.empty()) return std::nullopt;
  return only_one(found);
}

Thing expect_thing(Words& words, const Things& things, std::string_view what) {
  if (std::optional<Thing> thing = accept_thing(words, things)) return *std::move(thing);
  words.complain(things.empty() ? std::string(what)
                                : fmt::format("{} ({})", what, choice_among(things)));
}

Rect expect_place(Words& words, const View& view) {
  if (const std::optional<Point> point = words.accept_point()) return {.centre = *point};
  const Table& table = view.table();
  if (const auto thing = accept_thing(words, parts_of(view, kPublic) + sections_of(table))) {
    return thing->kind == Thing::Kind::kSection ? table.rect(SectionId{thing->id})
                                                : ground_under(table, view.part(PartId{thing->id}));
  }
  // Openings come second, or "mil" could as well be any door of the Mill.
  const std::optional<Thing> opening = accept_thing(words, openings_of(table));
  if (!opening) words.complain("troops, a section or a position such as 12,6");
  return {.centre = from_message(opening_of(table, opening->id).at())};
}

}  // namespace garrison::cli
