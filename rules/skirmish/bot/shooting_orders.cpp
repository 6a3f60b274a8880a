#include "rules/skirmish/bot/shooting_orders.h"

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

#include "rules/skirmish/bot/estimates/shot_value.h"
#include "rules/skirmish/bot/spell_orders.h"
#include "rules/skirmish/destruction/fight_fire_order.h"
#include "rules/skirmish/shooting/shooters.h"
#include "rules/skirmish/shooting/targets.h"
#include "rules/skirmish/state/skirmish_position.h"
#include "rules/skirmish/troops/parts.h"

namespace garrison::skirmish::bot {
namespace {

// The least that a volley must be worth for a hidden garrison to give its house away.
constexpr Worth kWorthBeingSeenFor = 0.2;
// The marks in sight that are weighed from each place: for a shot, and to judge whether to stay.
constexpr int kMarksForAShot = 4;
constexpr int kMarksForAPlan = 1;
// Lines of sight are costly, so it gives up after this many for each.
constexpr int kLooksForEachMark = 3;
constexpr Length kRoughness = inches(3);

struct Aimed {
  pb::Shot shot;
  Worth each = 0;
  // Unless either end is high enough to be seen over troops.
  std::optional<LineOfFire> line;
};

// False only if the mark is behind troops or an opening that cannot see all round.
bool may_be_in_arc(const Viewpoint& viewer, const Viewpoint& mark) {
  const Length reach = (mark.shape.width + mark.shape.depth) / 2;
  return viewer.half_arc > kAboutTurn / 2 ||
         viewer.shape.ahead_of(mark.shape.centre) + reach >= Length{};
}

// Those that may be in range, the nearest first.
std::vector<const Mark*> marks_near(const Appraisal& appraisal, const pb::Part& part,
                                    const std::vector<Mark>& marks) {
  const Rect place = appraisal.view.rect_of(part);
  const Length range{appraisal.profile(part).weapon().range()};
  std::vector<std::pair<Length, const Mark*>> ranked;
  for (const Mark& mark : marks) {
    const Length gap = rough_distance(place, mark.viewpoint.shape);
    if (gap <= range + kRoughness) ranked.emplace_back(gap, &mark);
  }
  std::ranges::sort(ranked);
  std::vector<const Mark*> near;
  near.reserve(ranked.size());
  for (const auto& [gap, mark] : ranked) near.push_back(mark);
  return near;
}

Aimed best_from(const Appraisal& appraisal, const pb::Part& part, const FiringPlace& place,
                const std::vector<const Mark*>& marks, Steadiness steadiness, int most_marks) {
  Aimed best;
  best.shot.set_opening(raw(place.opening));
  best.shot.set_models(room_to_shoot(appraisal, place));
  int looks_left = kLooksForEachMark * most_marks;
  for (const Mark* near : marks) {
    const Mark& mark = *near;
    if (best.shot.models() == 0 || most_marks == 0 || looks_left == 0) break;
    if (!may_be_in_arc(place.viewpoint, mark.viewpoint)) continue;
    --looks_left;
    if (!is_in_line(appraisal, appraisal.profile(part).weapon(), place, mark)) continue;
    --most_marks;
    const Volley volley =
        volley_at(appraisal, part, appraisal.profile(part).weapon(), place, mark, 1, steadiness);
    const Worth each = worth_of_a_shot(appraisal, mark.aim, volley);
    if (each <= best.each) continue;
    best.each = each;
    *best.shot.mutable_aim() = mark.aim;
    best.line.reset();
    if (place.viewpoint.eye.height == 0 && mark.viewpoint.outline.height == 0)
      best.line = {id_of(part), place.viewpoint.at(), mark.viewpoint.shape.centre};
  }
  return best;
}

// The best mark from each firing place, with the shooters given to the best places first.
std::vector<Aimed> take_aim(const Appraisal& appraisal, const pb::Part& part, int most_marks) {
  std::vector<Aimed> volley;
  if (!appraisal.profile(part).has_weapon()) return volley;
  const Result<ReadyShooters> shooters = ready_shooters_of(appraisal, part);
  if (!shooters) return volley;
  const pb::Weapon& weapon = appraisal.profile(part).weapon();
  const bool hits_structures = weapon.has_machine() || weapon.flaming();
  const std::vector<Mark> its_own =
      hits_structures ? marks_for(appraisal, part, weapon) : std::vector<Mark>{};
  const std::vector<const Mark*> marks =
      marks_near(appraisal, part, hits_structures ? its_own : appraisal.troops_to_shoot_at(part));
  if (marks.empty()) return volley;
  // The nearest wall is seldom the best.
  if (hits_structures) most_marks = static_cast<int>(marks.size());
  const Steadiness steadiness =
      shooters->steady > 0 ? Steadiness::kSteady : Steadiness::kHavingMoved;
  for (const FiringPlace& place : firing_places_of(appraisal, part)) {
    volley.push_back(best_from(appraisal, part, place, marks, steadiness, most_marks));
  }
  std::ranges::stable_sort(volley, std::greater{}, &Aimed::each);
  int left = shooters->able;
  for (Aimed& aimed : volley) {
    aimed.shot.set_models(aimed.each > 0 ? std::min(left, models_of(aimed.shot)) : 0);
    left -= models_of(aimed.shot);
  }
  std::erase_if(volley, [](const Aimed& aimed) { return aimed.shot.models() == 0; });
  return volley;
}

Worth worth_of(const std::vector<Aimed>& volley) {
  Worth worth = 0;
  for (const Aimed& aimed : volley) worth += aimed.each * aimed.shot.models();
  return worth;
}

Goal goal_of(const Appraisal& appraisal, const pb::Aim& aim) {
  if (aim.has_part()) return Goal::of(appraisal.view.part(PartId{aim.part()}));
  if (aim.has_shooters())
    return {Goal::Kind::kEnemy,
            appraisal.view.get<pb::Shooters>(ShootersId{aim.shooters()}).unit()};
  return Goal::of(SectionId{
      aim.has_walls() ? aim.walls() : appraisal.opening(OpeningId{aim.barrier()}).section()});
}

// S29: besiegers let the wall burn.
std::optional<pb::Order> fight_fire(const Appraisal& appraisal, const pb::Part& part) {
  if (in_open(part) || appraisal.all<pb::Burning>().empty()) return std::nullopt;
  const SectionEstimate& estimate = appraisal.estimate(section_of(part));
  const bool is_their_wall =
      appraisal.layout.section(estimate.id).rampart() != 0 && !estimate.wall.is_ours;
  if (is_their_wall && !estimate.is_falling && estimate.ours <= 0) return std::nullopt;
  pb::Options options;
  suggest_fighting_fires(appraisal, part, options);
  return options.options().empty() ? std::nullopt : appraisal.if_legal(options.options(0).order());
}

}  // namespace

FieldOfFire field_of_fire(const Appraisal& appraisal, const pb::Part& part) {
  const std::vector<Aimed> volley = take_aim(appraisal, part, kMarksForAPlan);
  FieldOfFire field{worth_of(volley)};
  for (const Aimed& aimed : volley) {
    if (aimed.line) field.lines.push_back(*aimed.line);
  }
  return field;
}

std::optional<Intent> next_shot(const Appraisal& appraisal, const pb::Part& part) {
  if (auto order = fight_fire(appraisal, part))
    return intend(std::move(order), "Left to burn, the fire will bring it down.");
  if (auto order = cast_a_spell(appraisal, part))
    return intend(std::move(order), "No other spell or number of dice does as much for the risk.");
  if (appraisal.is_told(part, Directive::Kind::kHoldFire)) return std::nullopt;
  const std::vector<Aimed> volley = take_aim(appraisal, part, kMarksForAShot);
  const bool stays_hidden =
      appraisal.has_a_secret_to_keep(part) && !appraisal.is_told(part, Directive::Kind::kFire) &&
      worth_of(volley) < appraisal.tactics.weigh(Leaning::kSecrecy, kWorthBeingSeenFor);
  if (volley.empty() || stays_hidden) return std::nullopt;
  pb::Order order;
  order.mutable_shoot()->set_part(part.id());
  for (const Aimed& aimed : volley) *order.mutable_shoot()->add_shots() = aimed.shot;
  return intend(appraisal.if_legal(std::move(order)),
                appraisal.has_a_secret_to_keep(part)
                    ? "A volley at {} gives the garrison away, but is worth more than the secret."
                    : "Of all that they can shoot at, {} is the best target.",
                goal_of(appraisal, volley.front().shot.aim()));
}

}  // namespace garrison::skirmish::bot
