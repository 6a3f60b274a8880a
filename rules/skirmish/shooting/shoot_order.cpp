#include "rules/skirmish/shooting/shoot_order.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <map>
#include <utility>
#include <vector>

#include "base/lists.h"
#include "base/text.h"
#include "rules/skirmish/actions/options.h"
#include "rules/skirmish/buildings/openings.h"
#include "rules/skirmish/buildings/sections.h"
#include "rules/skirmish/buildings/structures.h"
#include "rules/skirmish/shooting/shooters.h"
#include "rules/skirmish/shooting/shot_effects.h"
#include "rules/skirmish/shooting/targets.h"
#include "rules/skirmish/state/skirmish_position.h"
#include "rules/skirmish/state/skirmish_resolution.h"
#include "rules/skirmish/troops/parts.h"
#include "rules/table/rule_set/rule_set.h"

namespace garrison::skirmish {
namespace {

struct ShootAction final : SkirmishAction {
  std::vector<Volley> volleys;

  void preview(const SkirmishView& view, pb::Preview& preview) const override {
    int shots = 0;
    std::vector<std::string> targets;
    for (const Volley& volley : volleys) {
      shots += volley.attacks.attempts;
      if (!contains(targets, volley.target)) targets.push_back(volley.target);
    }
    const pb::Part& part = view.part(volleys.front().shooter);
    const bool shown = !in_open(part) && !has_machine(part);
    preview.set_summary(fmt::format("{}: {} at {}{}.", view.name(part),
                                    counted(shots, "shot", "shots"), listed(targets),
                                    shown ? ", and those who shoot can be shot at next turn" : ""));
    add_volley_odds(view, volleys, preview);
  }

  void resolve(SkirmishResolution& resolution) const override {
    resolve_volleys(resolution, volleys);
  }
};

// Deals out a part's shooters among the shots of an order, those who have not moved first.
class VolleyBuilder {
 public:
  VolleyBuilder(const SkirmishPosition& view, const pb::Part& part, ReadyShooters shooters)
      : view_(view), part_(part), left_(shooters) {}

  Result<> add(const pb::Shot& shot, std::vector<Volley>& volleys) {
    const Result<FiringPlace> place = firing_place_of(view_, part_, OpeningId{shot.opening()});
    GARRISON_TRY(place);
    const Result<Mark> mark = mark_of(view_, part_, weapon(), shot.aim());
    GARRISON_TRY(mark);
    GARRISON_TRY(check_line(view_, weapon(), *place, *mark));
    Result<int> models = take_models(shot, *place);
    GARRISON_TRY(models);

    const int steady = std::min(*models, left_.steady);
    left_.steady -= steady;
    if (steady > 0) {
      volleys.push_back(
          volley_at(view_, part_, weapon(), *place, *mark, steady, Steadiness::kSteady));
    }
    if (*models > steady) {
      volleys.push_back(volley_at(view_, part_, weapon(), *place, *mark, *models - steady,
                                  Steadiness::kHavingMoved));
    }
    return {};
  }

 private:
  [[nodiscard]] const pb::Weapon& weapon() const { return view_.profile(part_).weapon(); }

  Result<int> take_models(const pb::Shot& shot, const FiringPlace& place) {
    const int room = room_to_shoot(view_, place) - used_[place.opening];
    Result<int> models = shot.models() == 0 ? Result<int>(std::max(1, std::min(room, left_.able)))
                                            : named_count(shot.models());
    GARRISON_TRY(models);
    if (*models > left_.able) {
      return refuse("S10", "only {} more of {} can shoot, not {}", left_.able, view_.name(part_),
                    *models);
    }
    if (*models > room) {
      return refuse("S12", "only {} models a turn can shoot from the {}",
                    view_.house.shooters_per_opening, view_.opening(place.opening).name());
    }
    left_.able -= *models;
    used_[place.opening] += *models;
    return models;
  }

  const SkirmishPosition& view_;
  const pb::Part& part_;
  ReadyShooters left_;
  std::map<OpeningId, int> used_;
};

// The marks that can be shot at from a firing place, the likeliest to be harmed first.
pb::Leeway::Slot slot_for(const SkirmishPosition& view, const pb::Part& part,
                          const FiringPlace& place, const std::vector<Mark>& marks,
                          ReadyShooters shooters) {
  pb::Leeway::Slot slot;
  slot.set_label(in_open(part) ? view.name(part)
                               : name_of_place(view, section_of(part), place.opening));
  slot.set_opening(raw(place.opening));
  slot.set_most(std::min(room_to_shoot(view, place), shooters.able));
  const Steadiness steadiness =
      shooters.steady > 0 ? Steadiness::kSteady : Steadiness::kHavingMoved;
  for (const Mark& mark : marks) {
    // A volley from a garrison is not led into burning anything that its side has not seen held.
    if (!in_open(part) && !has_machine(part) && is_structure(mark.aim) &&
        !is_held_against(view, section_aimed_at(view, mark.aim), part.side()))
      continue;
    if (slot.most() == 0 || !is_in_line(view, view.profile(part).weapon(), place, mark)) continue;
    pb::Leeway::Mark& choice = *slot.add_marks();
    choice.set_label(mark.name);
    *choice.mutable_aim() = mark.aim;
    choice.set_chance(chance_of_one(
        view, volley_at(view, part, view.profile(part).weapon(), place, mark, 1, steadiness)));
  }
  std::stable_sort(slot.mutable_marks()->pointer_begin(), slot.mutable_marks()->pointer_end(),
                   [](const auto* a, const auto* b) { return a->chance() > b->chance(); });
  return slot;
}

void add_shot(pb::Option& option, const pb::Part& part, const pb::Leeway::Slot& slot,
              const pb::Aim& aim, int models) {
  pb::Shoot& shoot = *option.mutable_order()->mutable_shoot();
  shoot.set_part(part.id());
  pb::Shot& shot = *shoot.add_shots();
  shot.set_opening(slot.opening());
  shot.set_models(models);
  *shot.mutable_aim() = aim;
}

// A machine should not be led into bringing down a house that its own side holds.
bool is_worth_shooting(const SkirmishPosition& view, Side side, const pb::Aim& aim) {
  return !aim.has_walls() || !view.holds(SectionId{aim.walls()}, side);
}

// Whether the aim is at the walls of a house with no known enemy in it. Such shots are suggested
// last.
bool is_idle_demolition(const SkirmishPosition& view, Side side, const pb::Aim& aim) {
  return aim.has_walls() && !is_held_against(view, SectionId{aim.walls()}, side);
}

void suggest_each_mark(const SkirmishPosition& view, const pb::Part& part,
                       const pb::Leeway::Slot& slot, pb::Options& options) {
  for (const bool idle : {false, true}) {
    for (const pb::Leeway::Mark& mark : slot.marks()) {
      if (is_idle_demolition(view, part.side(), mark.aim()) != idle) continue;
      if (!is_worth_shooting(view, part.side(), mark.aim())) continue;
      pb::Option& option =
          propose(options, "Shoot at " + mark.label(), target_for(view, mark.aim()));
      add_shot(option, part, slot, mark.aim(), static_cast<int>(slot.most()));
    }
  }
}

void suggest_volley(const pb::Part& part, std::vector<pb::Leeway::Slot> slots, int able,
                    pb::Options& options) {
  std::ranges::stable_sort(slots, std::greater{},
                           [](const pb::Leeway::Slot& slot) { return slot.marks(0).chance(); });
  pb::Option& option = propose(options, "");
  add_available(option, part, able);
  int shots = 0;
  for (const pb::Leeway::Slot& slot : slots) {
    const int models = std::min(able - shots, static_cast<int>(slot.most()));
    // A hopeless shot would only give its model away.
    if (models > 0 && (shots == 0 || slot.marks(0).chance() > 0)) {
      add_shot(option, part, slot, slot.marks(0).aim(), models);
      shots += models;
    }
    *option.mutable_leeway()->add_slots() = slot;
  }
  option.set_label(fmt::format("Shoot a volley of {}", counted(shots, "shot", "shots")));
}

}  // namespace

Judged judge(const SkirmishView& view, const pb::Shoot& order) {
  const Result<const pb::Part*> part = view.own_part(order.part());
  GARRISON_TRY(part);
  const Result<ReadyShooters> shooters = ready_shooters_of(view, **part);
  GARRISON_TRY(shooters);
  if (order.shots().empty()) return refuse(pb::Refusal::CODE_MALFORMED, "the order has no shots");
  if (in_open(**part) && order.shots_size() > 1) {
    return refuse("S10", "troops in the open all shoot at one target");
  }
  ShootAction action;
  VolleyBuilder builder(view, **part, *shooters);
  for (const pb::Shot& shot : order.shots()) GARRISON_TRY(builder.add(shot, action.volleys));
  return accept(std::move(action));
}

void suggest_shots(const SkirmishView& view, const pb::Part& part, pb::Options& options) {
  const Result<ReadyShooters> shooters = ready_shooters_of(view, part);
  if (!shooters) return;
  const std::vector<Mark> marks = marks_for(view, part, view.profile(part).weapon());
  std::vector<pb::Leeway::Slot> slots;
  for (const FiringPlace& place : firing_places_of(view, part)) {
    pb::Leeway::Slot slot = slot_for(view, part, place, marks, *shooters);
    if (!slot.marks().empty()) slots.push_back(std::move(slot));
  }
  if (slots.empty()) return;
  if (in_open(part) || has_machine(part)) {
    suggest_each_mark(view, part, slots.front(), options);
  } else {
    suggest_volley(part, std::move(slots), shooters->able, options);
  }
}

}  // namespace garrison::skirmish
