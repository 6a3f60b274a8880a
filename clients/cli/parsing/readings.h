#pragma once

#include <cstddef>
#include <vector>

namespace garrison::cli {

// The ways in which a line can be read, taken in turn. "Inn, upper" may be one name or two, and
// only the rest of the line shows which.
class Readings {
 public:
  // Which of so many ways to take at this point of the present reading. The first takes way 0.
  std::size_t choose(std::size_t ways);
  // Moves on to the next reading; false if there is none.
  bool next();

 private:
  struct Choice {
    std::size_t way = 0;
    std::size_t ways = 0;
  };

  std::vector<Choice> choices_;
  std::size_t made_ = 0;
  int tried_ = 0;
};

}  // namespace garrison::cli
