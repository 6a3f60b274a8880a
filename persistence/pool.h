#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <string>
#include <thread>
#include <unordered_map>
#include <vector>

namespace garrison::persistence {

// Threads that share jobs out fairly. The jobs of one lane run in order and one at a time, and the
// lanes take turns, so however slow one lane is it holds only one thread. The pool finishes its
// jobs before it is destroyed.
class Pool {
 public:
  // It is given the number of its thread, and must not throw.
  using Job = std::function<void(std::size_t thread)>;

  // Each thread calls `prepare` first.
  explicit Pool(std::size_t threads, const std::function<void()>& prepare = [] {});
  Pool(const Pool&) = delete;
  Pool& operator=(const Pool&) = delete;
  ~Pool();

  void add(const std::string& lane, Job job);

 private:
  void work(std::size_t thread);

  std::mutex mutex_;
  std::condition_variable wake_;
  // A lane is here for as long as it has a job waiting or running.
  std::unordered_map<std::string, std::deque<Job>> lanes_;
  // The lanes with none running, in the order of their turns.
  std::deque<std::string> ready_;
  bool stopping_ = false;
  std::vector<std::jthread> threads_;
};

}  // namespace garrison::persistence
