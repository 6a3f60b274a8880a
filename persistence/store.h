#pragma once

#include <functional>
#include <string>

#include "persistence/reader.h"
#include "persistence/writer.h"

namespace garrison::persistence {

using Task = std::function<void()>;

// A store that never makes its caller wait. Each `done` is called later, on the caller's thread,
// and is destroyed there.
class Store {
 public:
  virtual ~Store() = default;

  virtual void write(Write write, std::function<void(const WriteFailure&)> done) = 0;
  // `job` runs on another thread, and must not throw. It waits for earlier jobs in its lane only.
  virtual void read(const std::string& lane, std::function<void(Reader&)> job, Task done) = 0;
};

}  // namespace garrison::persistence
