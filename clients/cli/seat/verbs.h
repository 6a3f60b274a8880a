#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "clients/cli/orders/words.h"
#include "clients/cli/seat/console.h"
#include "rules/table/view.h"

namespace garrison::cli {

// Something that can be typed at a prompt.
struct Verb {
  // Its heading in the help.
  std::string_view group;
  std::string_view name;
  // What follows the name; a line for each way of putting it.
  std::string_view usage;
  std::string_view help;
  std::function<void(Words&)> run;
  std::string_view example;
};

class Verbs {
 public:
  // Starts with `help`.
  explicit Verbs(Console& console);
  Verbs(const Verbs&) = delete;
  Verbs& operator=(const Verbs&) = delete;
  ~Verbs() = default;

  void add(Verb verb) { verbs_.push_back(std::move(verb)); }
  // Ends the help.
  void add_note(const std::string& note) { notes_.emplace_back(note); }

  [[nodiscard]] bool has(const std::string& word) const { return !starting(word).empty(); }
  // By its name or the start of it. Throws `Unclear`.
  [[nodiscard]] const Verb& named(const std::string& word) const;
  // Runs the verb that the line begins with, and says so if the line is unclear.
  void obey(Words line) const;
  // Completes a verb, a word of its usage, or the name of anything in the view.
  [[nodiscard]] Completion complete(const std::string& line, const View& view) const;

 private:
  [[nodiscard]] std::vector<const Verb*> starting(const std::string& word) const;
  // In brief, only their names.
  [[nodiscard]] Text overview(bool in_brief) const;

  Console& console_;
  std::vector<Verb> verbs_;
  Text notes_;
};

}  // namespace garrison::cli
