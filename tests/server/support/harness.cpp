#include "tests/server/support/harness.h"

#include <stdexcept>

#include "rules/scenario/reader.h"
#include "rules/scenario/stock.h"
#include "server/logging.h"
#include "server/record/match_log.h"
#include "tests/server/support/client.h"

namespace garrison::server {

Harness::Harness(std::uint64_t seed) : random_(seed), now_{.time_ms = 1'800'000'000'000} {
  log_to_standard_error("error");
  start();
}

Harness::~Harness() {
  stop();
}

bool Harness::work() {
  if (posted_.empty()) return store().work() || think();
  take_first(posted_)();
  return true;
}

bool Harness::think() {
  std::deque<Thought>& due = aside_held_ || aside_.empty() ? thoughts_ : aside_;
  if (due.empty() || (&due == &thoughts_ && thoughts_held_)) return false;
  take_first(due)({});
  return true;
}

void Harness::settle() {
  while (work()) {
  }
}

void Harness::restart(std::int64_t down_ms) {
  stop();
  start();
  now_ = {.time_ms = now_.time_ms + down_ms, .uptime_ms = store().reader().uptime_ms()};
}

void Harness::pass_time(std::int64_t ms) {
  now_.time_ms += ms;
  now_.uptime_ms += ms;
}

pb::MatchCreated Harness::create(const NewMatch& match) {
  pb::MatchCreated created;
  found_match(host().environment(), match, [&created](const Result<pb::ServerMessage>& answer) {
    created = answer.value().match_created();
  });
  settle();
  return created;
}

Ledger Harness::ledger(const std::string& match) {
  return MatchLog::find(store().reader(), match).value().add_up();
}

pb::Secrets Harness::secrets(const std::string& match) {
  return MatchLog::find(store().reader(), match).value().secrets();
}

void Harness::start() {
  const auto seeded_bytes = [this](std::size_t count) {
    std::string bytes(count, 0);
    for (char& byte : bytes) byte = static_cast<char>(random_.next());
    return bytes;
  };
  const auto queue_thought = [this](Thought thought) { thoughts_.push_back(std::move(thought)); };
  const auto queue_in_lane = [queue_thought](const std::string& /*lane*/, Thought thought) {
    queue_thought(std::move(thought));
  };
  host_.emplace(
      Environment{.store = store_.emplace(file()),
                  .now = [this] { return now_; },
                  .random_bytes = seeded_bytes,
                  .post = [this](persistence::Task task) { posted_.push_back(std::move(task)); },
                  .think = queue_in_lane,
                  .think_aside = [this](const std::string& /*lane*/,
                                        Thought thought) { aside_.push_back(std::move(thought)); },
                  .think_when_idle = queue_thought,
                  .public_url = "http://garrison.test",
                  // With time standing still, any real rate would soon be used up.
                  .messages_per_second = 1'000'000'000,
                  .access = {.new_matches = {}}});
}

void Harness::stop() {
  for (Client* client : clients_) client->go_deaf();
  for (Client* client : clients_) client->disconnect();
  posted_.clear();
  thoughts_.clear();
  aside_.clear();
  store_.reset();
  host_.reset();
}

NewMatch stock_match(std::string_view name) {
  NewMatch match = match_from(stock_scenario(name).value().file);
  match.stock = name;
  return match;
}

NewMatch match_from(std::string_view file) {
  const auto scenario = read_scenario(file);
  if (!scenario) throw std::invalid_argument(garrison::to_text(scenario.error()));
  return {.scenario = *scenario, .game = Game::load(*scenario).value()};
}

}  // namespace garrison::server
