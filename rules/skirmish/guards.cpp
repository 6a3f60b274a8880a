#include "rules/skirmish/guards.h"

#include <algorithm>
#include <tuple>

#include "rules/skirmish/strike.h"
#include "rules/skirmish/troops.h"
#include "rules/table/text.h"

namespace garrison::skirmish {
namespace {

// Men who cannot shoot have nothing better to do; among the rest, the hardest to kill.
auto fitness_to_guard(const pb::Profile& profile) {
  const int armour = profile.save() == kNever ? 0 : kD6 + 1 - profile.save();
  return std::tuple(!profile.has_weapon(), profile.toughness() + armour, profile.weapon_skill());
}

void add_guard(std::vector<pb::Guard>& guards, OpeningId opening, std::uint32_t unit) {
  auto found = std::ranges::find_if(guards, [&](const pb::Guard& guard) {
    return guard.opening() == raw(opening) && guard.unit() == unit;
  });
  pb::Guard& guard = found != guards.end() ? *found : guards.emplace_back();
  guard.set_opening(raw(opening));
  guard.set_unit(unit);
  guard.set_models(guard.models() + 1);
}

}  // namespace

GuardRoom::GuardRoom(const Field& field, SectionId section, Side side,
                     const std::vector<OpeningId>& openings, Posted posted)
    : field_(field), section_(section) {
  const pb::Assault& assault = field.board.get_or_blank<pb::Assault>(section);
  for (const OpeningId opening : openings) {
    const pb::Front* front = posted == Posted::kStay ? find_front(assault, opening) : nullptr;
    gaps_.push_back({opening, field.house.fighters_per_opening -
                                  (front != nullptr ? models_in(front->guards()) : 0)});
  }
  for (const PartId id : field.parts_in(section, side)) {
    int models = spare_models(field, field.part(id));
    for (const pb::Front& front : assault.fronts()) {
      models += posted == Posted::kStandDown ? models_in(front.guards(), id) : 0;
    }
    if (models > 0) spare_.push_back(group_of(field.part(id), models));
  }
  std::ranges::stable_sort(spare_, std::greater{}, [&field](const pb::Group& group) {
    return fitness_to_guard(field.profile(UnitId{group.unit()}));
  });
}

Result<std::vector<pb::Guard>> GuardRoom::check(const NamedGuards& guards) const {
  std::vector<Gap> gaps = gaps_;
  std::vector<pb::Group> spare = spare_;
  for (const pb::Guard& guard : guards) {
    const Result<int> models = named_count(guard.models());
    GARRISON_TRY(models);
    const auto gap = std::ranges::find(gaps, OpeningId{guard.opening()}, &Gap::opening);
    if (gap == gaps.end())
      return refuse("S15", "guards can be posted only at the openings charged");
    gap->room -= *models;
    if (gap->room < 0) {
      return refuse("S15", "no more than {} models can guard {}", field_.house.fighters_per_opening,
                    name_of_place(field_, section_, gap->opening));
    }
    const auto group = std::ranges::find(spare, guard.unit(), &pb::Group::unit);
    if (group == spare.end() || group->models() < guard.models()) {
      return refuse("S15",
                    "that unit has too few models free in {}: a model guards one opening only",
                    field_.name(section_));
    }
    group->set_models(group->models() - guard.models());
  }
  return std::vector(guards.begin(), guards.end());
}

std::vector<pb::Guard> GuardRoom::suggest() const {
  std::vector<pb::Guard> guards;
  auto next = spare_.begin();
  int taken = 0;
  for (int room = field_.house.fighters_per_opening; room > 0; --room) {
    for (const Gap& gap : gaps_) {
      if (gap.room < room || next == spare_.end()) continue;
      add_guard(guards, gap.opening, next->unit());
      if (++taken < models_of(*next)) continue;
      ++next;
      taken = 0;
    }
  }
  return guards;
}

void GuardRoom::describe(pb::Option& option) const {
  option.mutable_leeway()->mutable_available()->Add(spare_.begin(), spare_.end());
  for (const Gap& gap : gaps_) {
    if (gap.room > 0)
      add_slot(option, name_of_place(field_, section_, gap.opening), gap.opening, gap.room);
  }
}

std::string guards_text(const Field& field, const std::vector<pb::Guard>& guards) {
  std::vector<std::string> posts;
  posts.reserve(guards.size());
  for (const pb::Guard& guard : guards) {
    posts.push_back(fmt::format("{} at the {}",
                                models_text(field, UnitId{guard.unit()}, models_of(guard)),
                                field.opening(OpeningId{guard.opening()}).name()));
  }
  return posts.empty() ? "no guards" : listed(posts);
}

}  // namespace garrison::skirmish
