#include "rules/skirmish/bot/siege_posts.h"

#include <algorithm>
#include <optional>

#include "rules/skirmish/bot/leader_orders.h"
#include "rules/skirmish/buildings/capacity.h"
#include "rules/table/state/deployment_places.h"
#include "rules/table/state/timetable.h"

namespace garrison::skirmish::bot {
namespace {

// The most of a garrison's models that can be spared from its walls and houses.
constexpr double kLargestReserve = 0.45;
// The walls to attack are those that are worth this share of the best.
constexpr double kNearlyAsGood = 0.85;

std::vector<UnitId> units_to_post(const Appraisal& appraisal) {
  std::vector<UnitId> units;
  for (const pb::Unit& unit : appraisal.layout.scenario().units()) {
    if (unit.side() == appraisal.side && is_to_be_deployed(appraisal.view, unit) &&
        !unit.skirmish().weapon().has_machine())
      units.push_back(id_of(unit));
  }
  for (const UnitId host : std::vector(units)) {
    for (const UnitId leader : leaders_to_deploy_with(appraisal, host)) std::erase(units, leader);
  }
  std::ranges::stable_sort(units, {},
                           [&](UnitId unit) { return claim_to_a_window(appraisal, unit); });
  return units;
}

// The strongest fighters who can be spared.
UnitId reserve_among(const Appraisal& appraisal, const std::vector<UnitId>& units) {
  int all = 0;
  for (const UnitId unit : units) all += models_of(appraisal.layout.unit(unit));
  UnitId best = UnitId::kNone;
  double most = 0;
  for (const UnitId unit : units) {
    const int models = models_of(appraisal.layout.unit(unit));
    const double strength = appraisal.force_of(unit, models).strength;
    const pb::Profile& profile = appraisal.profile(unit);
    if (profile.has_weapon() || profile.wizard() > 0 || profile.leader() ||
        models > all * kLargestReserve || strength <= most)
      continue;
    best = unit;
    most = strength;
  }
  return best;
}

// Behind the gate that is most threatened or, if none is, behind the most threatened wall.
std::optional<Point> post_of_the_reserve(const Appraisal& appraisal) {
  const auto best =
      std::ranges::max_element(appraisal.estimates(), {}, [](const SectionEstimate& each) {
        return std::pair(each.wall.blocking, each.wall.faces_enemy);
      });
  if (best == appraisal.estimates().end() || best->wall.faces_enemy <= 0) return std::nullopt;
  return post_behind(appraisal.layout, best->id).centre;
}

// In any order, so that the garrison cannot know where the ladders will come.
std::vector<SectionId> walls_to_attack(const Appraisal& appraisal, Random& random) {
  Worth most = 0;
  for (const SectionEstimate& each : appraisal.estimates())
    most = std::max(most, each.wall.breaching);
  std::vector<SectionId> walls;
  for (const SectionEstimate& each : appraisal.estimates()) {
    if (each.wall.breaching > most * kNearlyAsGood) walls.push_back(each.id);
  }
  random.shuffle(walls);
  return walls;
}

// A ram goes before a gate, and the others take the rest of the wall in turn.
Point post_before(const Appraisal& appraisal, UnitId unit, std::vector<SectionId>& walls) {
  auto wall = std::ranges::find(walls, appraisal.profile(unit).ram(), [&](SectionId each) {
    return appraisal.layout.section(each).has_gateway();
  });
  if (wall == walls.end()) wall = walls.begin();
  std::rotate(wall, wall + 1, walls.end());
  return appraisal.layout.rect(walls.back()).centre;
}

// The room that the unit and its leaders would take; nothing if they belong outside.
std::optional<int> room_needed(const Appraisal& appraisal, UnitId unit) {
  const pb::Scenario& scenario = appraisal.layout.scenario();
  const pb::Profile& profile = appraisal.profile(unit);
  const auto takes_them = [&](std::uint32_t id) {
    return can_be_in(appraisal, SectionId{id}, profile) &&
           may_deploy_in(scenario, appraisal.layout.unit(unit), SectionId{id});
  };
  if (profile.ram() || profile.ladders() > 0 ||
      std::ranges::none_of(appraisal.layout.deployment_sections(appraisal.side), takes_them))
    return std::nullopt;
  int room = models_of(appraisal.layout.unit(unit)) * bulk_of(profile, appraisal.house);
  for (const UnitId leader : leaders_to_deploy_with(appraisal, unit))
    room += bulk_of(appraisal.profile(leader), appraisal.house);
  return room;
}

// A leader who has no unit of his own stands by one that he can join.
std::optional<Point> post_among(const Appraisal& appraisal, UnitId leader,
                                const SiegePosts& posts) {
  for (const auto& [unit, post] : posts.in_the_field) {
    if (appraisal.profile(leader).leader() &&
        suits(appraisal.profile(leader), appraisal.profile(unit)))
      return post;
  }
  return std::nullopt;
}

}  // namespace

SiegePosts siege_posts(const Appraisal& appraisal, Random& random) {
  const pb::Scenario& scenario = appraisal.layout.scenario();
  const std::vector<UnitId> units = units_to_post(appraisal);
  const std::optional<Point> behind_the_wall = post_of_the_reserve(appraisal);
  const UnitId reserve = behind_the_wall ? reserve_among(appraisal, units) : UnitId::kNone;
  std::vector<SectionId> walls = walls_to_attack(appraisal, random);
  int room = 0;
  for (const std::uint32_t id : appraisal.layout.deployment_sections(appraisal.side))
    room += static_cast<int>(appraisal.section(SectionId{id}).capacity());

  SiegePosts posts;
  for (const UnitId unit : units) {
    const std::optional<int> needed = room_needed(appraisal, unit);
    if (unit != reserve && needed && *needed <= room) {
      room -= *needed;
      posts.indoors.push_back(unit);
    } else if (const std::optional<Point> with_troops = post_among(appraisal, unit, posts)) {
      posts.in_the_field.emplace_back(unit, *with_troops);
    } else if (behind_the_wall) {
      posts.in_the_field.emplace_back(unit, *behind_the_wall);
    } else {
      posts.in_the_field.emplace_back(
          unit, walls.empty() ? centre_of_interest(scenario) : post_before(appraisal, unit, walls));
    }
  }
  return posts;
}

std::vector<UnitId> leaders_to_deploy_with(const Appraisal& appraisal, UnitId unit) {
  std::vector<UnitId> leaders;
  for (const pb::Unit& other : appraisal.layout.scenario().units()) {
    if (other.skirmish().joins() == raw(unit) && is_to_be_deployed(appraisal.view, other))
      leaders.push_back(id_of(other));
  }
  return leaders;
}

int claim_to_a_window(const Appraisal& appraisal, UnitId unit) {
  const auto is_wizard = [&](UnitId each) { return appraisal.profile(each).wizard() > 0; };
  if (is_wizard(unit) || std::ranges::any_of(leaders_to_deploy_with(appraisal, unit), is_wizard))
    return 0;
  if (appraisal.profile(unit).leader()) return 3;
  return appraisal.profile(unit).has_weapon() ? 1 : 2;
}

}  // namespace garrison::skirmish::bot
