#include "server/uptime/heartbeat.h"

#include <utility>

#include "server/monitoring/logging.h"

namespace garrison::server {
namespace {

// Each save costs a sync. After a fault or a crash a clock gets back the time since the last one,
// so while anyone is watching a clock run there is one each second.
constexpr int kMostSecondsBetweenSaves = 5;

}  // namespace

void Heartbeat::beat() {
  const bool was_frozen = uptime_.tick(now().steady_ms);
  if (was_frozen) log_warning("the server was frozen or suspended; no clock is charged for that");
  note_fault();
  const bool stand = now().uptime_stands;
  if (std::exchange(clocks_stand_, stand) != stand || was_frozen) tell_clocks();
  if (++beats_ % (std::chrono::seconds(1) / kPeriod) == 0) each_second();
}

void Heartbeat::each_second() {
  bool due = ++seconds_since_saving_ >= kMostSecondsBetweenSaves || clocks_stand_;
  for (const std::shared_ptr<Match>& match : matches_.all_in_memory()) {
    match->audience().tell_presence_if_due();
    due = due || match->has_running_clock();
  }
  if (due && !saving_) save_uptime();
}

void Heartbeat::save_uptime() {
  saving_ = true;
  seconds_since_saving_ = 0;
  store_.write({.uptime_ms = uptime_.begin_saving(now().steady_ms)},
               [this](const persistence::WriteFailure& failure) {
                 saving_ = false;
                 failure ? uptime_.note_failure() : uptime_.note_saved(now().steady_ms);
               });
}

void Heartbeat::note_fault() {
  if (store_.fault()) uptime_.note_failure();
  if (store_.fault() == fault_) return;
  fault_ = store_.fault();
  fault_ ? log_error("the store cannot be written to: {}", *fault_)
         : log_info("the store can be written to again");
}

void Heartbeat::tell_clocks() {
  for (const std::shared_ptr<Match>& match : matches_.all_in_memory()) {
    if (match->has_running_clock()) match->audience().tell_all(match->clocks());
  }
}

}  // namespace garrison::server
