// S10, S12, S23: the order to shoot.
#include <algorithm>
#include <map>

#include "rules/skirmish/missiles.h"
#include "rules/skirmish/orders.h"
#include "rules/skirmish/shooters.h"
#include "rules/skirmish/structures.h"
#include "rules/skirmish/troops.h"
#include "rules/table/text.h"

namespace garrison::skirmish {
namespace {

struct Shooting final : Deed {
  std::vector<Volley> volleys;

  void preview(const Outlook& view, pb::Preview& preview) const override {
    int shots = 0;
    for (const Volley& volley : volleys) shots += volley.strike.attempts;
    const pb::Part& part = view.part(volleys.front().shooter);
    const bool shown = !in_open(part) && !has_machine(part);
    preview.set_summary(fmt::format("{}: {}{}.", view.name(part), counted(shots, "shot", "shots"),
                                    shown ? ", and those who shoot can be shot at next turn" : ""));
    add_volley_odds(view, volleys, preview);
  }

  void resolve(Battle& battle) const override {
    note_shots(battle, volleys);
    loose_volleys(battle, volleys);
  }
};

// Deals out a part's marksmen, those who have not moved first.
class FiringLine {
 public:
  FiringLine(const Field& view, const pb::Part& part, Marksmen marksmen)
      : view_(view), part_(part), left_(marksmen) {}

  Result<> add(const pb::Shot& shot, std::vector<Volley>& volleys) {
    const Result<Stand> stand = stand_of(view_, part_, OpeningId{shot.opening()});
    GARRISON_TRY(stand);
    const Result<Mark> mark = mark_of(view_, part_, shot.aim());
    GARRISON_TRY(mark);
    GARRISON_TRY(check_line(view_, view_.profile(part_).weapon(), *stand, *mark));
    Result<int> models = take_models(shot, *stand);
    GARRISON_TRY(models);

    const int steady = std::min(*models, left_.steady);
    left_.steady -= steady;
    if (steady > 0)
      volleys.push_back(volley_at(view_, part_, *stand, *mark, steady, Poise::kSteady));
    if (*models > steady) {
      volleys.push_back(
          volley_at(view_, part_, *stand, *mark, *models - steady, Poise::kHavingMoved));
    }
    return {};
  }

 private:
  Result<int> take_models(const pb::Shot& shot, const Stand& stand) {
    const int room = room_to_shoot(view_, stand) - used_[stand.opening];
    Result<int> models = shot.models() == 0 ? Result<int>(std::max(1, std::min(room, left_.able)))
                                            : named_count(shot.models());
    GARRISON_TRY(models);
    if (*models > left_.able) {
      return refuse("S10", "only {} more of {} can shoot, not {}", left_.able, view_.name(part_),
                    *models);
    }
    if (*models > room) {
      return refuse("S12", "only {} models a turn can shoot from the {}",
                    view_.house.shooters_per_opening, view_.opening(stand.opening).name());
    }
    left_.able -= *models;
    used_[stand.opening] += *models;
    return models;
  }

  const Field& view_;
  const pb::Part& part_;
  Marksmen left_;
  std::map<OpeningId, int> used_;
};

// A stand's marks, the likeliest first.
pb::Leeway::Slot slot_for(const Field& view, const pb::Part& part, const Stand& stand,
                          const std::vector<Mark>& marks, Marksmen marksmen) {
  pb::Leeway::Slot slot;
  slot.set_label(in_open(part) ? view.name(part)
                               : name_of_place(view, section_of(part), stand.opening));
  slot.set_opening(raw(stand.opening));
  slot.set_most(std::min(room_to_shoot(view, stand), marksmen.able));
  const Poise poise = marksmen.steady > 0 ? Poise::kSteady : Poise::kHavingMoved;
  for (const Mark& mark : marks) {
    if (slot.most() == 0 || !is_in_line(view, view.profile(part).weapon(), stand, mark)) continue;
    pb::Leeway::Mark& choice = *slot.add_marks();
    choice.set_label(mark.name);
    *choice.mutable_aim() = mark.aim;
    choice.set_chance(chance_of_one(view, volley_at(view, part, stand, mark, 1, poise)));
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
bool is_worth_shooting(const Field& view, Side side, const pb::Aim& aim) {
  return !aim.has_walls() || !view.holds(SectionId{aim.walls()}, side);
}

// Troops seen indoors, and the houses that hold them, come before other walls.
bool is_idle_demolition(const Field& view, Side side, const pb::Aim& aim) {
  return aim.has_walls() && !is_held_against(view, SectionId{aim.walls()}, side);
}

void suggest_each_mark(const Field& view, const pb::Part& part, const pb::Leeway::Slot& slot,
                       pb::Options& options) {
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

Judged judge(const Outlook& view, const pb::Shoot& order) {
  const Result<const pb::Part*> part = view.own_part(order.part());
  GARRISON_TRY(part);
  const Result<Marksmen> marksmen = marksmen_of(view, **part);
  GARRISON_TRY(marksmen);
  if (order.shots().empty()) return refuse(pb::Refusal::CODE_MALFORMED, "the order has no shots");
  if (in_open(**part) && order.shots_size() > 1) {
    return refuse("S10", "troops in the open all shoot at one target");
  }
  Shooting shooting;
  FiringLine line(view, **part, *marksmen);
  for (const pb::Shot& shot : order.shots()) GARRISON_TRY(line.add(shot, shooting.volleys));
  return accept(std::move(shooting));
}

void suggest_shots(const Outlook& view, const pb::Part& part, pb::Options& options) {
  const Result<Marksmen> marksmen = marksmen_of(view, part);
  if (!marksmen) return;
  const std::vector<Mark> marks = marks_for(view, part);
  std::vector<pb::Leeway::Slot> slots;
  for (const Stand& stand : stands_of(view, part)) {
    pb::Leeway::Slot slot = slot_for(view, part, stand, marks, *marksmen);
    if (!slot.marks().empty()) slots.push_back(std::move(slot));
  }
  if (slots.empty()) return;
  if (in_open(part) || has_machine(part)) {
    suggest_each_mark(view, part, slots.front(), options);
  } else {
    suggest_volley(part, std::move(slots), marksmen->able, options);
  }
}

}  // namespace garrison::skirmish
