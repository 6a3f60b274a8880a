#include "tests/bench/load/load.h"

#include <sys/epoll.h>

#include <algorithm>
#include <array>
#include <span>
#include <stdexcept>

namespace garrison::bench {

Load::Load(Contender& contender, std::size_t matches)
    : contender_(contender),
      epoll_(static_cast<int>(checked(epoll_create1(EPOLL_CLOEXEC), "epoll_create1"))),
      matches_(matches) {
  for (std::size_t index = 0; index < matches * kSeats; ++index) {
    sockets_.push_back(contender.take_seat(index / kSeats, index % kSeats));
    epoll_event wanted{.events = EPOLLIN, .data = {.u64 = index}};
    checked(epoll_ctl(epoll_.number(), EPOLL_CTL_ADD, sockets_.back().descriptor(), &wanted),
            "epoll_ctl");
    // Those already seated may be pinged meanwhile.
    listen({});
  }
}

std::size_t Load::play_flat_out(std::size_t until) {
  latencies_us_.clear();
  for (std::size_t index = 0; index < matches_.size(); ++index) {
    Match& match = matches_[index];
    match.allowed = std::min(until, contender_.orders_in(index));
    if (match.given < match.allowed) give_order(index, Clock::now());
  }
  finish();
  return latencies_us_.size();
}

std::vector<double> Load::play_at_pace(Clock::duration period, std::size_t rounds) {
  latencies_us_.clear();
  Clock::time_point due = Clock::now();
  for (std::size_t turn = 0; turn < rounds * matches_.size(); ++turn) {
    due += period / matches_.size();
    // It must not spin: a machine with a quota of CPU is frozen whole when that runs out.
    do {
      listen(std::max(due - Clock::now(), Clock::duration::zero()));
    } while (Clock::now() < due);
    const std::size_t index = turn % matches_.size();
    Match& match = matches_[index];
    if (++match.allowed > contender_.orders_in(index)) throw std::logic_error("too few orders");
    match.awaited.any() ? match.overdue.push_back(due) : give_order(index, Clock::now());
  }
  finish();
  return std::move(latencies_us_);
}

void Load::give_order(std::size_t match, Clock::time_point since) {
  const Order order = contender_.order(match, matches_[match].given++);
  matches_[match].awaited = order.told;
  matches_[match].since = since;
  ++in_flight_;
  sockets_[(match * kSeats) + order.seat].send(order.message);
}

void Load::hear_update(std::size_t match, std::size_t seat) {
  auto& [given, allowed, awaited, since, overdue] = matches_[match];
  if (!awaited[seat]) throw std::runtime_error("a seat got an update that it should not have");
  if (awaited.reset(seat).any()) return;
  const Clock::time_point now = Clock::now();
  latencies_us_.push_back(Microseconds(now - since).count());
  --in_flight_;
  if (given == allowed) return;
  give_order(match, overdue.empty() ? now : overdue.front());
  if (!overdue.empty()) overdue.erase(overdue.begin());
}

void Load::listen(Clock::duration at_most) {
  std::array<epoll_event, 256> events;
  // Whole milliseconds, as `epoll_wait` takes, would bunch the orders.
  const timespec timeout{
      .tv_sec = at_most / std::chrono::seconds(1),
      .tv_nsec = at_most % std::chrono::seconds(1) / std::chrono::nanoseconds(1)};
  const long ready =
      checked(epoll_pwait2(epoll_.number(), events.data(), events.size(), &timeout, nullptr),
              "epoll_pwait2");
  for (const epoll_event& event : std::span(events).first(ready)) {
    const std::size_t index = event.data.u64;
    WebSocket& socket = sockets_[index];
    socket.read();
    while (const auto message = socket.take()) {
      if (contender_.is_update(*message, socket)) hear_update(index / kSeats, index % kSeats);
    }
  }
}

void Load::finish() {
  // Pings would keep a stalled load waiting for ever, so only finished orders count as progress.
  Clock::time_point progressed = Clock::now();
  while (in_flight_ > 0) {
    const std::size_t done = latencies_us_.size();
    listen(kPatience);
    if (latencies_us_.size() > done) progressed = Clock::now();
    if (Clock::now() - progressed > kPatience) throw std::runtime_error("an order went unanswered");
  }
}

}  // namespace garrison::bench
