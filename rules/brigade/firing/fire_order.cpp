#include "rules/brigade/firing/fire_order.h"

#include <vector>

#include "base/result.h"
#include "rules/brigade/firing/shot.h"
#include "rules/brigade/targets/targets.h"
#include "rules/brigade/towns/garrisons.h"
#include "rules/brigade/troops/arms.h"
#include "rules/brigade/troops/brigades.h"
#include "rules/brigade/troops/casualties.h"
#include "rules/brigade/troops/formations.h"
#include "rules/brigade/troops/readiness.h"
#include "rules/table/dice/odds.h"
#include "rules/table/sight/line_of_sight.h"
#include "rules/table/sight/sightings.h"

namespace garrison::brigade {
namespace {

// T6: a garrison mans every floor, so in a section of several storeys it looks out from an upper
// one.
int height_of(const pb::Section& section) {
  return section.storeys() > 1 ? static_cast<int>(section.storeys()) : 0;
}

SightEnd vantage_of_firer(const View& view, const pb::Part& brigade) {
  if (!is_inside(brigade)) return eye_of(brigade);
  SightEnd walls{.centre = view.rect_of(brigade).centre,
                 .height = height_of(view.layout().section(section_of(brigade)))};
  for (const pb::Face face : kFaces)
    walls.points.push_back(view.rect_of(brigade).point_off_face(face, kRounding));
  return walls;
}

SightEnd vantage_of_target(const View& view, const pb::Target& target) {
  if (target.has_part()) return outline_of(view.part(PartId{target.part()}));
  SightEnd walls = outline_of(view.layout(), SectionId{target.section()});
  walls.height = height_of(view.layout().section(walls.section));
  return walls;
}

class Firing final : public Action {
 public:
  Firing(const HouseRules& house, PartId id, pb::Target target, Shot shot, int shots)
      : house_(house), id_(id), target_(std::move(target)), shot_(std::move(shot)), shots_(shots) {}

  void preview(const View& view, pb::Preview& preview) const override {
    preview.set_summary(
        fmt::format("{} fires {}at {}, needing {} on {}D6.{}", view.name(view.part(id_)),
                    shots_ > 1 ? fmt::format("{} shots ", shots_) : "", name_of(view, target_),
                    shot_.needed.total(), shot_.dice,
                    view.is_hidden(view.part(id_)) ? " Firing gives it away." : ""));
    *preview.add_scores() = shot_.needed;
    add_odds(view.side(), *preview.add_odds());
    if (brigade_at(view, target_) == nullptr) {
      preview.add_assumptions("The section is still held. If it is not, the fire is wasted.");
    }
  }

  void resolve(Resolution& resolution) const override {
    edit_brigade(resolution, id_).set_ordered(true);
    show_garrison(resolution, id_);
    const pb::Part* victim = brigade_at(resolution, target_);
    if (victim == nullptr) {
      fire_at_nobody(resolution);
      return;
    }
    for (int shot = 0; shot < shots_; ++shot) {
      if (fire_shot(resolution, "B4", id_, target_, shot_)) take_hit(resolution, id_of(*victim));
    }
  }

 private:
  void add_odds(Side side, pb::Odds& odds) const {
    double hit = 0;
    double miss = 0;
    for (EveryThrow dice; dice.next();) {
      const bool hits = shot_.hits(shot_.roll(dice, side));
      (hits ? hit : miss) += dice.probability();
    }
    // The chance of each number of hits, after one shot and then another.
    std::vector<double> chances{1};
    for (int shot = 0; shot < shots_; ++shot) {
      chances.push_back(0);
      for (std::size_t hits = chances.size(); hits-- > 0;)
        chances[hits] = chances[hits] * miss + (hits > 0 ? chances[hits - 1] * hit : 0);
    }
    odds.set_label(shots_ > 1 ? "The shots" : "The shot");
    for (int hits = shots_; hits > 1; --hits)
      add_chance(odds, fmt::format("{} hits", hits), chances[hits]);
    add_chance(odds, shots_ > 1 ? "one hit" : "a hit", chances[1]);
    add_chance(odds, shots_ > 1 ? "no hit" : "a miss", chances[0]);
  }

  void fire_at_nobody(Resolution& resolution) const {
    tell_fired(resolution, "B4", id_, target_, ", to no purpose.");
    tell_found_empty(resolution, SectionId{target_.section()}, resolution.part(id_).side());
  }

  void take_hit(Resolution& resolution, PartId victim) const {
    // H2: casualties are public, so a hit names the garrison that took it.
    show_garrison(resolution, victim);
    const bool was_spent = is_spent(resolution, house_, resolution.part(victim));
    add_casualties(resolution, victim, house_.hit_casualties, "B4");
    auto& move = resolution.edit<pb::BrigadeMove>();
    if (!is_spent(resolution, house_, resolution.part(victim))) {
      move.add_hit(raw(victim));
    } else if (!was_spent) {
      break_spent_brigade(resolution, victim);
      move.add_broken(raw(victim));
    }
  }

  const HouseRules& house_;
  PartId id_;
  pb::Target target_;
  Shot shot_;
  int shots_;
};

}  // namespace

Judgement judge_fire(const View& view, const HouseRules& house, const pb::Fire& order) {
  const auto brigade = brigade_to_order(view, order.part());
  GARRISON_TRY(brigade);
  const Arm arm = arm_of(view, house, **brigade);
  if (!arm.may_fire) return refuse("B17", "{} cannot fire", arm.noun);
  if (!is_steady(**brigade))
    return refuse("B3", "{} is shaken and cannot fire", view.name(**brigade));
  Result<pb::Target> target = checked_target(view, order.target());
  GARRISON_TRY(target);
  const std::string& name = name_of(view, *target);
  if (target->has_section() &&
      !is_seen_held(view, SectionId{target->section()}, enemy_of(view.side()))) {
    return refuse("B4", "{} has not been seen held by the enemy", name);
  }
  if (!attacks_on(view, *target).empty()) return refuse("B4", "{} is under attack", name);

  Result<Shot> shot = aim(view, house, **brigade, *target);
  GARRISON_TRY(shot);
  if (!sees(view, vantage_of_firer(view, **brigade), vantage_of_target(view, *target))) {
    return refuse("T6", "{} cannot see {}", view.name(**brigade), name);
  }
  return std::make_unique<Firing>(house, id_of(**brigade), std::move(*target), std::move(*shot),
                                  formation_row(house, formation_of(**brigade)).shots);
}

}  // namespace garrison::brigade
