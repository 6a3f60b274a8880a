#include "rules/brigade/bot/marches.h"

#include <algorithm>
#include <vector>

#include "rules/bots/marching.h"
#include "rules/brigade/towns/faces.h"
#include "rules/brigade/troops/brigades.h"
#include "rules/brigade/troops/casualties.h"
#include "rules/table/movement/routes.h"
#include "rules/table/sight/sightings.h"

namespace garrison::brigade {
namespace {

// An objective keeps this percentage of its appeal for each move that it is away.
constexpr int kAppealPerMove = 75;
// Leaving an established post has to be worth this much more than staying.
constexpr Worth kWorthOfBeingEstablished = 200;
// Noise in an appeal, in percent, so that the enemy cannot learn the plan from the scenario.
constexpr int kNoise = 15;
// The appeal, in percent of its worth, of a section that must be fought for and of an enemy in the
// open.
constexpr int kAppealOfHeld = 45;
constexpr int kAppealOfEnemyInTheOpen = 35;
// Each of a brigade's own casualties takes this percentage off every appeal.
constexpr int kAppealPerCasualty = 12;

// What a garrison gives up by leaving.
Worth cost_of_leaving(const Appraisal& now, const pb::Part& brigade) {
  if (!is_inside(brigade)) return 0;
  const Worth stake = now.stake_in(section_of(brigade));
  const bool matters = stake > 0 && brigade.brigade().established() && now.enemy_moves_left() > 0;
  return stake + (matters ? kWorthOfBeingEstablished : 0);
}

// A place to send one brigade.
struct Post {
  Point stand;
  Point look_at;
  Worth worth = 0;
  // Moves needed on arriving: to enter or to attack.
  int moves_to_act = 0;
};

// Adds a post at each open face of a section. Before a section that is known to be held, the posts
// lie just beyond musket range.
void add_posts(const Appraisal& now, SectionId section, std::vector<std::vector<Post>>& posts) {
  const View& view = now.view();
  const Rect rect = view.layout().rect(section);
  const bool held = now.chance_held(section) == 100;
  std::vector<Post>& faces = posts.emplace_back();
  for (const pb::Face face : kFaces) {
    if (!gives_onto_open_ground(view, now.house(), rect, face)) continue;
    const Point outside = point_outside(view, now.house(), rect, face);
    const Length back =
        std::min(now.infantry().long_range.range + kHalfInch, now.infantry().move - inches(1));
    Point stand = held ? step(outside, rect.outward(face), back) : outside;
    if (held && !RouteFinder(view, {view.side(), outside, back + inches(1)}).to(stand))
      stand = outside;
    faces.push_back(
        {stand, rect.centre, now.stake_in(section) * (held ? kAppealOfHeld : 100) / 100, 1});
  }
}

// For each objective, the posts from which it can be taken. `wanted` gets the number of brigades
// that each objective needs.
std::vector<std::vector<Post>> all_posts(const Appraisal& now, std::vector<int>& wanted) {
  std::vector<std::vector<Post>> posts;
  for (const pb::Section& section : now.view().layout().scenario().sections()) {
    if (now.stake_in(id_of(section)) == 0 || now.is_ours(id_of(section))) continue;
    add_posts(now, id_of(section), posts);
    wanted.push_back(now.chance_held(id_of(section)) > 0 ? now.house().most_attackers : 1);
  }
  const pb::Army& army = now.view().layout().army(now.view().side());
  const Point exit = from_message(army.exit().area().centre());
  for (const pb::Part& part : now.view().parts()) {
    const Point at = now.view().rect_of(part).centre;
    if (part.side() == now.view().side() && army.has_exit()) {
      posts.push_back({{exit, exit, kPoint * static_cast<int>(army.exit().points()), 0}});
      wanted.push_back(1);
    } else if (part.side() != now.view().side() && !is_inside(part)) {
      posts.push_back({{at, at, now.worth_of(part) * kAppealOfEnemyInTheOpen / 100, 1}});
      wanted.push_back(now.house().most_attackers);
    }
  }
  return posts;
}

Worth appeal_of(const Appraisal& now, const pb::Part& brigade, const Post& post) {
  const Length gap = distance(now.view().rect_of(brigade).centre, post.stand);
  const int move = now.arm(brigade).move.hundredths;
  if (gap.hundredths / move + post.moves_to_act > now.moves_left()) return 0;
  // The appeal falls off in proportion within a move, and by compounding between moves.
  Worth appeal =
      post.worth - post.worth * (100 - kAppealPerMove) * (gap.hundredths % move) / (100 * move);
  for (int moves = gap.hundredths / move; moves > 0; --moves)
    appeal = appeal * kAppealPerMove / 100;
  const int vigour = 100 - kAppealPerCasualty * casualties_of(now.view(), brigade);
  return appeal * vigour / 100 - cost_of_leaving(now, brigade);
}

struct Posting {
  const pb::Part* brigade = nullptr;
  Post post;
};

// Brigades that have had their orders are posted too, so that the plan holds through the move.
std::vector<Posting> post_infantry(const Appraisal& now, Random& random) {
  std::vector<int> wanted;
  std::vector<std::vector<Post>> posts = all_posts(now, wanted);
  for (std::vector<Post>& objective : posts) {
    const int noise = random.between(100 - kNoise, 100 + kNoise);
    for (Post& post : objective) post.worth = post.worth * noise / 100;
  }
  std::vector<const pb::Part*> free;
  for (const pb::Part& part : now.view().parts()) {
    if (part.side() == now.view().side() && is_steady(part) && now.arm(part).may_attack)
      free.push_back(&part);
  }

  std::vector<Posting> postings;
  while (true) {
    struct Choice {
      Worth appeal = 0;
      std::size_t brigade = 0;
      std::size_t objective = 0;
      std::size_t post = 0;
    } best;
    for (std::size_t brigade = 0; brigade < free.size(); ++brigade) {
      for (std::size_t objective = 0; objective < posts.size(); ++objective) {
        for (std::size_t post = 0; wanted[objective] > 0 && post < posts[objective].size();
             ++post) {
          const Worth appeal = appeal_of(now, *free[brigade], posts[objective][post]);
          if (appeal > best.appeal) best = {appeal, brigade, objective, post};
        }
      }
    }
    if (best.appeal == 0) return postings;
    std::vector<Post>& objective = posts[best.objective];
    postings.push_back({free[best.brigade], objective[best.post]});
    free.erase(free.begin() + static_cast<std::ptrdiff_t>(best.brigade));
    if (objective.size() > 1)
      objective.erase(objective.begin() + static_cast<std::ptrdiff_t>(best.post));
    --wanted[best.objective];
  }
}

}  // namespace

std::optional<pb::Order> best_entry(const Appraisal& now) {
  std::optional<pb::Order> best;
  Worth most = 0;
  for (const pb::Section& section : now.view().layout().scenario().sections()) {
    const SectionId id = id_of(section);
    const int held = now.chance_held(id);
    if (is_seen_held(now.view(), id, enemy_of(now.view().side()))) continue;
    for (const pb::Part* brigade : now.ready()) {
      // Finding a section held is worth something too: the guns can then fire on it.
      const Worth stake = now.stake_in(id) * (100 - held / 2) / 100;
      // Of two brigades that can get in, the weaker goes, leaving the stronger to attack.
      const Worth gain = stake - cost_of_leaving(now, *brigade) +
                         (stake > 0 ? casualties_of(now.view(), *brigade) : 0);
      if (gain <= most || !within(now.view().rect_of(*brigade), now.view().layout().shape(id),
                                  now.arm(*brigade).move))
        continue;
      pb::Order order;
      order.mutable_enter_section()->set_part(brigade->id());
      order.mutable_enter_section()->set_section(section.id());
      if (!now.game().check(now.view(), order)) continue;
      best = std::move(order);
      most = gain;
    }
  }
  return best;
}

std::optional<pb::Order> next_march(const Appraisal& now, Random& random) {
  for (const auto& [brigade, post] : post_infantry(now, random)) {
    if (brigade->brigade().ordered()) continue;
    const Length gap = distance(now.view().rect_of(*brigade).centre, post.stand);
    const Length move = now.arm(*brigade).move;
    const int moves_needed = gap.hundredths / move.hundredths + 1 + post.moves_to_act;
    const bool can_rest =
        morale_of(*brigade) == pb::MORALE_DISORDERED && moves_needed < now.moves_left();
    if (can_rest) continue;
    if (auto order =
            march_toward(now.game(), now.view(), *brigade, move, post.stand, post.look_at)) {
      return order;
    }
  }
  return std::nullopt;
}

std::optional<pb::Order> keep_out_of_reach(const Appraisal& now, const pb::Part& brigade) {
  const View& view = now.view();
  const Rect place = view.rect_of(brigade);
  Length safest = now.nearest_threat_to(place);
  const bool helpless = !now.arm(brigade).fights_back || !is_steady(brigade);
  if (!helpless || is_inside(brigade) || now.enemy_moves_left() == 0 ||
      safest > now.infantry().move) {
    return std::nullopt;
  }
  const Length allowance = now.arm(brigade).move;
  std::optional<pb::Order> best;
  for (int direction = 0; direction < 360; direction += 30) {
    const Point to = step(place.centre, direction, allowance);
    pb::Order order;
    order.mutable_move()->set_part(brigade.id());
    *order.mutable_move()->mutable_to() = to_message(to);
    order.mutable_move()->set_facing(place.facing);
    const Length gap = now.nearest_threat_to(place.moved_to(to));
    if (gap <= safest || !now.game().check(view, order)) continue;
    best = std::move(order);
    safest = gap;
  }
  return best;
}

std::optional<pb::Order> site_battery(const Appraisal& now, const pb::Part& battery) {
  const View& view = now.view();
  const Rect place = view.rect_of(battery);
  std::optional<Point> nearest;
  const auto consider = [&](Point point) {
    if (!nearest || distance(place.centre, point) < distance(place.centre, *nearest))
      nearest = point;
  };
  for (const pb::Section& section : view.layout().scenario().sections()) {
    if (now.chance_held(id_of(section)) > 0) consider(from_message(section.shape().centre()));
  }
  for (const pb::Part& enemy : view.parts()) {
    if (enemy.side() != view.side()) consider(view.rect_of(enemy).centre);
  }
  const Arm arm = now.arm(battery);
  if (!nearest || distance(place.centre, *nearest) <= arm.short_range.range) return std::nullopt;

  const Point goal = along(*nearest, place.centre, arm.short_range.range);
  auto order = march_toward(now.game(), view, battery, arm.move, goal, *nearest);
  if (order && now.nearest_threat_to(place.moved_to(from_message(order->move().to()))) <=
                   now.infantry().move) {
    return std::nullopt;
  }
  return order;
}

}  // namespace garrison::brigade
