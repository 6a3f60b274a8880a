#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

namespace garrison::server {

// Writes lines to a descriptor on a thread of its own, so that a reader who stalls or goes away
// holds nobody up. Lines that find no room to wait, or cannot be written, are dropped and counted.
class LineWriter {
 public:
  // Makes the line that follows a gap of so many lines. It is called on the writer's thread.
  using GapLine = std::function<std::string(std::uint64_t dropped)>;

  explicit LineWriter(int descriptor, GapLine gap_line = {});
  LineWriter(const LineWriter&) = delete;
  LineWriter& operator=(const LineWriter&) = delete;
  // Waits for the lines to be written, but for no longer than `limits::kTimeToFinishLog`.
  ~LineWriter();

  // The line has its own line feed. Any thread may call this.
  void add(std::string line);

  // By every writer, since the program started.
  static std::uint64_t dropped_by_all();

 private:
  class Queue;
  // Shared with the thread, which a stalled reader can keep for longer than this object lives.
  std::shared_ptr<Queue> queue_;
};

}  // namespace garrison::server
