#include "clients/cli/replay/steps.h"

#include <algorithm>

#include "clients/cli/display/story.h"
#include "clients/cli/system/failure.h"
#include "rules/table/sight/sightings.h"

namespace garrison::cli {
namespace {

bool is_blow(const pb::Event& event) {
  return event.has_fought() || event.has_struck();
}

bool shows_a_garrison(const State& before, const State& after) {
  for (const pb::Sighting& now : after.all<pb::Sighting>()) {
    const SectionId section{now.section()};
    const auto is_new = [&](const pb::Sighting::Seen& seen) {
      return !is_named_in(before, section, now.of(), UnitId{seen.unit()});
    };
    if (now.held() &&
        (!is_seen_held(before, section, now.of()) || std::ranges::any_of(now.units(), is_new))) {
      return true;
    }
  }
  return false;
}

}  // namespace

ReplaySteps::ReplaySteps(const std::vector<pb::Update>& updates) {
  State table;
  for (const pb::Update& update : updates) {
    moments_.note(update);
    const State* result = moments_.table_at(update.seq());
    if (result == nullptr)
      throw Failure("the match's updates do not begin with a view of the table");
    add(update, update.has_view() ? *result : table, *result);
    table = *result;
  }
  if (steps_.empty()) throw Failure("the match has no updates");
  const std::set<std::uint32_t> undone = moments_.undone();
  for (ReplayStep& step : steps_) step.undone = undone.contains(step.seq);
}

void ReplaySteps::add(const pb::Update& update, State table, const State& result) {
  const Text story = story_of(update);
  const int notices = update.notices_size();
  for (int line = 0; line < std::ssize(story); ++line) {
    const int event = line - notices;
    ReplayStep step{.line = story[line], .seq = update.seq(), .time_ms = update.time_ms()};
    step.ends_update = line + 1 == std::ssize(story);
    step.starts_afresh = update.has_view() || (notices > 0 && update.notices(0).act().has_undo());
    if (!steps_.empty()) {
      step.public_events = steps_.back().public_events;
      step.points = steps_.back().points;
    }
    if (event >= 0) {
      step.event = update.events(event);
      if (step.event.secret_of() == kPublic) ++step.public_events;
    }
    if (step.ends_update) {
      table = result;
      if (!update.points().empty()) step.points = *update.points().rbegin();
    } else if (event >= 0 && event < update.steps_size()) {
      table.apply(update.steps(event), result);
      if (event < update.points_size()) step.points = update.points(event);
    }
    if (update.has_clocks()) step.clocks = update.clocks();
    step.table = table;
    steps_.push_back(std::move(step));
  }
}

bool ReplaySteps::is_stop(std::size_t index, Stop stop) const {
  if (index == 0) return stop == Stop::kStep;
  const ReplayStep& step = steps_[index];
  const ReplayStep& before = steps_[index - 1];
  const pb::Status& now = step.table.status();
  const pb::Status& was = before.table.status();
  switch (stop) {
    case Stop::kStep:
      return true;
    case Stop::kOrder:
      return step.ends_update && !step.event.text().empty();
    case Stop::kGo:
      return step.event.has_phase_began() && (now.turn() != was.turn() || now.side() != was.side());
    case Stop::kTurn:
      return step.event.has_phase_began() && now.turn() != was.turn();
    case Stop::kFight:
      return is_blow(step.event) && !is_blow(before.event);
    case Stop::kReveal:
      return step.event.has_found_empty() ||
             (!step.starts_afresh && !step.event.has_entered() && !step.event.has_advanced() &&
              shows_a_garrison(before.table, step.table));
  }
  return false;
}

// Only notices and secret events lie between two public events, so few need be told apart by time.
std::size_t ReplaySteps::same_moment(const ReplayStep& other) const {
  const auto alike =
      std::ranges::equal_range(steps_, other.public_events, {}, &ReplayStep::public_events);
  if (alike.empty()) return steps_.size() - 1;
  auto found = alike.begin();
  for (auto step = alike.begin(); step != alike.end() && step->time_ms <= other.time_ms; ++step) {
    const bool same_time = step->time_ms == other.time_ms;
    if (!same_time || step->event.text().empty()) found = step;
    if (same_time && step->line == other.line) return step - steps_.begin();
  }
  return found - steps_.begin();
}

std::uint32_t ReplaySteps::start_for(std::size_t index) const {
  const ReplayStep& step = steps_[index];
  const bool in_the_middle = !step.ends_update && !step.starts_afresh;
  return in_the_middle || step.table.is_over() ? step.seq - 1 : step.seq;
}

}  // namespace garrison::cli
