#pragma once

#include <stdexcept>

// A command that cannot do its job throws. The message goes to standard error, and the exit status
// is 2 for `BadInput` and 1 for anything else.
namespace garrison::cli {

// The user's arguments or files are at fault.
class BadInput : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace garrison::cli
