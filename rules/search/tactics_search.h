#pragma once

#include <vector>

#include "rules/search/bandit.h"
#include "rules/search/directives.h"
#include "rules/search/trials.h"

namespace garrison {

// Finds the tactics for a whole go: the bot's leanings, and a directive for each part. What it
// learns in one go it mostly believes in the next.
class TacticsSearch {
 public:
  // The leanings of `usual` are those that it starts from.
  explicit TacticsSearch(Course usual);

  void search(const View& view, const DirectivesToTry& directives, Trials& trials, Random& random);
  [[nodiscard]] const Course& best() const { return best_; }

 private:
  Course usual_;
  Course best_;
  // For each leaning, of each of its levels.
  std::vector<std::vector<Bandit::Belief>> leanings_;
};

}  // namespace garrison
