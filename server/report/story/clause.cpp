#include "server/report/story/clause.h"

#include <algorithm>
#include <map>
#include <numeric>

#include "server/report/story/names.h"

namespace garrison::server {
namespace {

constexpr std::size_t kMostSentences = 8;
constexpr std::size_t kMostPredicates = 3;

struct Sentence {
  std::vector<UnitId> units;
  Text subject;
  std::vector<Text> predicates;
  Interest interest = Interest::kSlight;

  // A comma before "and" keeps "killing 2" apart from what follows.
  [[nodiscard]] Text predicate() const {
    if (predicates.size() < 2) return list_of(predicates);
    const std::string before = predicates[predicates.size() - 2].plain();
    std::vector<Text> parts = predicates;
    if (before.find(", ") != std::string::npos || before.find(" and ") != std::string::npos)
      parts[parts.size() - 2] += ",";
    return list_of(parts);
  }
};

// "X broke" and "X fled" become "X broke and fled".
std::vector<Sentence> joined_by_subject(const std::vector<Clause>& clauses) {
  std::vector<Sentence> sentences;
  for (const Clause& clause : clauses) {
    Sentence* last = sentences.empty() ? nullptr : &sentences.back();
    const bool goes_on = last != nullptr && last->units == clause.units &&
                         last->subject.plain() == clause.subject.plain() &&
                         !(clause.units.empty() && clause.subject.empty()) &&
                         last->predicates.size() < kMostPredicates;
    if (!goes_on) {
      sentences.push_back({clause.units, clause.subject, {clause.predicate}, clause.interest});
    } else if (std::ranges::count(last->predicates, clause.predicate.plain(), &Text::plain) == 0) {
      last->predicates.push_back(clause.predicate);
      last->interest = std::max(last->interest, clause.interest);
    }
  }
  return sentences;
}

// "X rallied" and "Y rallied" become "X and Y rallied". "Was" does not suit two subjects.
std::vector<Sentence> joined_by_predicate(std::vector<Sentence> sentences) {
  std::vector<Sentence> joined;
  std::map<std::string, std::size_t> place_of_words;
  for (Sentence& sentence : sentences) {
    const std::string said = sentence.predicate().plain();
    const bool may_join =
        !sentence.units.empty() && (' ' + said).find(" was ") == std::string::npos;
    const auto earlier = may_join ? place_of_words.find(said) : place_of_words.end();
    // A rout that joined one further back would be told before its cause.
    if (earlier != place_of_words.end() &&
        (sentence.interest < Interest::kNotable || earlier->second == joined.size() - 1)) {
      for (const UnitId unit : sentence.units) add_once(joined[earlier->second].units, unit);
      continue;
    }
    if (may_join) place_of_words[said] = joined.size();
    joined.push_back(std::move(sentence));
  }
  return joined;
}

}  // namespace

Text paragraph_of(const TurnHistory& history, const std::vector<Clause>& clauses) {
  const std::vector<Sentence> sentences = joined_by_predicate(joined_by_subject(clauses));
  std::vector<std::size_t> kept(sentences.size());
  std::iota(kept.begin(), kept.end(), 0);
  std::ranges::stable_sort(kept, std::greater{},
                           [&sentences](std::size_t index) { return sentences[index].interest; });
  kept.resize(std::min(kept.size(), kMostSentences));
  std::ranges::sort(kept);

  Text paragraph;
  for (const std::size_t index : kept) {
    const Sentence& sentence = sentences[index];
    const Text subject = sentence.subject + units_text(history, sentence.units);
    add_sentence(paragraph, subject + (subject.empty() ? "" : " ") + sentence.predicate());
  }
  return paragraph;
}

}  // namespace garrison::server
