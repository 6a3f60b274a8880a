#pragma once

#include <string>
#include <vector>

#include "server/report/document/text.h"
#include "server/report/history/turn_history.h"

namespace garrison::server {

// How much something matters to the story, from least to most.
enum class Interest {
  kMarch,
  kSlight,
  kEntry,
  kHit,
  kNotable,
  kFight,
  kSurprise,
  kRout,
  kLoss,
  kCapture
};

// A turn's heading. Of those offered, the first of the most interest stands.
struct Headline {
  std::string words;
  Interest interest = Interest::kMarch;

  void offer(const std::string& other, Interest its_interest) {
    if (!other.empty() && (words.empty() || its_interest > interest)) *this = {other, its_interest};
  }
};

// One thing that was done.
struct Clause {
  // Who did it, if it was units; or else `subject`, which is empty if the predicate says it all.
  std::vector<UnitId> units;
  Text subject;
  Text predicate;
  Interest interest = Interest::kSlight;
  std::string headline;
};

// Joins clauses that share a subject or a predicate. If they still make too many sentences, those
// of least interest are left to the full log.
Text paragraph_of(const TurnHistory& history, const std::vector<Clause>& clauses);

}  // namespace garrison::server
