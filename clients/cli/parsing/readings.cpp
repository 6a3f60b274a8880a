#include "clients/cli/parsing/readings.h"

namespace garrison::cli {
namespace {

// Each doubtful name can double the readings of a line that makes no sense in any of them.
constexpr int kMostReadings = 64;

}  // namespace

std::size_t Readings::choose(std::size_t ways) {
  if (ways < 2) return 0;
  if (made_ == choices_.size()) choices_.push_back({0, ways});
  // Troops may have moved since the last reading, and left fewer ways.
  return choices_[made_++].way % ways;
}

bool Readings::next() {
  made_ = 0;
  while (!choices_.empty() && ++choices_.back().way == choices_.back().ways) choices_.pop_back();
  return !choices_.empty() && ++tried_ < kMostReadings;
}

}  // namespace garrison::cli
