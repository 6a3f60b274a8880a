#include "server/transport/outbox.h"

#include <boost/asio/post.hpp>

#include "proto/limits.h"
#include "server/monitoring/logging.h"

namespace garrison::server {
namespace {

// Room for most updates. A buffer is taken for each flush and given back after it, since one that
// has just been used is in the cache and a connection's own would not be.
constexpr std::size_t kUsualBytes = limits::kKiB - 1;

}  // namespace

void FlushQueue::add(const std::shared_ptr<Outbox>& outbox) {
  due_.push_back(outbox);
  if (due_.size() > 1) return;
  asio::post(outbox->socket().get_executor(), [this] {
    for (const std::weak_ptr<Outbox>& due : std::exchange(due_, {})) {
      if (const auto still_there = due.lock()) still_there->flush();
    }
  });
}

Outbox::Outbox(Socket socket, FlushQueue& flush_queue)
    : socket_(std::move(socket)), flush_queue_(flush_queue) {
  ErrorCode ignored;
  std::ignore = socket_.non_blocking(true, ignored);
}

void Outbox::add(std::string_view bytes) {
  if (!socket_.is_open()) return;
  if (unsent_.size() + bytes.size() > limits::kUnsentBytes) {
    log_info("dropped a connection that was {} KiB behind", limits::kUnsentBytes / limits::kKiB);
    drop();
    return;
  }
  unsent_.reserve(kUsualBytes);
  unsent_ += bytes;
  flush_soon();
}

void Outbox::when_drained(std::function<void()> task) {
  after_draining_.push_back(std::move(task));
  flush_soon();
}

void Outbox::drop() {
  ErrorCode ignored;
  std::ignore = socket_.close(ignored);
  unsent_.clear();
}

void Outbox::flush_soon() {
  if (!std::exchange(flushing_, true)) flush_queue_.add(shared_from_this());
}

void Outbox::flush() {
  ErrorCode error;
  if (!unsent_.empty()) unsent_.erase(0, socket_.write_some(asio::buffer(unsent_), error));
  if (error && error != asio::error::would_block) drop();
  if (!unsent_.empty()) {
    socket_.async_wait(Socket::wait_write,
                       [self = shared_from_this()](const ErrorCode&) { self->flush(); });
    return;
  }
  flushing_ = false;
  unsent_.shrink_to_fit();
  // Each task is posted by itself, so that one that throws keeps no other outbox waiting.
  for (auto& task : std::exchange(after_draining_, {})) {
    asio::post(socket_.get_executor(), std::move(task));
  }
}

}  // namespace garrison::server
