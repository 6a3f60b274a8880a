#include "base/thread_pool.h"

#include <utility>

namespace garrison {

ThreadPool::ThreadPool(std::size_t threads, const std::function<void()>& prepare) {
  for (std::size_t thread = 0; thread < threads; ++thread) {
    threads_.emplace_back([this, thread, prepare] {
      prepare();
      work(thread);
    });
  }
}

ThreadPool::~ThreadPool() {
  {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
  }
  wake_.notify_all();
}

void ThreadPool::add(const std::string& lane, Job job) {
  {
    const std::scoped_lock lock(mutex_);
    const auto [place, is_new] = lanes_.try_emplace(lane);
    place->second.push_back(std::move(job));
    if (!is_new) return;
    ready_.push_back(lane);
  }
  wake_.notify_one();
}

void ThreadPool::work(std::size_t thread) {
  std::unique_lock lock(mutex_);
  while (true) {
    wake_.wait(lock, [this] { return stopping_ || !ready_.empty(); });
    if (ready_.empty()) return;
    std::string lane = std::move(ready_.front());
    ready_.pop_front();
    std::deque<Job>& jobs = lanes_.at(lane);
    Job job = std::move(jobs.front());
    jobs.pop_front();

    lock.unlock();
    std::exchange(job, nullptr)(thread);
    lock.lock();

    if (jobs.empty()) {
      lanes_.erase(lane);
    } else {
      ready_.push_back(std::move(lane));
    }
  }
}

}  // namespace garrison
