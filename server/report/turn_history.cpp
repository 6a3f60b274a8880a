#include "server/report/turn_history.h"

#include <map>
#include <stdexcept>

#include "rules/registry/rule_sets.h"

namespace garrison::server {
namespace {

std::vector<DiceTally> dice_rolled_in(const std::vector<TurnHistory::Turn>& turns) {
  constexpr std::uint32_t kLargestDie = 100;
  std::map<std::pair<Side, std::uint32_t>, std::vector<std::uint64_t>> faces;
  for (const TurnHistory::Turn& turn : turns) {
    for (const pb::Event& event : turn.events) {
      for (const pb::Roll& roll : event.rolls()) {
        if (roll.side() == kPublic || roll.faces().empty() || roll.sides() > kLargestDie) continue;
        std::vector<std::uint64_t>& counts = faces[{roll.side(), roll.sides()}];
        counts.resize(roll.sides());
        for (const std::uint32_t face : roll.faces()) ++counts.at(face - 1);
      }
    }
  }
  std::vector<DiceTally> tallies;
  tallies.reserve(faces.size());
  for (const auto& [whose, counts] : faces) tallies.push_back({whose.first, counts});
  return tallies;
}

void note_acts(const pb::Update& update, TurnHistory::Turn& turn) {
  for (const pb::Notice& notice : update.notices()) {
    if (!notice.has_act() || notice.act().ruling().has_whisper()) continue;
    turn.events.emplace_back().set_text(notice.text());
  }
}

}  // namespace

TurnHistory turn_history_of(std::span<const pb::Update> updates) {
  if (updates.empty() || !updates.front().has_view()) {
    throw std::invalid_argument("a report needs the match from its beginning");
  }
  TurnHistory history{.scenario = updates.front().view().scenario()};
  std::vector<TurnHistory::Turn>& turns = history.turns;
  State state;
  for (const pb::Update& update : updates) {
    if (update.has_match()) history.match = update.match();
    if (update.has_view()) state = State(update.view().pieces());
    state.apply(update.changed(), update.removed());
    if (state.find<pb::Status>() == nullptr) {
      throw std::invalid_argument("the match does not say whose turn it is");
    }
    if (update.has_view() && (turns.empty() || turns.back().number != state.status().turn())) {
      turns.push_back({.number = state.status().turn()});
    }
    note_acts(update, turns.back());
    for (const pb::Event& event : update.events()) {
      if (event.phase_began().turn() > turns.back().number) {
        turns.back().state = state;
        turns.push_back({.number = event.phase_began().turn()});
      }
      turns.back().events.push_back(event);
    }
    turns.back().state = state;
  }
  if (!state.is_over()) throw std::invalid_argument("a match in play cannot be reported on");
  history.dice = dice_rolled_in(turns);
  return history;
}

const ReportTerms& report_terms(const pb::Scenario& scenario) {
  const RuleSetEntry* rule_set = rule_set_named(scenario.rules());
  if (rule_set == nullptr) throw std::invalid_argument("the match's rule set is not known here");
  return rule_set->report;
}

}  // namespace garrison::server
