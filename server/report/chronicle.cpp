#include "server/report/chronicle.h"

#include <map>
#include <stdexcept>

namespace garrison::server {
namespace {

std::vector<DiceTally> dice_rolled_in(const std::vector<Chronicle::Chapter>& chapters) {
  constexpr std::uint32_t kLargestDie = 100;
  std::map<std::pair<Side, std::uint32_t>, std::vector<std::uint64_t>> faces;
  for (const Chronicle::Chapter& chapter : chapters) {
    for (const pb::Event& event : chapter.events) {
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

void note_acts(const pb::Update& update, Chronicle::Chapter& chapter) {
  for (const pb::Notice& notice : update.notices()) {
    if (!notice.has_act() || notice.act().ruling().has_whisper()) continue;
    chapter.events.emplace_back().set_text(notice.text());
  }
}

}  // namespace

Chronicle chronicle_of(std::span<const pb::Update> updates) {
  if (updates.empty() || !updates.front().has_view()) {
    throw std::invalid_argument("a report needs the match from its beginning");
  }
  Chronicle chronicle{.scenario = updates.front().view().scenario()};
  std::vector<Chronicle::Chapter>& chapters = chronicle.chapters;
  State state;
  for (const pb::Update& update : updates) {
    if (update.has_match()) chronicle.match = update.match();
    if (update.has_view()) state = State(update.view().pieces());
    state.apply(update.changed(), update.removed());
    if (state.find<pb::Status>() == nullptr) {
      throw std::invalid_argument("the match does not say whose turn it is");
    }
    if (update.has_view() && (chapters.empty() || chapters.back().turn != state.status().turn())) {
      chapters.push_back({.turn = state.status().turn()});
    }
    note_acts(update, chapters.back());
    for (const pb::Event& event : update.events()) {
      if (event.phase_began().turn() > chapters.back().turn) {
        chapters.back().state = state;
        chapters.push_back({.turn = event.phase_began().turn()});
      }
      chapters.back().events.push_back(event);
    }
    chapters.back().state = state;
  }
  if (!state.is_over()) throw std::invalid_argument("a match in play cannot be reported on");
  chronicle.dice = dice_rolled_in(chapters);
  return chronicle;
}

}  // namespace garrison::server
