#pragma once

#include <stdexcept>
#include <type_traits>
#include <utility>

#include "base/result.h"

// A command that cannot do its job throws. The message goes to standard error, and the exit status
// is 2 for `BadInput` and 1 for anything else.
namespace garrison::cli {

// The user's arguments or files are at fault.
class BadInput : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Anything but the user is at fault: the server, the network or the disk.
class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Throws `BadInput` or `Failure`, according to who is at fault.
[[noreturn]] void fail(const pb::Refusal& refusal);

template <typename T>
T or_fail(Result<T> result) {
  if (!result) fail(result.error());
  if constexpr (!std::is_void_v<T>) return *std::move(result);
}

}  // namespace garrison::cli
