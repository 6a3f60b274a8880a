#include "rules/rulings/adjustments.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "base/result.h"
#include "base/text.h"
#include "base/unicode.h"
#include "proto/limits.h"

namespace garrison::rulings {

Result<std::string> award_points(Resolution& resolution, const pb::Ruling::AwardPoints& ruling,
                                 const std::string& reason) {
  const int points = ruling.points();
  if (points == 0 || points < -limits::kPoints || points > limits::kPoints) {
    return refuse(pb::Refusal::CODE_MALFORMED, "a ruling awards or takes from 1 to {} points",
                  limits::kPoints);
  }
  if (reason.find_first_not_of(' ') == std::string::npos) {
    return refuse(pb::Refusal::CODE_MALFORMED, "points need a reason, to stand in the score");
  }
  if (count_characters(reason) > limits::kAwardReasonCharacters) {
    return refuse(pb::Refusal::CODE_LIMIT, "the reason for points may have {} characters",
                  limits::kAwardReasonCharacters);
  }
  auto& adjustments = resolution.edit<pb::Adjustments>();
  if (adjustments.awards_size() >= limits::kAwards) {
    return refuse(pb::Refusal::CODE_LIMIT, "points may be awarded or taken {} times in a match",
                  limits::kAwards);
  }
  pb::Adjustments::Award& award = *adjustments.add_awards();
  award.set_side(ruling.side());
  award.set_points(points);
  award.set_reason(reason);
  const std::string amount = counted(std::abs(points), "point", "points");
  const std::string& army = resolution.layout().name(ruling.side());
  return points > 0 ? fmt::format("awards {} to {}", amount, army)
                    : fmt::format("takes {} from {}", amount, army);
}

Result<std::string> add_turns(Resolution& resolution, int turns) {
  if (turns == 0) return refuse(pb::Refusal::CODE_MALFORMED, "add or remove one turn at least");
  const std::int64_t last = std::int64_t{resolution.last_turn()} + turns;
  const std::uint32_t in_play = std::max(resolution.status().turn(), 1U);
  if (last < in_play) {
    return refuse("T7", "turn {} must be played out; to stop sooner, end the match", in_play);
  }
  if (last > limits::kTurns) {
    return refuse(pb::Refusal::CODE_LIMIT, "a match may have {} turns", limits::kTurns);
  }
  resolution.edit<pb::Adjustments>().set_last_turn(static_cast<std::uint32_t>(last));
  return fmt::format("{} {}, so that turn {} is the last", turns > 0 ? "adds" : "removes",
                     counted(std::abs(turns), "turn", "turns"), last);
}

}  // namespace garrison::rulings
