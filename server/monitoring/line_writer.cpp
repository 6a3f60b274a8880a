#include "server/monitoring/line_writer.h"

#include <poll.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <string_view>
#include <thread>
#include <utility>

#include "proto/limits.h"

namespace garrison::server {
namespace {

std::atomic<std::uint64_t> all_lines_dropped = 0;

bool write_whole(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno == EAGAIN) {
      pollfd room{.fd = descriptor, .events = POLLOUT};
      poll(&room, 1, -1);
    } else if (errno != EINTR) {
      return false;
    }
  }
  return true;
}

}  // namespace

class LineWriter::Queue {
 public:
  Queue(int descriptor, GapLine gap_line)
      : descriptor_(descriptor), gap_line_(std::move(gap_line)) {}

  void add(std::string line) {
    const std::scoped_lock lock(mutex_);
    if (!lines_.empty() && bytes_ + line.size() > limits::kUnwrittenLogBytes) {
      count_dropped();
      return;
    }
    bytes_ += lines_.emplace_back(std::move(line)).size();
    changed_.notify_all();
  }

  void write_until_closed() {
    std::unique_lock lock(mutex_);
    while (true) {
      changed_.wait(lock, [this] { return closed_ || !lines_.empty(); });
      if (lines_.empty()) break;
      const std::string line = std::move(lines_.front());
      lines_.pop_front();
      bytes_ -= line.size();
      if (!write_unlocked(lock, line)) {
        count_dropped();
      } else if (const std::uint64_t gap = untold_; gap > 0 && lines_.empty() && gap_line_) {
        if (write_unlocked(lock, gap_line_(gap))) untold_ -= gap;
      }
    }
    finished_ = true;
    changed_.notify_all();
  }

  void close() {
    std::unique_lock lock(mutex_);
    closed_ = true;
    changed_.notify_all();
    changed_.wait_for(lock, limits::kTimeToFinishLog, [this] { return finished_; });
  }

 private:
  bool write_unlocked(std::unique_lock<std::mutex>& lock, std::string_view line) const {
    lock.unlock();
    const bool written = write_whole(descriptor_, line);
    lock.lock();
    return written;
  }

  void count_dropped() {
    ++untold_;
    ++all_lines_dropped;
  }

  int descriptor_;
  GapLine gap_line_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::string> lines_;
  std::size_t bytes_ = 0;
  // Lines dropped since the reader was last told of a gap.
  std::uint64_t untold_ = 0;
  bool closed_ = false;
  bool finished_ = false;
};

LineWriter::LineWriter(int descriptor, GapLine gap_line)
    : queue_(std::make_shared<Queue>(descriptor, std::move(gap_line))) {
  std::thread([queue = queue_] { queue->write_until_closed(); }).detach();
}

LineWriter::~LineWriter() {
  queue_->close();
}

void LineWriter::add(std::string line) {
  queue_->add(std::move(line));
}

std::uint64_t LineWriter::dropped_by_all() {
  return all_lines_dropped;
}

}  // namespace garrison::server
