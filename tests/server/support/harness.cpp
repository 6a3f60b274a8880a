#include "tests/server/support/harness.h"

#include <stdexcept>

#include "rules/registry/rule_sets.h"
#include "rules/scenario/reader.h"
#include "rules/scenario/stock.h"
#include "server/archive/archive.h"
#include "server/match_log/match_log.h"
#include "server/monitoring/logging.h"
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
  if (posted_.empty()) return store().work() || run_slow_job();
  take_first(posted_)();
  return true;
}

bool Harness::run_slow_job() {
  std::deque<SlowJob>& due =
      background_held_ || background_jobs_.empty() ? bot_jobs_ : background_jobs_;
  if (due.empty() || (&due == &bot_jobs_ && bots_held_)) return false;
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

RestoredStore Harness::restore(const std::filesystem::path& backup) {
  const RandomBytes seeded_bytes = service().environment().random_bytes;
  stop();
  RestoredStore restored = restore_store(backup, file(), now_.time_ms, seeded_bytes);
  restart();
  return restored;
}

void Harness::pass_time(std::int64_t ms) {
  now_.time_ms += ms;
  now_.uptime_ms += ms;
  now_.steady_ms += ms;
}

void Harness::tick(std::int64_t ms) {
  pass_time(ms);
  service().do_due_work();
  settle();
}

pb::MatchCreated Harness::create(const NewMatch& match) {
  pb::MatchCreated created;
  create_match(service().environment(), match, [&created](const Result<pb::ServerMessage>& answer) {
    created = answer.value().match_created();
  });
  settle();
  return created;
}

LogState Harness::log_state(const std::string& match) {
  return MatchLog::find(store().reader(), match).value().add_up();
}

pb::Secrets Harness::secrets(const std::string& match) {
  return MatchLog::find(store().reader(), match).value().secrets();
}

std::string Harness::match_file(const std::string& match) const {
  return Archive::open(file()).value().match_file(match).value();
}

void Harness::start() {
  constexpr std::int64_t kLeastThought = kUsualEffort / 1000;
  const auto seeded_bytes = [this](std::size_t count) {
    std::string bytes(count, 0);
    for (char& byte : bytes) byte = static_cast<char>(random_.next());
    return bytes;
  };
  const auto queue_thought = [this](const std::string& /*lane*/, SlowJob job) {
    bot_jobs_.push_back(std::move(job));
  };
  const auto send = [this](const Post& post, bool /*is_first_try*/,
                           const std::function<void(PostAnswer)>& done) {
    posts.push_back(post);
    if (const std::optional<PostAnswer> answer = services(post))
      posted_.emplace_back([done, answer = *answer] { done(answer); });
  };
  service_.emplace(Environment{
      .store = store_.emplace(file()),
      .now = [this] { return now_; },
      .random_bytes = seeded_bytes,
      .post = [this](persistence::Task task) { posted_.push_back(std::move(task)); },
      .run_bot = queue_thought,
      .run_in_background = [this](const std::string& /*lane*/,
                                  SlowJob job) { background_jobs_.push_back(std::move(job)); },
      .run_search = queue_thought,
      .run_when_idle = queue_thought,
      .search_effort = kLeastThought,
      .review_effort = {.games = 4, .work = kWorkInASecond / 10, .work_of_a_hint = kLeastThought},
      .public_url = "http://garrison.test",
      // With time standing still, any real rate would soon be used up.
      .messages_per_second = 1'000'000'000,
      .access = {.new_matches = {}},
      .notifications = notifications_off
                           ? NotificationSender{}
                           : NotificationSender{.send = send, .push_seed = "the test's"},
      .scenario_folder = scenario_folder});
}

void Harness::stop() {
  for (Client* client : clients_) client->go_deaf();
  for (Client* client : clients_) client->disconnect();
  posted_.clear();
  bot_jobs_.clear();
  background_jobs_.clear();
  store_.reset();
  service_.reset();
  // Requests that were cut short have posted their ends.
  posted_.clear();
}

NewMatch stock_match(std::string_view name) {
  NewMatch match = match_from(stock_scenario(name).value().file);
  match.stock = name;
  return match;
}

NewMatch match_from(std::string_view file) {
  const auto scenario = read_scenario(file);
  if (!scenario) throw std::invalid_argument(garrison::to_text(scenario.error()));
  return {.scenario = *scenario, .game = load_game(*scenario).value()};
}

}  // namespace garrison::server
