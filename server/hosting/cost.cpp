#include "server/hosting/cost.h"

namespace garrison::server {
namespace {

// Finding a way takes about the cube of this count.
constexpr int kMostThingsInPlace = 60;
constexpr int kMostOpeningsInPlace = 100;
constexpr std::uint32_t kMostModelsInPlace = 200;

}  // namespace

bool is_large(const pb::Scenario& scenario) {
  std::uint32_t models = 0;
  for (const pb::Unit& unit : scenario.units()) models += unit.models();
  return scenario.sections_size() + scenario.terrain_size() + scenario.units_size() >
             kMostThingsInPlace ||
         scenario.openings_size() > kMostOpeningsInPlace || models > kMostModelsInPlace;
}

}  // namespace garrison::server
