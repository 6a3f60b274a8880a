// B4: fire, whose casualties are taken at once and whose tests wait for the morale step.

#include <algorithm>

#include "rules/brigade/orders.h"
#include "rules/brigade/town.h"
#include "rules/table/odds.h"
#include "rules/table/refusal.h"
#include "rules/table/sight.h"
#include "rules/table/sightings.h"
#include "rules/table/text.h"

namespace garrison::brigade {
namespace {

// T6: a garrison mans every floor, so in a section of several it looks out from an upper one.
int height_of(const pb::Section& section) {
  return section.storeys() > 1 ? static_cast<int>(section.storeys()) : 0;
}

Vantage firing_position(const View& view, const pb::Part& brigade) {
  if (!is_inside(brigade)) return eye_of(brigade);
  Vantage walls{.height = height_of(view.table().section(section_of(brigade)))};
  for (const pb::Face face : kFaces)
    walls.points.push_back(view.rect_of(brigade).off(face, kRounding));
  return walls;
}

Vantage mark_of(const View& view, const pb::Target& target) {
  if (target.has_part()) return outline_of(view.part(PartId{target.part()}));
  Vantage walls = outline_of(view.table(), SectionId{target.section()});
  walls.height = height_of(view.table().section(walls.section));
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
  const bool battery = is_battery(view, brigade);
  const Rect mark = rect_of(view, target);
  const Length range = distance(view.rect_of(brigade), mark);
  const Length longest = battery ? house.battery_long_range : house.infantry_range;
  if (range > longest) {
    return refuse("B4", "{} is {} away, and {} has a range of {}", name_of(view, target),
                  to_text(range), view.name(brigade), to_text(longest));
  }

  Shot shot{battery ? house.battery_dice : house.infantry_dice};
  shot.needed.set_label("Needed to hit");
  if (!battery) {
    add_modifier(shot.needed, "infantry", house.infantry_needs);
  } else if (range <= house.battery_short_range) {
    add_modifier(shot.needed, "short range", house.battery_short_needs);
  } else {
    add_modifier(shot.needed, "long range", house.battery_long_needs);
  }
  if (target.has_section()) {
    add_modifier(shot.needed, "target in a section", house.cover_penalty);
  } else if (view.table().in_woods(mark.centre)) {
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

  void resolve(Play& play) const override {
    edit_brigade(play, id_).set_ordered(true);
    show_garrison(play, id_);
    const pb::Part* victim = brigade_at(play, target_);
    if (victim == nullptr) {
      waste(play);
      return;
    }
    pb::Roll roll = shot_.roll(play.dice(), play.part(id_).side());
    const bool hit = shot_.hits(roll);
    const std::string total = roll.faces_size() > 1 ? fmt::format(" = {}", sum_of(roll)) : "";
    pb::Event& event =
        tell_fired(play, fmt::format(", needing {}: rolls {}{}, {}.", shot_.needed.total(),
                                     to_text(roll), total, hit ? "a hit" : "a miss"));
    *event.add_rolls() = std::move(roll);
    *event.mutable_fired()->mutable_needed() = shot_.needed;
    event.mutable_fired()->set_hit(hit);
    if (hit) strike(play, id_of(*victim));
  }

 private:
  pb::Event& tell_fired(Play& play, std::string_view ending) const {
    const pb::Part& brigade = play.part(id_);
    pb::Event& event = play.tell(
        {"B4", brigade.side(), rect_of(play, target_).centre},
        fmt::format("{} fires at {}{}", play.name(brigade), name_of(play, target_), ending));
    event.mutable_fired()->set_unit(brigade.unit());
    *event.mutable_fired()->mutable_target() = target_;
    return event;
  }

  void waste(Play& play) const {
    tell_fired(play, ", to no purpose.");
    find_empty(play, SectionId{target_.section()}, play.part(id_).side());
  }

  void strike(Play& play, PartId victim) const {
    // H2: casualties are public, so a hit names the garrison that took it.
    show_garrison(play, victim);
    const bool was_spent = is_spent(play, house_, play.part(victim));
    add_casualties(play, victim, house_.hit_casualties, "B4");
    auto& move = play.edit<pb::BrigadeMove>();
    if (!is_spent(play, house_, play.part(victim))) {
      move.add_hit(raw(victim));
    } else if (!was_spent) {
      change_morale(play, victim, pb::MORALE_ROUTING, "B1", "has lost too many, and breaks");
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
  if (!sees(view, firing_position(view, **brigade), mark_of(view, *target))) {
    return refuse("T6", "{} cannot see {}", view.name(**brigade), name);
  }
  return std::make_unique<Firing>(house, id_of(**brigade), std::move(*target), std::move(*shot));
}

}  // namespace garrison::brigade
