#include "rules/brigade/firing/fire_order.h"

#include "base/result.h"
#include "rules/brigade/targets/targets.h"
#include "rules/brigade/towns/garrisons.h"
#include "rules/brigade/troops/arms.h"
#include "rules/brigade/troops/brigades.h"
#include "rules/brigade/troops/casualties.h"
#include "rules/brigade/troops/readiness.h"
#include "rules/table/dice/odds.h"
#include "rules/table/geometry/geometry_text.h"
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
  SightEnd walls{.height = height_of(view.layout().section(section_of(brigade)))};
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

struct Shot {
  int dice = 0;
  pb::Score needed;

  [[nodiscard]] pb::Roll roll(Dice& source, Side side) const {
    return throw_dice(source, dice, kD6, "to hit", side);
  }
  [[nodiscard]] bool hits(const pb::Roll& roll) const { return sum_of(roll) >= needed.total(); }
};

Result<Shot> aim(const View& view, const HouseRules& house, const pb::Part& brigade,
                 const pb::Target& target) {
  const Arm arm = arm_of(view, house, brigade);
  const Rect place = rect_of(view, target);
  const Length range = distance(view.rect_of(brigade), place);
  if (range > arm.long_range.range) {
    return refuse("B4", "{} is {} away, and {} has a range of {}", name_of(view, target),
                  to_text(range), view.name(brigade), to_text(arm.long_range.range));
  }

  Shot shot{arm.fire_dice};
  shot.needed.set_label("Needed to hit");
  const RangeBand& band = range <= arm.short_range.range ? arm.short_range : arm.long_range;
  add_modifier(shot.needed, band.name, band.needs);
  if (target.has_section()) {
    add_modifier(shot.needed, "target in a section", house.cover_penalty);
  } else if (view.layout().in_woods(place.centre)) {
    add_modifier(shot.needed, "target in woods", house.cover_penalty);
  }
  return shot;
}

class Firing final : public Action {
 public:
  Firing(const HouseRules& house, PartId id, pb::Target target, Shot shot)
      : house_(house), id_(id), target_(std::move(target)), shot_(std::move(shot)) {}

  void preview(const View& view, pb::Preview& preview) const override {
    preview.set_summary(
        fmt::format("{} fires at {}, needing {} on {}D6.{}", view.name(view.part(id_)),
                    name_of(view, target_), shot_.needed.total(), shot_.dice,
                    view.is_hidden(view.part(id_)) ? " Firing gives it away." : ""));
    *preview.add_scores() = shot_.needed;
    double hit = 0;
    double miss = 0;
    for (EveryThrow dice; dice.next();) {
      const bool hits = shot_.hits(shot_.roll(dice, view.side()));
      (hits ? hit : miss) += dice.probability();
    }
    pb::Odds& odds = *preview.add_odds();
    odds.set_label("The shot");
    add_chance(odds, "a hit", hit);
    add_chance(odds, "a miss", miss);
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
    pb::Roll roll = shot_.roll(resolution.dice(), resolution.part(id_).side());
    const bool hit = shot_.hits(roll);
    const std::string total = roll.faces_size() > 1 ? fmt::format(" = {}", sum_of(roll)) : "";
    pb::Event& event =
        tell_fired(resolution, fmt::format(", needing {}: rolls {}{}, {}.", shot_.needed.total(),
                                           to_text(roll), total, hit ? "a hit" : "a miss"));
    *event.add_rolls() = std::move(roll);
    *event.mutable_fired()->mutable_needed() = shot_.needed;
    event.mutable_fired()->set_hit(hit);
    if (hit) take_hit(resolution, id_of(*victim));
  }

 private:
  pb::Event& tell_fired(Resolution& resolution, std::string_view ending) const {
    const pb::Part& brigade = resolution.part(id_);
    pb::Event& event = resolution.tell({"B4", brigade.side(), rect_of(resolution, target_).centre},
                                       fmt::format("{} fires at {}{}", resolution.name(brigade),
                                                   name_of(resolution, target_), ending));
    event.mutable_fired()->set_unit(brigade.unit());
    *event.mutable_fired()->mutable_target() = target_;
    return event;
  }

  void fire_at_nobody(Resolution& resolution) const {
    tell_fired(resolution, ", to no purpose.");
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
};

}  // namespace

Judgement judge_fire(const View& view, const HouseRules& house, const pb::Fire& order) {
  const auto brigade = brigade_to_order(view, order.part());
  GARRISON_TRY(brigade);
  const Arm arm = arm_of(view, house, **brigade);
  if (!arm.may_fire) return refuse("B1", "{} cannot fire", arm.noun);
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
  return std::make_unique<Firing>(house, id_of(**brigade), std::move(*target), std::move(*shot));
}

}  // namespace garrison::brigade
