#include "rules/skirmish/retracing/retraced_troops.h"

#include <algorithm>
#include <limits>
#include <optional>

#include "rules/skirmish/buildings/sightings.h"
#include "rules/skirmish/troops/formation.h"

namespace garrison::skirmish {
namespace {

bool is_burial(const pb::Event& event) {
  return event.rule() == "S25";
}

// An event names a unit and a place, and seldom a part, so the part is the one nearest that place.
class TroopRetracer {
 public:
  TroopRetracer(Retracing& retracing, SkirmishResolution& table, const pb::Event& event)
      : retracing_(retracing), table_(table), event_(event), at_(from_message(event.at())) {}

  void retrace() {
    switch (event_.kind_case()) {
      case pb::Event::kMoved:
        return move(event_.moved());
      case pb::Event::kSuffered:
        return suffer(event_.suffered());
      case pb::Event::kEntered:
        return enter(UnitId{event_.entered().unit()});
      case pb::Event::kLeft:
        return leave(UnitId{event_.left().unit()}, SectionId{event_.left().section()});
      case pb::Event::kAdvanced:
        return advance(event_.advanced());
      case pb::Event::kCharged:
        return charge(event_.charged().chargers());
      case pb::Event::kNerveTested:
        return test_nerve(event_.nerve_tested());
      case pb::Event::kCollapsed:
        return bury(event_.collapsed());
      default:
        return;
    }
  }

 private:
  // The unit's part in the open that is nearest to a place.
  [[nodiscard]] PartId nearest(UnitId unit, Point place) const {
    PartId found = PartId::kNone;
    Length least{std::numeric_limits<int>::max()};
    for (const pb::Part& part : table_.parts()) {
      if (unit_of(part) != unit || !in_open(part)) continue;
      if (const Length gap = distance(place_of(table_, part), place); gap < least) {
        least = gap;
        found = id_of(part);
      }
    }
    return found;
  }

  // The role may not have the part in its view.
  void take_models(PartId id, int models) {
    const pb::Part* part = table_.find(id);
    if (part == nullptr || models <= 0) return;
    if (models >= models_of(*part)) return table_.remove<pb::Part>(id);
    pb::Part& rest = table_.edit(id);
    rest.set_models(rest.models() - models);
    close_ranks(table_, rest);
  }

  pb::Part& add_models(PartId id, UnitId unit, int models) {
    pb::Part& part = table_.edit(id);
    part.set_id(raw(id));
    part.set_unit(raw(unit));
    part.set_side(table_.layout.unit(unit).side());
    part.set_models(part.models() + models);
    part.mutable_skirmish();
    return part;
  }

  // The footprint with which the part ends the update, unless it has yet to move there.
  [[nodiscard]] std::optional<Rect> last_footprint(PartId id) const {
    const auto moves_it = [id](const pb::Event& later) { return later.moved().part() == raw(id); };
    const auto* last = retracing_.result().find<pb::Part>(id);
    if (last == nullptr || std::ranges::any_of(retracing_.later_events(), moves_it)) return {};
    return footprint_of(*last);
  }

  void add_in_open(PartId id, UnitId unit, int models, Point place) {
    if (models <= 0) return;
    pb::Part& part = add_models(id, unit, models);
    *part.mutable_footprint() =
        to_message(last_footprint(id).value_or(footprint_at(table_, part, place, 0)));
  }

  void add_inside(SectionId section, UnitId unit, int models) {
    const Side side = table_.layout.unit(unit).side();
    if (models <= 0 || !retracing_.may_know(side)) return;
    add_models(inside_id(unit, section), unit, models).set_section(raw(section));
    table_.shared.set_secrecy<pb::Part>(inside_id(unit, section), side);
  }

  // The models that the unit has in the open just now, counted back from the update's result.
  [[nodiscard]] int due_in_open(UnitId unit) const {
    int models = models_in_open(retracing_.result(), unit);
    for (const pb::Event& later : retracing_.later_events()) {
      if (later.suffered().unit() == raw(unit) && !is_burial(later) &&
          retracing_.section_at(later) == SectionId::kNone)
        models += static_cast<int>(later.suffered().lost());
    }
    return models;
  }

  [[nodiscard]] int shown_in_open(UnitId unit) const { return models_in_open(table_.pieces, unit); }

  void move(const pb::Moved& moved) {
    const PartId id{moved.part()};
    const UnitId unit{moved.unit()};
    const auto& way = moved.route().points();
    const Point start = way.empty() ? at_ : from_message(way[0]);
    if (table_.find(id) == nullptr) {
      const int models = models_of(retracing_.result().get_or_blank<pb::Part>(id));
      if (models == 0) return;
      take_models(nearest(unit, start), models);
      add_in_open(id, unit, models, at_);
    }
    pb::Part& part = table_.edit(id);
    int facing = way.size() < 2 ? part.footprint().facing()
                                : bearing(from_message(way[way.size() - 2]), at_);
    if (const std::optional<Rect> last = last_footprint(id)) {
      facing = last->facing;
      part.mutable_skirmish()->set_files(retracing_.result().part(id).skirmish().files());
    }
    *part.mutable_footprint() = to_message(footprint_at(table_, part, at_, facing));
    if (moved.manner() == pb::Moved::MANNER_RUN) part.mutable_skirmish()->set_fleeing(true);
  }

  void suffer(const pb::Suffered& suffered) {
    const UnitId unit{suffered.unit()};
    const auto lost = static_cast<int>(suffered.lost());
    if (is_burial(event_)) return dig_out(unit);
    const SectionId section = retracing_.section_at(event_);
    if (section == SectionId::kNone) return take_models(nearest(unit, at_), lost);
    take_models(inside_id(unit, section), lost);
    show_gone(table_, section, unit, lost);
    if (event_.side() == table_.mover()) return;
    pb::Part inside;
    inside.set_unit(raw(unit));
    inside.set_section(raw(section));
    take_from_view(table_, inside, lost);
  }

  // H3: the enemy is not told how a unit was shared out, so its parts inside come from the result.
  void enter(UnitId unit) {
    const int from_outside = shown_in_open(unit) - due_in_open(unit);
    const auto& way = event_.entered().route().points();
    take_models(nearest(unit, way.empty() ? at_ : from_message(way[0])), from_outside);
    retracing_.settle([unit](const pb::Piece& piece) {
      return unit_of(piece.part()) == unit && is_inside(piece.part());
    });
  }

  void leave(UnitId unit, SectionId section) {
    int models = due_in_open(unit) - shown_in_open(unit);
    // Those who charge out may be inside another section by the end of the update.
    for (const pb::Event& later : retracing_.later_events()) {
      const pb::Group& chargers = later.charged().chargers();
      if (chargers.part() == raw(table_.free_id(unit))) models = models_of(chargers);
    }
    take_models(inside_id(unit, section), models);
    if (models > 0) show_gone(table_, section, unit, models);
    Point place = at_;
    for (const pb::Event& later : retracing_.later_events()) {
      const pb::Moved& moved = later.moved();
      if (moved.part() != raw(table_.free_id(unit)) || moved.route().points().empty()) continue;
      place = from_message(moved.route().points(0));
      break;
    }
    add_in_open(table_.free_id(unit), unit, models, place);
  }

  void advance(const pb::Advanced& advanced) {
    for (const pb::Advanced::Step& step : advanced.steps()) {
      if (step.in_by() == 0) continue;
      const UnitId unit{step.unit()};
      const pb::Opening& opening = table_.opening(OpeningId{step.in_by()});
      const SectionId beyond{opening.section() == advanced.section() ? opening.leads_to()
                                                                     : opening.section()};
      const bool from_inside = beyond != SectionId::kNone && table_.stands(beyond);
      take_models(from_inside ? inside_id(unit, beyond) : nearest(unit, from_message(opening.at())),
                  1);
      if (from_inside) show_gone(table_, beyond, unit, 1);
      add_inside(SectionId{advanced.section()}, unit, 1);
    }
  }

  // Some of a part in the open may be split off to charge, and stand where the whole did.
  void charge(const pb::Group& chargers) {
    const PartId id{chargers.part()};
    const UnitId unit{chargers.unit()};
    if (table_.find(id) != nullptr || id != table_.free_id(unit)) return;
    const PartId whole = nearest(unit, at_);
    if (whole == PartId::kNone) return;
    const Point place = place_of(table_, table_.part(whole));
    take_models(whole, models_of(chargers));
    add_in_open(id, unit, models_of(chargers), place);
  }

  void test_nerve(const pb::NerveTested& test) {
    const PartId id = nearest(UnitId{test.unit()}, at_);
    if (id == PartId::kNone || retracing_.section_at(event_) != SectionId::kNone) return;
    if (test.cause() == pb::NerveTested::CAUSE_RALLY) {
      table_.edit_state(id).set_fleeing(!test.passed());
    } else if (!test.passed()) {
      table_.edit_state(id).set_fleeing(true);
    }
  }

  // A unit with dead under a fallen section stays there until they are told of.
  void bury(const pb::Collapsed& collapsed) {
    table_.edit<pb::Damage>(SectionId{collapsed.section()}).set_fallen(true);
    for (const pb::Collapsed::Buried& buried : collapsed.buried()) {
      if (buried.survivors() == buried.models()) dig_out(UnitId{buried.unit()});
    }
  }

  void dig_out(UnitId unit) {
    for (const PartId id : table_.pieces.parts_of(table_.layout.unit(unit).side())) {
      const pb::Part& part = table_.part(id);
      if (unit_of(part) == unit && !in_open(part) && !table_.stands(section_of(part)))
        table_.remove<pb::Part>(id);
    }
    add_in_open(table_.free_id(unit), unit, due_in_open(unit) - shown_in_open(unit), at_);
  }

  Retracing& retracing_;
  SkirmishResolution& table_;
  const pb::Event& event_;
  Point at_;
};

}  // namespace

void retrace_troops(Retracing& retracing, SkirmishResolution& table, const pb::Event& event) {
  TroopRetracer(retracing, table, event).retrace();
}

}  // namespace garrison::skirmish
