#include "clients/cli/parsing/name_lookup.h"

#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/lists.h"
#include "base/names.h"
#include "base/text.h"
#include "clients/cli/display/labels.h"
#include "clients/cli/match/view_queries.h"
#include "rules/table/state/with_id.h"

namespace garrison::cli {
namespace {

using Phrase = std::vector<std::string>;

constexpr std::size_t kMostListed = 8;

// How well typed words match a name, from worst to best.
enum class Fit : std::uint8_t { kNone, kShortened, kWholeWords, kWholeName };

// What some of the coming words could mean.
struct Meaning {
  std::size_t words = 0;
  Candidates candidates;
};

Phrase phrase_of(std::string_view text, Tolerance tolerance) {
  std::string plain = comparable(text, tolerance);
  std::erase(plain, '\'');
  Phrase phrase;
  boost::split(phrase, plain, boost::is_space() || boost::is_punct());
  std::erase(phrase, "");
  std::erase(phrase, "the");
  return phrase;
}

// The words that join names together in an order.
bool is_joining_word(const std::string& word) {
  constexpr std::array<std::string_view, 16> kJoining{
      "and",   "at", "by", "facing", "files", "from",   "in",      "into",
      "loose", "of", "on", "out",    "to",    "toward", "towards", "via"};
  return contains(kJoining, word);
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

Candidates best_fits(const Phrase& typed, const Candidates& candidates, Tolerance tolerance) {
  Candidates best;
  Fit best_fit = Fit::kShortened;
  for (const Candidate& candidate : candidates) {
    const Fit fit = fit_of(typed, phrase_of(candidate.name, tolerance));
    if (fit > best_fit) best.clear();
    if (fit >= best_fit) best.push_back(candidate);
    best_fit = std::max(fit, best_fit);
  }
  return best;
}

std::string choice_among(const Candidates& candidates) {
  std::vector<std::string> names;
  for (const Candidate& candidate : candidates)
    names.push_back(candidate.tag + " " + candidate.name);
  if (names.size() > kMostListed) {
    names.resize(kMostListed);
    names.back() = "another";
  }
  return listed(names, "or");
}

Candidate only_one(const Candidates& candidates) {
  if (candidates.size() == 1) return candidates.front();
  const auto preferred = std::ranges::find_if(candidates, &Candidate::preferred);
  const auto is_same_unit = [&](const Candidate& candidate) {
    return candidate.shared_tag == preferred->shared_tag;
  };
  if (preferred != candidates.end() && std::ranges::all_of(candidates, is_same_unit))
    return *preferred;
  throw ParseError(fmt::format("That could be {}.", choice_among(candidates)));
}

Candidates tagged(const std::string& tag, const Candidates& candidates) {
  Candidates found;
  std::ranges::copy_if(candidates, std::back_inserter(found), [&](const Candidate& candidate) {
    return !tag.empty() && (candidate.tag == tag || candidate.shared_tag == tag);
  });
  return found;
}

// A name with its punctuation, but without the quotes and brackets that may be typed round it.
std::string whole_form(std::string_view text, Tolerance tolerance) {
  std::string form;
  for (const char letter : comparable(text, tolerance)) {
    if (letter == ',' || letter == ';' || letter == ':') {
      form += {' ', letter, ' '};
    } else {
      form += letter == '"' || letter == '(' || letter == ')' ? ' ' : letter;
    }
  }
  return boost::trim_copy_if(folded(form), boost::is_any_of("' "));
}

// Adds each run of words that is a name in full, whatever marks or words of an order it holds.
void add_whole_names(const Words& words, std::size_t from, const Candidates& candidates,
                     Tolerance tolerance, std::vector<Meaning>& meanings) {
  std::vector<std::pair<std::string, const Candidate*>> names;
  for (const Candidate& candidate : candidates) {
    names.emplace_back(whole_form(candidate.name, tolerance), &candidate);
  }
  Words ahead = words;
  ahead.skip(from);
  for (std::size_t count = 1; count <= ahead.left() && !names.empty(); ++count) {
    const std::string typed = whole_form(ahead.typed(count), tolerance);
    std::erase_if(names, [&typed](const auto& name) { return !name.first.starts_with(typed); });
    Meaning meaning{from + count};
    for (const auto& [form, candidate] : names) {
      if (form == typed && !typed.empty()) meaning.candidates.push_back(*candidate);
    }
    meanings.push_back(std::move(meaning));
  }
}

// The most words that fit a name when some of its words are cut short or left out.
Meaning shortened_name(const Words& words, std::size_t from, const Candidates& candidates,
                       Tolerance tolerance) {
  Phrase typed;
  Meaning meaning;
  Words ahead = words;
  for (ahead.skip(from); !ahead.done() && !ahead.peek().starts_with('#');) {
    const std::string word = ahead.peek();
    const Phrase more = phrase_of(ahead.typed(1), tolerance);
    if (more.empty() && word != "the") break;
    std::ranges::copy(more, std::back_inserter(typed));
    Candidates fits = best_fits(typed, candidates, tolerance);
    if (fits.empty()) break;
    ahead.skip();
    // In "inn on south" the name is Inn, though there be an Inn on the Hill.
    const bool joins = more.empty() || is_joining_word(word);
    if (joins && phrase_of(fits.front().name, tolerance) != typed) continue;
    meaning = {words.left() - ahead.left(), std::move(fits)};
  }
  return meaning;
}

// What the coming words could mean, the likeliest first: a tag, and then names from the longest to
// the shortest. For each length a whole name beats a shortened one, and a closer spelling a looser.
std::vector<Meaning> meanings_of(const Words& words, const Candidates& candidates) {
  const std::size_t article = words.peek() == "the" ? 1 : 0;
  Meaning tag{article + 1, tagged(words.peek(article), candidates)};
  std::vector<Meaning> meanings;
  for (const Tolerance tolerance : kTolerances) {
    for (std::size_t from = 0; from <= article; ++from) {
      add_whole_names(words, from, candidates, tolerance, meanings);
    }
  }
  if (tag.candidates.empty()) {
    for (const Tolerance tolerance : kTolerances) {
      meanings.push_back(shortened_name(words, article, candidates, tolerance));
    }
  }
  std::erase_if(meanings, [](const Meaning& meaning) { return meaning.candidates.empty(); });
  std::ranges::stable_sort(meanings, std::greater(), &Meaning::words);
  const auto repeats = std::ranges::unique(meanings, {}, &Meaning::words);
  meanings.erase(repeats.begin(), repeats.end());
  if (!tag.candidates.empty()) meanings.insert(meanings.begin(), std::move(tag));
  return meanings;
}

}  // namespace

Candidates operator+(Candidates some, const Candidates& more) {
  some.insert(some.end(), more.begin(), more.end());
  return some;
}

Candidates parts_of(const View& view, Side side, PartId preferred) {
  Candidates candidates;
  for (const pb::Part& part : view.parts()) {
    if (side != kPublic && part.side() != side) continue;
    const UnitId unit{part.unit()};
    candidates.push_back({Candidate::Kind::kPart, part.id(), tag_of(view, part),
                          view.layout().name(unit), tag_of(view.layout(), unit),
                          part.id() == raw(preferred)});
  }
  return candidates;
}

Candidates units_of(const Layout& layout, Side side) {
  Candidates candidates;
  for (const pb::Unit& unit : layout.scenario().units()) {
    if (side != kPublic && unit.side() != side) continue;
    candidates.push_back(
        {Candidate::Kind::kUnit, unit.id(), tag_of(layout, id_of(unit)), unit.name()});
  }
  return candidates;
}

Candidates sections_of(const Layout& layout) {
  Candidates candidates;
  for (const pb::Section& section : layout.scenario().sections()) {
    candidates.push_back(
        {Candidate::Kind::kSection, section.id(), tag_of(section), section.name()});
  }
  return candidates;
}

Candidates commands_of(const Layout& layout, Side side) {
  Candidates candidates;
  for (const pb::Command& command : layout.scenario().commands()) {
    if (side == kPublic || command.side() == side)
      candidates.push_back(
          {Candidate::Kind::kCommand, command.id(), tag_of(command), command.name()});
  }
  return candidates;
}

Candidates generals_of(const Layout& layout, Side side) {
  Candidates candidates = commands_of(layout, side);
  for (Candidate& each : candidates)
    each.name = layout.command(CommandId{each.id}).general().name();
  std::erase_if(candidates, [](const Candidate& each) { return each.name.empty(); });
  return candidates;
}

std::optional<Candidate> accept_name(Words& words, const Candidates& candidates) {
  const std::vector<Meaning> meanings = meanings_of(words, candidates);
  if (meanings.empty()) {
    words.accept({"the"});
    return std::nullopt;
  }
  const Meaning& meaning = meanings[words.choose(meanings.size())];
  words.skip(meaning.words);
  return only_one(meaning.candidates);
}

Candidate expect_name(Words& words, const Candidates& candidates, std::string_view what) {
  if (std::optional<Candidate> candidate = accept_name(words, candidates))
    return *std::move(candidate);
  words.complain(candidates.empty() ? std::string(what)
                                    : fmt::format("{} ({})", what, choice_among(candidates)));
}

Rect expect_place(Words& words, const View& view, const std::vector<Landmark>& landmarks) {
  if (const std::optional<Point> point = words.accept_point()) return {.centre = *point};
  const Layout& layout = view.layout();
  if (const auto candidate = accept_name(words, parts_of(view, kPublic) + sections_of(layout))) {
    return candidate->kind == Candidate::Kind::kSection
               ? layout.rect(SectionId{candidate->id})
               : ground_under(layout, view.part(PartId{candidate->id}));
  }
  Candidates objectives;
  for (const pb::Objective& objective : layout.scenario().objectives())
    objectives.push_back(
        {Candidate::Kind::kLandmark, objective.id(), tag_of(objective), objective.name()});
  if (const auto objective = accept_name(words, objectives)) {
    return from_message(with_id(layout.scenario().objectives(), objective->id).shape());
  }
  // Landmarks come second, or "mil" could as well be any door of the Mill.
  Candidates named;
  for (const Landmark& landmark : landmarks) {
    const auto index = static_cast<std::uint32_t>(named.size());
    named.push_back({Candidate::Kind::kLandmark, index, landmark.tag, landmark.full_name});
  }
  const std::optional<Candidate> found = accept_name(words, named);
  if (!found) words.complain("troops, a section or a position such as 12,6");
  return {.centre = landmarks[found->id].at};
}

}  // namespace garrison::cli
