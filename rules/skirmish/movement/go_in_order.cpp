#include "rules/skirmish/movement/go_in_order.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/text.h"
#include "rules/skirmish/actions/options.h"
#include "rules/skirmish/buildings/capacity.h"
#include "rules/skirmish/buildings/openings.h"
#include "rules/skirmish/buildings/sections.h"
#include "rules/skirmish/movement/announcements.h"
#include "rules/skirmish/movement/approaches.h"
#include "rules/skirmish/movement/move_legality.h"
#include "rules/skirmish/movement/parties.h"
#include "rules/skirmish/movement/standing_room.h"
#include "rules/skirmish/movement/through_openings.h"
#include "rules/skirmish/state/skirmish_position.h"
#include "rules/skirmish/state/skirmish_resolution.h"
#include "rules/skirmish/troops/formation.h"
#include "rules/skirmish/troops/leaders.h"
#include "rules/skirmish/troops/part_changes.h"
#include "rules/skirmish/troops/parts.h"
#include "rules/skirmish/troops/splitting_and_joining.h"
#include "rules/skirmish/troops/unit_text.h"
#include "rules/table/movement/routes.h"

namespace garrison::skirmish {
namespace {

// The models of a part that are bound for one section.
struct Detachment {
  std::vector<Party> parties;
  // The route to the first of the parties' openings.
  Route route;
  int running = 0;
  // S31: those that go with them.
  std::vector<PartId> leaders;
};

struct GoInAction final : SkirmishAction {
  PartId part{};
  std::map<SectionId, Detachment> detachments;
  std::string remark_on_leaders;

  void preview(const SkirmishView& view, pb::Preview& preview) const override {
    pb::Part rest = view.part(part);
    std::vector<std::string> lines;
    for (const auto& [section, detachment] : detachments) {
      lines.push_back(fmt::format("{} ({})", view.name(section), parties_text(detachment.parties)));
      *preview.add_routes() = to_message(detachment.route);
      pb::Part& inside = *preview.add_parts() = detach(rest, models_in(detachment.parties));
      inside.set_id(raw(inside_id(unit_of(rest), section)));
      inside.set_section(raw(section));
      inside.clear_footprint();
      if (!view.holds(section, view.side) && view.may_be_hiding(enemy_of(view.side))) {
        preview.add_assumptions(
            fmt::format("{} is empty. If not, they halt outside.", view.name(section)));
      }
    }
    preview.set_summary(
        fmt::format("{} into {}{}.", unit_does(view, rest, "go"), listed(lines),
                    rest.models() > 0 ? fmt::format("; {} stay outside", rest.models()) : "") +
        remark_on_leaders);
    if (rest.models() == 0) return;
    close_ranks(view, rest);
    *preview.add_parts() = rest;
  }

  void resolve(SkirmishResolution& resolution) const override {
    const pb::Part before = resolution.part(part);
    std::vector<SectionId> entered;
    std::vector<SectionId> held;
    for (const auto& [section, detachment] : detachments) {
      (resolution.holds(section, enemy_of(before.side())) ? held : entered).push_back(section);
    }
    if (!entered.empty()) go_in(resolution, before, entered);
    for (const SectionId section : held) halt(resolution, detachments.at(section));
  }

 private:
  void go_in(SkirmishResolution& resolution, const pb::Part& before,
             const std::vector<SectionId>& sections) const {
    pb::Event event = event_of("S8", before.side(), place_of(resolution, before), before.side());
    event.mutable_divided()->set_unit(before.unit());
    std::vector<std::string> lines;
    for (const SectionId section : sections) {
      const Detachment& detachment = detachments.at(section);
      const int models = models_in(detachment.parties);
      for (const auto& [count, pace] : {std::pair(models - detachment.running, Pace::kWalking),
                                        std::pair(detachment.running, Pace::kRunning)}) {
        if (count > 0) bring_inside(resolution, part, count, section, pace);
      }
      for (const Party& party : detachment.parties) {
        *event.mutable_divided()->add_openings() = share_of(party.opening.id, party.models);
      }
      lines.push_back(resolution.words("{} into {}", models, resolution.name(section)));
    }
    announce_entry(resolution, unit_of(before), sections, &detachments.at(sections.front()).route);
    resolution.tell(std::move(event), "{}: {}.", resolution.name(before), listed(lines));
    for (const SectionId section : sections) {
      const Detachment& detachment = detachments.at(section);
      for (const PartId leader : detachment.leaders) {
        const UnitId unit = unit_of(resolution.part(leader));
        bring_inside(resolution, leader, 1, section,
                     detachment.running > 0 ? Pace::kRunning : Pace::kWalking);
        announce_leaders_entry(resolution, unit, unit_of(before), sections);
      }
    }
  }

  // H5: stops a detachment outside a section that is held, which spends the whole part's move.
  void halt(SkirmishResolution& resolution, const Detachment& detachment) const {
    const SectionOpening& opening = detachment.parties.front().opening;
    resolution.edit_state(part).set_move_over(true);
    const pb::Part whole = resolution.part(part);
    pb::Part rest = whole;
    const pb::Part going = loosened(detach(rest, models_in(detachment.parties)));
    pb::Part apart = going;
    // Without the part's id, the models that go count the models that stay as in their way.
    if (rest.models() > 0) apart.clear_id();
    if (const auto spot =
            spot_near(resolution, apart, facing_in(resolution, going, opening.at, opening.outward),
                      Stance::kClear)) {
      const PartId id =
          put_in_open(resolution, loosened(split_off(resolution, part, models_of(going))), *spot);
      for (const PartId leader : detachment.leaders) put_with(resolution, leader, id);
      resolution.edit_state(id).mutable_counts()->set_moved(going.models());
      resolution.edit_state(id).mutable_counts()->set_ran(std::max(
          going.skirmish().counts().ran(), static_cast<std::uint32_t>(detachment.running)));
      move_in_open(resolution, id, *spot, detachment.route, pb::Moved::MANNER_MARCH, "S8",
                   resolution.words("Up to {}: {}.", name_of(resolution, opening),
                                    models_text(resolution, unit_of(going), models_of(going))));
    }
    announce_halt(resolution, whole.side(), unit_of(whole), opening, opening.section);
  }
};

Result<> check_numbers(const SkirmishPosition& view, const pb::Part& part, const GoInAction& action,
                       int going) {
  if (going > models_of(part)) {
    return refuse("S8", "{} {} models here, not {}", unit_does(view, part, "have"), part.models(),
                  going);
  }
  std::vector<Split> splits;
  for (const auto& [section, detachment] : action.detachments) {
    int same_roof = 0;
    for (const auto& [other, others] : action.detachments) {
      same_roof += same_building(view, section, other) ? models_in(others.parties) : 0;
    }
    GARRISON_TRY(check_free_to_enter(view, part, section, same_roof));
    GARRISON_TRY(check_room(view, section, part, models_in(detachment.parties)));
    splits.push_back({section, models_in(detachment.parties)});
  }
  return check_splits(view, part, splits);
}

}  // namespace

Judged judge(const SkirmishView& view, const pb::GoIn& order) {
  const Result<const pb::Part*> found = view.own_part(order.part());
  GARRISON_TRY(found);
  const pb::Part& part = **found;
  GARRISON_TRY(check_can_move(view, part));
  const Result<std::vector<Party>> parties = named_parties(view, order.openings());
  GARRISON_TRY(parties);

  GoInAction action;
  action.part = id_of(part);
  Approaches approaches(view, loosened(part), loose_move_left(view, part));
  const std::vector<Party> led = with_leaders_sent(part, *parties);
  action.remark_on_leaders = leaders_text(view, part, led);
  for (const Party& party : led) {
    GARRISON_TRY(check_way_in(view, part, party.opening));
    const Result<Approach> way = approaches.check(party.opening, "S8");
    GARRISON_TRY(way);
    Detachment& detachment = action.detachments[party.opening.section];
    if (detachment.parties.empty()) detachment.route = way->route;
    detachment.parties.push_back(party);
    if (party.with_leaders) detachment.leaders = leaders_going(view, part, party);
    const bool runs = Length{part.skirmish().spent()} + way->cost > move_of(view.profile(part));
    detachment.running += runs ? party.models : 0;
  }
  GARRISON_TRY(check_numbers(view, part, action, models_in(*parties)));
  return accept(std::move(action));
}

}  // namespace garrison::skirmish
