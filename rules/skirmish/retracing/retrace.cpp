#include "rules/skirmish/retracing/retrace.h"

#include "base/lists.h"
#include "rules/skirmish/assault/fronts.h"
#include "rules/skirmish/buildings/plan_grid.h"
#include "rules/skirmish/buildings/sightings.h"
#include "rules/skirmish/phases/turn_sequence.h"
#include "rules/skirmish/retracing/retraced_troops.h"
#include "rules/skirmish/shooting/shooters.h"
#include "rules/table/sight/sightings.h"

namespace garrison::skirmish {
namespace {

class Retracer {
 public:
  Retracer(Retracing& retracing, SkirmishResolution& table, const pb::Event& event)
      : retracing_(retracing), table_(table), event_(event) {}

  void retrace() {
    switch (event_.kind_case()) {
      case pb::Event::kPhaseBegan:
        if (event_.phase_began().phase() == pb::PHASE_RALLY) hide_shooters(table_, event_.side());
        return;
      case pb::Event::kEntered:
        return see_entry(event_.entered());
      case pb::Event::kHalted:
        return record_seen_held(table_.shared, SectionId{event_.halted().section()},
                                enemy_of(event_.side()));
      case pb::Event::kFoundEmpty:
        if (event_.secret_of() == kPublic) see_nobody_against(event_.found_empty().section());
        return;
      case pb::Event::kCharged:
        return see_chargers(event_.charged().chargers());
      case pb::Event::kReacted:
        return table_.edit_turn().clear_charge();
      case pb::Event::kVolleyed:
        see_shooters(event_.volleyed());
        return damage(event_.volleyed().aim(), event_.volleyed().tally());
      case pb::Event::kBattered:
        return damage(event_.battered().aim(), event_.battered().tally());
      case pb::Event::kBarrierChanged:
        return set_barrier(event_.barrier_changed().barrier());
      case pb::Event::kCollapsed:
        return collapse(SectionId{event_.collapsed().section()});
      default:
        return retrace_assault();
    }
  }

 private:
  void retrace_assault() {
    switch (event_.kind_case()) {
      case pb::Event::kManned:
        return man(event_.manned());
      case pb::Event::kPlanDrawn:
        *assault_at(event_.plan_drawn().section()).mutable_plan() = event_.plan_drawn().plan();
        return;
      case pb::Event::kAdvanced:
        return advance(event_.advanced());
      case pb::Event::kStruck:
        return strike(event_.struck());
      case pb::Event::kDrivenOut:
        return drive_out(event_.driven_out());
      case pb::Event::kAssaultTurned:
        return turn_assault(event_.assault_turned());
      case pb::Event::kHeld:
        return table_.remove<pb::Assault>(SectionId{event_.held().section()});
      default:
        return;
    }
  }

  void see_nobody_against(std::uint32_t section) {
    show_empty(table_, SectionId{section}, enemy_of(event_.side()));
  }

  void see_entry(const pb::Entered& entered) {
    for (const std::uint32_t section : entered.sections()) {
      see_nobody_against(section);
      record_seen_unit(table_.shared, SectionId{section}, UnitId{entered.unit()}, 0);
    }
  }

  void see_chargers(const pb::Group& chargers) {
    for (const pb::Section& section : table_.layout.scenario().sections()) {
      if (raw(inside_id(UnitId{chargers.unit()}, id_of(section))) != chargers.part()) continue;
      record_seen_unit(table_.shared, id_of(section), UnitId{chargers.unit()}, models_of(chargers));
    }
  }

  void see_shooters(const pb::Volleyed& volley) {
    if (volley.section() == 0) return;
    record_seen_unit(table_.shared, SectionId{volley.section()}, UnitId{volley.unit()},
                     table_.profile(UnitId{volley.unit()}).weapon().has_machine()
                         ? 0
                         : static_cast<int>(volley.tally().attempts()));
    retracing_.settle([&volley](const pb::Piece& piece) {
      return piece.shooters().section() == volley.section() &&
             piece.shooters().unit() == volley.unit();
    });
  }

  void damage(const pb::Aim& aim, const pb::Tally& tally) {
    if (tally.wounds() == 0) return;
    if (aim.has_barrier()) {
      pb::Barrier& barrier = table_.edit<pb::Barrier>(OpeningId{aim.barrier()});
      const auto& most = retracing_.result().get_or_blank<pb::Barrier>(OpeningId{aim.barrier()});
      barrier.set_points_lost(std::min(barrier.points_lost() + tally.wounds(), most.points_lost()));
    } else if (aim.has_walls()) {
      pb::Damage& walls = table_.edit<pb::Damage>(SectionId{aim.walls()});
      const auto& most = retracing_.result().get_or_blank<pb::Damage>(SectionId{aim.walls()});
      walls.set_section(aim.walls());
      walls.set_points_lost(std::min(walls.points_lost() + tally.wounds(), most.points_lost()));
    }
  }

  void set_barrier(const pb::Barrier& barrier) {
    table_.edit<pb::Barrier>(OpeningId{barrier.opening()}) = barrier;
  }

  void collapse(SectionId section) {
    table_.remove<pb::Assault>(section);
    for (const Side side : kSides) show_empty(table_, section, side);
    retracing_.settle(
        [section](const pb::Piece& piece) { return piece.shooters().section() == raw(section); });
  }

  pb::Assault& assault_at(std::uint32_t section) {
    pb::Assault& assault = table_.edit_assault(SectionId{section});
    if (assault.section() == 0) assault.set_attacker(table_.mover());
    assault.set_section(section);
    return assault;
  }

  void man(const pb::Manned& manned) {
    *assault_at(manned.section()).mutable_fronts() = manned.fronts();
    for (const auto& [unit, models] : guards_by_unit(manned.fronts())) {
      record_seen_unit(table_.shared, SectionId{manned.section()}, unit, models);
    }
  }

  template <typename Test>
  void take_off_plan(std::uint32_t section, const Test& test) {
    if (table_.plan(SectionId{section}) == nullptr) return;
    erase_from(*assault_at(section).mutable_plan()->mutable_models(), test);
  }

  void clear_square(std::uint32_t section, const pb::Square& square) {
    take_off_plan(section, [&square](const pb::PlanModel& model) {
      return square_of(model.square()) == square_of(square);
    });
  }

  void advance(const pb::Advanced& advanced) {
    std::map<UnitId, int> come_in;
    for (const pb::Advanced::Step& step : advanced.steps()) {
      if (step.in_by() == 0) clear_square(advanced.section(), step.from());
      if (step.out_by() != 0) continue;
      pb::PlanModel& model = *assault_at(advanced.section()).mutable_plan()->add_models();
      *model.mutable_square() = step.to();
      model.set_unit(step.unit());
      model.set_side(event_.side());
      if (step.in_by() != 0) come_in[UnitId{step.unit()}] = 0;
    }
    for (const pb::PlanModel& model : assault_at(advanced.section()).plan().models()) {
      if (come_in.contains(UnitId{model.unit()})) ++come_in[UnitId{model.unit()}];
    }
    for (const auto& [unit, models] : come_in) {
      record_seen_unit(table_.shared, SectionId{advanced.section()}, unit, models);
    }
  }

  void strike(const pb::Struck& struck) {
    if (struck.has_to() && struck.tally().slain() > 0) clear_square(struck.section(), struck.to());
  }

  void drive_out(const pb::DrivenOut& driven) {
    take_off_plan(driven.section(),
                  [&driven](const pb::PlanModel& model) { return model.unit() == driven.unit(); });
    show_all_gone(table_, SectionId{driven.section()}, UnitId{driven.unit()});
  }

  void turn_assault(const pb::AssaultTurned& turned) {
    if (turned.kind() == pb::AssaultTurned::KIND_TAKEN) see_nobody_against(turned.section());
    if (turned.kind() == pb::AssaultTurned::KIND_OPENINGS_WON)
      assault_at(turned.section()).set_won(true);
  }

  Retracing& retracing_;
  SkirmishResolution& table_;
  const pb::Event& event_;
};

}  // namespace

void retrace(Retracing& retracing, const pb::Event& event) {
  const auto house = house_rules_of<HouseRules>(retracing.table().layout().scenario());
  SkirmishResolution table(retracing.table(), house);
  if (retracing.is_first_event() && !event.has_deployed()) resume_interrupted_phase(table);
  retrace_troops(retracing, table, event);
  Retracer(retracing, table, event).retrace();
}

}  // namespace garrison::skirmish
