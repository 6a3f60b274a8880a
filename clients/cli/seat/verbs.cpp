#include "clients/cli/seat/verbs.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "clients/cli/display/printable.h"
#include "clients/cli/orders/things.h"
#include "rules/table/text.h"

namespace garrison::cli {
namespace {

Text usage_of(const Verb& verb) {
  Text text;
  for (const Line& way : verb.usage.empty() ? Text(1) : paragraphs(verb.usage)) {
    text.push_back(Line("  ").add(verb.name, Ink::kTyped).join(" ", way));
  }
  if (!verb.example.empty()) {
    text.push_back(Line("  as in ", Ink::kFaint).add(verb.example, Ink::kTyped));
  }
  return text;
}

std::u32string lowered(std::string_view text) {
  std::u32string letters = decode_utf8(text);
  for (char32_t& letter : letters) letter = std::towlower(letter);
  return letters;
}

std::set<std::string> vocabulary_for(const Verb& verb, const View& view) {
  const Table& table = view.table();
  std::set<std::string> words;
  for (const Thing& thing : units_of(table, kPublic) + sections_of(table)) words.insert(thing.name);
  for (const pb::Opening& opening : table.scenario().openings()) words.insert(opening.name());
  for (int bearing = 0; bearing < 360; bearing += 45) words.emplace(compass_point(bearing));
  // In a usage, the words in lower case are to be typed as they stand.
  std::string word;
  for (const char letter : std::string(verb.usage) + " ") {
    if (letter >= 'a' && letter <= 'z') {
      word += letter;
    } else if (!word.empty()) {
      words.insert(std::exchange(word, ""));
    }
  }
  return words;
}

// Completes the end of the line, from `start`, to whichever of the words begin so.
Completion completed(const std::string& line, std::size_t start,
                     const std::set<std::string>& words) {
  const std::u32string typed = lowered(line.substr(start));
  Completion completion{line};
  std::ranges::copy_if(words, std::back_inserter(completion.choices),
                       [&](const std::string& word) { return lowered(word).starts_with(typed); });
  if (completion.choices.empty()) return completion;

  std::u32string shared = lowered(completion.choices.front());
  for (const std::string& choice : completion.choices) {
    shared.erase(std::ranges::mismatch(shared, lowered(choice)).in1, shared.end());
  }
  if (completion.choices.size() == 1) {
    completion.line = line.substr(0, start) + completion.choices.front() + " ";
  } else if (shared.size() > typed.size()) {
    completion.line = line.substr(0, start) +
                      encode_utf8(decode_utf8(completion.choices.front()).substr(0, shared.size()));
  }
  return completion;
}

}  // namespace

Verbs::Verbs(Console& console) : console_(console) {
  add({"", "help", "[WORD]", "List these, or explain one", [this](Words& words) {
         if (words.done()) {
           const Text whole = overview(false);
           const bool fits =
               !console_.is_interactive() || std::ssize(whole) + 4 <= console_.size().rows;
           console_.print(fits ? whole : overview(true));
           return;
         }
         const Verb& verb = named(words.peek());
         console_.print({Line().add(verb.help, Ink::kBold)});
         console_.print(usage_of(verb));
       }});
}

const Verb& Verbs::named(const std::string& word) const {
  const std::vector<const Verb*> found = starting(word == "?" ? "help" : word);
  if (found.size() == 1) return *found.front();
  if (found.empty())
    throw Unclear(fmt::format("'{}' means nothing here; `help` lists what does.", word));
  std::vector<std::string> names;
  names.reserve(found.size());
  for (const Verb* verb : found) names.push_back(fmt::format("`{}`", verb->name));
  throw Unclear(fmt::format("'{}' could be {}.", word, listed(names, "or")));
}

void Verbs::obey(Words line) const {
  const Verb* verb = nullptr;
  try {
    verb = &named(line.peek());
    line.skip();
    verb->run(line);
  } catch (const Unclear& error) {
    console_.print({{error.what(), Ink::kWarning}});
    if (verb != nullptr && std::string_view(error.what()).starts_with("Expected")) {
      console_.print(usage_of(*verb));
    }
  }
}

Completion Verbs::complete(const std::string& line, const View& view) const {
  const std::size_t first = std::min(line.find_first_not_of(' '), line.size());
  const std::size_t space = line.find(' ', first);
  const std::vector<const Verb*> found = starting(Words(line).peek());
  if (space == std::string::npos || (found.size() == 1 && found.front()->name == "help")) {
    std::set<std::string> names;
    for (const Verb& verb : verbs_) names.emplace(verb.name);
    return completed(line, line.rfind(' ') + 1, names);
  }
  if (found.size() != 1) return {line};
  // A name may have several words, so the longest ending that begins one is tried first.
  const std::set<std::string> words = vocabulary_for(*found.front(), view);
  for (std::size_t gap = space; gap != std::string::npos; gap = line.find(' ', gap + 1)) {
    Completion completion = completed(line, gap + 1, words);
    if (!completion.choices.empty()) return completion;
  }
  return {line};
}

std::vector<const Verb*> Verbs::starting(const std::string& word) const {
  std::vector<const Verb*> found;
  for (const Verb& verb : verbs_) {
    if (verb.name == word) return {&verb};
    if (verb.name.starts_with(word)) found.push_back(&verb);
  }
  return found;
}

Text Verbs::overview(bool in_brief) const {
  std::vector<Row> rows;
  std::vector<std::string_view> groups;
  for (const Verb& verb : verbs_) {
    if (!verb.group.empty() && std::ranges::count(groups, verb.group) == 0)
      groups.push_back(verb.group);
  }
  // The verbs of any seat are added first, and those that matter most to this one last.
  std::ranges::reverse(groups);
  for (const std::string_view group : groups) {
    Line heading = Line().add(group, Ink::kBold);
    Line names;
    for (const Verb& verb : verbs_) {
      if (verb.group != group) continue;
      const Line name = Line().add(verb.name, Ink::kTyped);
      names.join("  ", name);
      if (!in_brief) rows.push_back({std::exchange(heading, {}), name, Line().add(verb.help)});
    }
    if (in_brief) rows.push_back({heading, names});
  }
  Text text = in_columns(rows, console_.size().columns);
  text.emplace_back(
      "`help WORD` shows how to type one. Words and names may be cut short, and Tab "
      "completes them.");
  append(text, notes_);
  return wrapped(text, console_.size().columns);
}

}  // namespace garrison::cli
