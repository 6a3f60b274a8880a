#include "rules/bots/hiding.h"

#include <utility>

namespace garrison {
namespace {

constexpr int kLeastNoise = 35;
constexpr int kNoiseForARepeat = 20;
constexpr int kMostNoise = 98;
// A table may have fewer arrangements than are wanted.
constexpr int kMostDraws = 30;

}  // namespace

std::vector<pb::Placement> hide_unpredictably(const DrawGarrisons& draw, Random& random) {
  const int wanted = random.between(1, kWaysToHide);
  std::vector<std::vector<pb::Placement>> drawn;
  int noise = kLeastNoise;
  Arrangements arrangements;
  for (const Detail detail : kDetails) {
    for (int draws = 0; draws < kMostDraws; ++draws) {
      std::vector<pb::Placement> garrisons = draw(noise);
      if (garrisons.empty() && drawn.empty()) return garrisons;
      if (!arrangements.keep(garrisons, detail)) {
        noise = std::min(noise + kNoiseForARepeat, kMostNoise);
        continue;
      }
      drawn.push_back(std::move(garrisons));
      if (std::ssize(drawn) == wanted) return std::move(drawn.back());
    }
  }
  return random.pick(drawn);
}

bool may_be_set_up_in(const Layout& layout, Side side, SectionId section) {
  const std::string& building = layout.section(section).building();
  if (layout.scenario().least_protocol() == 0 || building.empty()) return false;
  return std::ranges::any_of(layout.deployment_sections(side), [&](std::uint32_t id) {
    return layout.section(SectionId{id}).building() == building;
  });
}

}  // namespace garrison
