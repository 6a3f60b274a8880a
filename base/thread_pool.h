#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <string>
#include <thread>
#include <unordered_map>
#include <vector>

namespace garrison {

// Threads that share jobs out fairly. The jobs of one lane run in order and one at a time, and the
// lanes take turns, so however slow one lane is it holds only one thread. The pool finishes its
// jobs before it is destroyed.
class ThreadPool {
 public:
  // A job is given the number of the thread that runs it, and must not throw.
  using Job = std::function<void(std::size_t thread)>;

  // Each thread calls `prepare` first.
  explicit ThreadPool(std::size_t threads, const std::function<void()>& prepare = [] {});
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;
  ~ThreadPool();

  void add(const std::string& lane, Job job);

 private:
  void work(std::size_t thread);

  std::mutex mutex_;
  std::condition_variable wake_;
  // Each lane that has a job waiting or running.
  std::unordered_map<std::string, std::deque<Job>> lanes_;
  // The lanes that have no job running, in the order in which they will be served.
  std::deque<std::string> ready_;
  bool stopping_ = false;
  std::vector<std::jthread> threads_;
};

}  // namespace garrison
