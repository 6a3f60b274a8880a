#include "clients/cli/prompt/prompt_commands.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/lists.h"
#include "base/text.h"
#include "base/unicode.h"
#include "clients/cli/parsing/name_lookup.h"
#include "clients/cli/registry/terminal_entries.h"
#include "rules/table/geometry/geometry_text.h"

namespace garrison::cli {
namespace {

Text usage_of(const PromptCommand& command) {
  Text text;
  for (const Line& way : command.usage.empty() ? Text(1) : paragraphs(command.usage)) {
    text.push_back(Line("  ").add(command.name, Style::kTyped).join(" ", way));
  }
  if (!command.example.empty()) {
    text.push_back(Line("  as in ", Style::kFaint).add(command.example, Style::kTyped));
  }
  return text;
}

std::set<std::string> vocabulary_for(const PromptCommand& command, const View& view) {
  const Layout& layout = view.layout();
  std::set<std::string> words;
  for (const Candidate& candidate : units_of(layout, kPublic) + sections_of(layout) +
                                        commands_of(layout, kPublic) + generals_of(layout, kPublic))
    words.insert(candidate.name);
  for (const pb::Objective& objective : layout.scenario().objectives())
    words.insert(objective.name());
  for (const Landmark& landmark : terminal_entry_for(layout).landmarks_of(layout)) {
    words.insert(landmark.name);
  }
  for (const std::string& name : terminal_entry_for(layout).names_in(layout)) words.insert(name);
  for (int bearing = 0; bearing < 360; bearing += 45) words.emplace(compass_point(bearing));
  // In a usage, the words in lower case are to be typed as they stand.
  std::string word;
  for (const char letter : std::string(command.usage) + " ") {
    if (letter >= 'a' && letter <= 'z') {
      word += letter;
    } else if (!word.empty()) {
      words.insert(std::exchange(word, ""));
    }
  }
  return words;
}

std::string completion_form(std::string_view text) {
  return without_accents(case_folded(text));
}

// The longest start of the first choice with which they all begin.
std::string shared_start(const std::vector<std::string>& choices) {
  std::u32string start = decode_utf8(choices.front());
  for (const std::string& choice : choices) {
    const std::string form = completion_form(choice);
    while (!form.starts_with(completion_form(encode_utf8(start)))) start.pop_back();
  }
  return encode_utf8(start);
}

// Completes the end of the line, from `start`, to whichever of the words begin so.
Completion completed(const std::string& line, std::size_t start,
                     const std::set<std::string>& words) {
  const std::string typed = completion_form(line.substr(start));
  Completion completion{line};
  std::ranges::copy_if(words, std::back_inserter(completion.choices), [&](const std::string& word) {
    return completion_form(word).starts_with(typed);
  });
  if (completion.choices.empty()) return completion;

  const std::string shared = shared_start(completion.choices);
  if (completion.choices.size() == 1) {
    completion.line = line.substr(0, start) + shared + " ";
  } else if (completion_form(shared).size() > typed.size()) {
    completion.line = line.substr(0, start) + shared;
  }
  return completion;
}

}  // namespace

PromptCommands::PromptCommands(Console& console) : console_(console) {
  add({"", "help", "[WORD]", "List these, or explain one", [this](Words& words) {
         if (words.done()) {
           const Text whole = overview(false);
           const bool fits =
               !console_.is_interactive() || std::ssize(whole) + 4 <= console_.size().rows;
           console_.print(fits ? whole : overview(true));
           return;
         }
         const PromptCommand& command = named(words.peek());
         console_.print({Line().add(command.help, Style::kBold)});
         console_.print(usage_of(command));
       }});
}

const PromptCommand& PromptCommands::named(const std::string& word) const {
  const std::vector<const PromptCommand*> found = starting(word == "?" ? "help" : word);
  if (found.size() == 1) return *found.front();
  if (found.empty())
    throw ParseError(fmt::format("'{}' means nothing here; `help` lists what does.", word));
  std::vector<std::string> names;
  names.reserve(found.size());
  for (const PromptCommand* command : found) names.push_back(fmt::format("`{}`", command->name));
  throw ParseError(fmt::format("'{}' could be {}.", word, listed(names, "or")));
}

void PromptCommands::run_line(Words line) const {
  const PromptCommand* command = nullptr;
  try {
    command = &named(line.peek());
    line.skip();
    command->run(line);
  } catch (const ParseError& error) {
    console_.print({{error.what(), Style::kWarning}});
    if (command != nullptr && std::string_view(error.what()).starts_with("Expected")) {
      console_.print(usage_of(*command));
    }
  }
}

Completion PromptCommands::complete(const std::string& line, const View& view) const {
  const std::size_t first = std::min(line.find_first_not_of(' '), line.size());
  const std::size_t space = line.find(' ', first);
  const std::vector<const PromptCommand*> found = starting(Words(line).peek());
  if (space == std::string::npos || (found.size() == 1 && found.front()->name == "help")) {
    std::set<std::string> names;
    for (const PromptCommand& command : commands_) names.emplace(command.name);
    return completed(line, line.rfind(' ') + 1, names);
  }
  if (found.size() != 1) return {line};
  // A tab in free text has been pasted, and asks for no completion.
  if (found.front()->usage.ends_with("WORDS") || Words(line).holds("because")) return {line + " "};
  // A name may have several words, so the longest ending that begins one is tried first.
  const std::set<std::string> words = vocabulary_for(*found.front(), view);
  for (std::size_t gap = space; gap != std::string::npos; gap = line.find(' ', gap + 1)) {
    Completion completion = completed(line, gap + 1, words);
    if (!completion.choices.empty()) return completion;
  }
  return {line};
}

std::vector<const PromptCommand*> PromptCommands::starting(const std::string& word) const {
  std::vector<const PromptCommand*> found;
  for (const PromptCommand& command : commands_) {
    if (command.name == word) return {&command};
    if (command.name.starts_with(word)) found.push_back(&command);
  }
  if (std::ranges::count(found, false, &PromptCommand::gives_way) == 1) {
    std::erase_if(found, [](const PromptCommand* command) { return command->gives_way; });
  }
  return found;
}

Text PromptCommands::overview(bool in_brief) const {
  std::vector<Row> rows;
  std::vector<std::string_view> groups;
  for (const PromptCommand& command : commands_) {
    if (!command.group.empty() && !contains(groups, command.group)) groups.push_back(command.group);
  }
  // The commands of any seat are added first, and those that matter most to this one last.
  std::ranges::reverse(groups);
  for (const std::string_view group : groups) {
    Line heading = Line().add(group, Style::kBold);
    Line names;
    for (const PromptCommand& command : commands_) {
      if (command.group != group) continue;
      const Line name = Line().add(command.name, Style::kTyped);
      names.join("  ", name);
      if (!in_brief) rows.push_back({std::exchange(heading, {}), name, Line().add(command.help)});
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
