#pragma once

#include <algorithm>
#include <condition_variable>
#include <functional>
#include <iterator>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace garrison {

// A thread that handles, as one batch, all the items that came while it was busy. It finishes them
// before it is destroyed.
template <typename Item>
class BatchThread {
 public:
  explicit BatchThread(std::function<void(std::vector<Item>)> handle)
      : handle_(std::move(handle)), thread_([this] { work(); }) {}
  BatchThread(const BatchThread&) = delete;
  BatchThread& operator=(const BatchThread&) = delete;

  ~BatchThread() {
    {
      const std::scoped_lock lock(mutex_);
      stopping_ = true;
    }
    wake_.notify_one();
    thread_.join();
  }

  void add(std::vector<Item> items) {
    {
      const std::scoped_lock lock(mutex_);
      std::ranges::move(items, std::back_inserter(waiting_));
    }
    wake_.notify_one();
  }

 private:
  void work() {
    for (std::vector<Item> items = take(); !items.empty(); items = take()) {
      handle_(std::exchange(items, {}));
    }
  }

  std::vector<Item> take() {
    std::unique_lock lock(mutex_);
    wake_.wait(lock, [this] { return stopping_ || !waiting_.empty(); });
    return std::exchange(waiting_, {});
  }

  std::function<void(std::vector<Item>)> handle_;
  std::mutex mutex_;
  std::condition_variable wake_;
  std::vector<Item> waiting_;
  bool stopping_ = false;
  std::thread thread_;
};

}  // namespace garrison
