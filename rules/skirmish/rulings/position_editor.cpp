#include "rules/skirmish/rulings/position_editor.h"

#include <fmt/core.h>

#include <string>
#include <utility>

#include "base/text.h"
#include "rules/skirmish/assault/fronts.h"
#include "rules/skirmish/assault/ladders.h"
#include "rules/skirmish/buildings/capacity.h"
#include "rules/skirmish/buildings/openings.h"
#include "rules/skirmish/buildings/sections.h"
#include "rules/skirmish/buildings/sightings.h"
#include "rules/skirmish/buildings/structures.h"
#include "rules/skirmish/destruction/battering.h"
#include "rules/skirmish/destruction/damage.h"
#include "rules/skirmish/destruction/fire.h"
#include "rules/skirmish/dice/attack_dice.h"
#include "rules/skirmish/phases/phase_table.h"
#include "rules/skirmish/state/house_rules.h"
#include "rules/skirmish/state/skirmish_position.h"
#include "rules/skirmish/state/skirmish_resolution.h"
#include "rules/skirmish/troops/casualties.h"
#include "rules/skirmish/troops/formation.h"
#include "rules/skirmish/troops/leaders.h"
#include "rules/skirmish/troops/part_changes.h"
#include "rules/skirmish/troops/parts.h"
#include "rules/skirmish/troops/splitting_and_joining.h"
#include "rules/skirmish/troops/wards.h"
#include "rules/table/house_rules.h"
#include "rules/table/movement/placing.h"
#include "rules/table/places/place_names.h"
#include "rules/table/rule_set/rule_set.h"

namespace garrison::skirmish {
namespace {

class SkirmishPositionEditor final : public PositionEditor {
 public:
  explicit SkirmishPositionEditor(Resolution& shared)
      : house_(house_rules_of<HouseRules>(shared.layout().scenario())),
        resolution_(shared, house_) {}

  [[nodiscard]] Result<> check_editable(const pb::Part& part) const override {
    GARRISON_TRY(check_no_question());
    const pb::Part* host = resolution_.host_of(part);
    if (models_at_openings(resolution_, part) > 0 ||
        (host != nullptr && models_at_openings(resolution_, *host) > 0) ||
        is_assaulted(section_of(part))) {
      return refuse("S15", "{} is in the fight for a building; let that end, or rewind",
                    resolution_.name(part));
    }
    return {};
  }

  void settle() override {
    settle_leaders(resolution_);
    end_needless_wards(resolution_);
    stop_needless_battering(resolution_);
  }

  void reveal(SectionId section, Side of) override { show_all(resolution_, section, of); }

  void set_models(PartId id, int models) override {
    if (models == 0) {
      lose_machine(resolution_, id);
      break_contacts(resolution_, id);
    }
    keep_in_view(resolution_.part(id), models);
    reduce_to(resolution_.edit(id), models);
    if (models == 0) {
      resolution_.remove<pb::Part>(id);
    } else {
      close_ranks(resolution_, resolution_.edit(id));
    }
  }

  Result<std::string> correct(PartId id, const pb::Ruling::Correct& ruling) override {
    if (ruling.has_ladders()) return set_ladders_carried(id, ruling.ladders());
    if (ruling.has_wounds()) return set_wounds(id, ruling.wounds());
    if (ruling.has_host()) return set_host(id, PartId{ruling.host()});
    if (ruling.has_warded()) return end_wards_on(target_of(id), ruling.warded());
    if (!ruling.has_fleeing()) {
      return refuse("S1", "skirmishers have a count of models and are fleeing or not, no more");
    }
    if (resolution_.part(id).host() != 0)
      return refuse("S31", "a leader flees or stands with his part");
    if (ruling.fleeing()) {
      const pb::Part& part = resolution_.part(id);
      if (is_inside(part) || has_machine(part)) {
        return refuse("S20", "only troops in the open, without a machine, can be fleeing");
      }
      disengage(id);
    }
    resolution_.edit_state(id).set_fleeing(ruling.fleeing());
    return ruling.fleeing() ? "is fleeing" : "is not fleeing";
  }

  Result<std::string> correct(const pb::Ruling::CorrectCommand& /*ruling*/) override {
    return refuse("T15", "commands have no generals under the skirmish rules");
  }

  Result<std::string> correct(const pb::Ruling::CorrectDamage& ruling) override {
    GARRISON_TRY(check_no_question());
    if (ruling.has_ladder()) return set_ladder(ruling.opening(), ruling.ladder());
    const Result<pb::Aim> aim = structure_named_in(ruling);
    GARRISON_TRY(aim);
    if (ruling.has_burning()) return set_fire(*aim, ruling.burning());
    if (ruling.has_warded()) {
      return end_wards_on(target_for(resolution_, *aim), ruling.warded())
          .map([&](const std::string& fact) {
            return resolution_.name(section_aimed_at(resolution_, *aim)) + " " + fact;
          });
    }
    Victims damage = damage_to(resolution_, *aim);
    const std::string name = structure_name(resolution_, *aim);
    if (std::cmp_greater(ruling.points_lost(), damage.wounds_each)) {
      return refuse("S22", "{} has only {} Damage points", name, damage.wounds_each);
    }
    damage.harm = static_cast<int>(ruling.points_lost());
    set_damage(resolution_, *aim, damage);
    return fmt::format("{} has lost {} of {} Damage points", name, damage.harm, damage.wounds_each);
  }

  // Only a unit that comes back whole has its ram or machine, which may otherwise still be in use.
  Result<PartId> add_part(UnitId unit, int models) override {
    GARRISON_TRY(check_no_question());
    const pb::Unit& roster = resolution_.layout.unit(unit);
    const bool whole = std::cmp_equal(models, roster.models());
    pb::Part part;
    part.set_unit(raw(unit));
    part.set_side(roster.side());
    part.set_models(models);
    pb::SkirmishPart& state = *part.mutable_skirmish();
    state.set_ladders(whole ? roster.skirmish().ladders() : 0);
    state.set_ram(whole && roster.skirmish().ram());
    state.set_machine(whole && roster.skirmish().weapon().has_machine());
    state.set_files(usual_files(resolution_, part));
    return skirmish::put_in_open(resolution_, part, footprint_at(resolution_, part, {}, 0));
  }

  Result<> put_inside(PartId id, SectionId section) override {
    const pb::Part part = resolution_.part(id);
    if (is_fleeing(part) || has_machine(part) || is_assaulted(section)) {
      return refuse("S8",
                    "no fleeing troops or machine can be put inside, nor anyone in an assault");
    }
    GARRISON_TRY(check_room(resolution_, section, part, models_of(part)));
    skirmish::put_inside(resolution_, pick_up(id), section);
    // H3: going in from the open is announced, and passing between sections is not.
    if (!is_inside(part)) show_unit(resolution_, section, unit_of(part), 0);
    return {};
  }

  Result<> put_in_open(PartId id, Point centre, int facing) override {
    const pb::Part part = resolution_.part(id);
    if (is_inside(part) && has_machine(part)) {
      return refuse("S23", "a machine cannot be taken down from its parapet");
    }
    const Rect footprint = footprint_at(resolution_, part, centre, facing);
    GARRISON_TRY(fits(resolution_.pieces, {.side = part.side(), .self = id}, footprint));
    disengage(id);
    const PartId placed =
        is_inside(part) ? skirmish::put_in_open(resolution_, pick_up(id), footprint) : id;
    move_in_open(resolution_, placed, footprint, {}, pb::Moved::MANNER_UNSPECIFIED, "",
                 fmt::format("{}: now {}.", resolution_.name(part),
                             name_place(resolution_.layout.scenario(), centre).where()));
    return {};
  }

 private:
  // A question names troops and sections, which must be as they were when it is answered.
  [[nodiscard]] Result<> check_no_question() const {
    const PhaseRow* row = find_phase(resolution_.status().phase());
    if (row != nullptr && row->kind == PhaseKind::kOrders) return {};
    return refuse("S3", "a question must be answered first: {}", resolution_.status().prompt());
  }

  // A client of the first release could not show what these rulings leave.
  [[nodiscard]] Result<> check_clients_can_show(std::string_view rule) const {
    if (resolution_.layout.scenario().least_protocol() > 0) return {};
    return refuse(rule, "this scenario does not use that rule");
  }

  Result<std::string> set_ladders_carried(PartId id, std::uint32_t ladders) {
    const pb::Part& part = resolution_.part(id);
    if (resolution_.profile(part).ladders() == 0)
      return refuse("S28", "{} is not a unit that has ladders", resolution_.name(part));
    if (ladders > part.models())
      return refuse("S28", "{} models cannot carry {} ladders", part.models(), ladders);
    resolution_.edit_state(id).set_ladders(ladders);
    return "carries " + counted(static_cast<int>(ladders), "ladder", "ladders");
  }

  Result<std::string> set_wounds(PartId id, std::uint32_t wounds) {
    if (const int fatal = resolution_.profile(resolution_.part(id)).wounds();
        std::cmp_greater_equal(wounds, fatal))
      return refuse("S1", "{} would slay a model; correct the number of models",
                    counted(fatal, "wound", "wounds"));
    resolution_.edit_state(id).set_wounds(wounds);
    return "carries " + counted(static_cast<int>(wounds), "wound", "wounds");
  }

  Result<std::string> set_host(PartId id, PartId host_id) {
    const pb::Part leader = resolution_.part(id);
    if (!resolution_.profile(leader).leader())
      return refuse("S31", "only a leader joins other troops");
    if (host_id == PartId::kNone) {
      if (leader.host() == 0) return refuse("S31", "he is with no part");
      // No part has this id, so he is then left on his own like any whose part has gone.
      resolution_.edit(id).set_host(raw(id) + 1);
      return "is on his own";
    }
    const pb::Part* host = resolution_.find(host_id);
    if (host == nullptr || host->side() != leader.side() || host->section() != leader.section() ||
        resolution_.profile(*host).leader())
      return refuse(
          "S31",
          "he can join only friendly troops in his own section or, from the open, in the open");
    if (models_at_openings(resolution_, *host) > 0)
      return check_editable(*host).map([] { return std::string(); });
    disengage(id);
    for (const PartId other : resolution_.leaders_with(leader))
      put_with(resolution_, other, host_id);
    put_with(resolution_, id, host_id);
    return "is with " + resolution_.name(*host);
  }

  Result<std::string> end_wards_on(const pb::Target& target, bool warded) {
    const auto is_on_it = [&](const pb::Ward& ward) { return is_same(ward.target(), target); };
    bool has_ward = false;
    for (const pb::Ward& ward : resolution_.all<pb::Ward>()) has_ward |= is_on_it(ward);
    if (warded || !has_ward)
      return refuse("S34", "a ruling can only end a ward that has been cast");
    end_wards(resolution_, is_on_it);
    return "is no longer warded";
  }

  Result<std::string> set_fire(const pb::Aim& aim, bool burning) {
    GARRISON_TRY(check_clients_can_show("S29"));
    const std::string name = structure_name(resolution_, aim);
    if (burning) GARRISON_TRY(check_can_be_lit(resolution_, aim));
    if (!burning && !is_burning(resolution_, aim)) return refuse("S29", "{} is not on fire", name);
    set_burning(resolution_, aim, burning);
    return name + (burning ? " is on fire" : " is no longer on fire");
  }

  Result<std::string> set_ladder(std::uint32_t id, bool stands) {
    const Result<SectionOpening> opening = named_outer_opening(resolution_, id);
    GARRISON_TRY(opening);
    const std::string name = name_of(resolution_, *opening);
    if (!opening->spec->takes_ladder()) return refuse("S28", "no ladder can stand at {}", name);
    if (stands == has_ladder(resolution_, opening->id))
      return refuse("S28", "{} ladder stands at {}", stands ? "a" : "no", name);
    if (is_attacked(resolution_, opening->section, opening->id))
      return refuse("S15", "{} is being fought for; let that end, or rewind", name);
    if (stands) {
      resolution_.edit<pb::Ladder>(opening->id).set_opening(id);
    } else {
      remove_ladder(resolution_, opening->id);
    }
    return fmt::format("{} ladder stands at {}", stands ? "a" : "no", name);
  }

  [[nodiscard]] bool is_assaulted(SectionId section) const {
    return section != SectionId::kNone && resolution_.assault(section) != nullptr;
  }

  [[nodiscard]] Result<pb::Aim> structure_named_in(const pb::Ruling::CorrectDamage& ruling) const {
    if (!ruling.has_opening()) {
      return named_section(resolution_, ruling.section()).map(aim_at_walls);
    }
    const auto opening = named_outer_opening(resolution_, ruling.opening());
    GARRISON_TRY(opening);
    if (is_barred(resolution_, opening->id)) return aim_at_barrier(opening->id);
    return refuse("S22", "{} is not barred", name_of(resolution_, *opening));
  }

  void disengage(PartId id) {
    break_contacts(resolution_, id);
    resolution_.edit_state(id).clear_battering();
  }

  // No more of a garrison can be seen at its openings than it has.
  void keep_in_view(const pb::Part& part, int most) {
    const int seen = shooters_in_view(resolution_, section_of(part), unit_of(part));
    if (seen > most) take_from_view(resolution_, part, seen - most);
  }

  pb::Part pick_up(PartId id) {
    disengage(id);
    keep_in_view(resolution_.part(id), 0);
    return split_off(resolution_, id, models_of(resolution_.part(id)));
  }

  HouseRules house_;
  SkirmishResolution resolution_;
};

}  // namespace

std::unique_ptr<PositionEditor> make_position_editor(Resolution& shared) {
  return std::make_unique<SkirmishPositionEditor>(shared);
}

}  // namespace garrison::skirmish
