#include "rules/brigade/retracing/retrace.h"

#include <algorithm>

#include "rules/brigade/towns/garrisons.h"
#include "rules/brigade/towns/occupation.h"
#include "rules/brigade/troops/brigades.h"
#include "rules/table/sight/sightings.h"

namespace garrison::brigade {
namespace {

class Retracer {
 public:
  Retracer(Retracing& retracing, const pb::Event& event)
      : retracing_(retracing),
        table_(retracing.table()),
        event_(event),
        house_(house_rules_of<HouseRules>(table_.layout().scenario())) {}

  void retrace() {
    switch (event_.kind_case()) {
      case pb::Event::kMoved:
        return move(event_.moved());
      case pb::Event::kEntered:
        return enter(event_.entered());
      case pb::Event::kLeft:
        return leave(event_.left());
      case pb::Event::kSuffered:
        return suffer(event_.suffered());
      case pb::Event::kFired:
        return fire(event_.fired());
      case pb::Event::kFought:
        return fight(event_.fought());
      case pb::Event::kTested:
        return set_morale(event_.tested().unit(), event_.tested().morale());
      case pb::Event::kMoraleChanged:
        return set_morale(event_.morale_changed().unit(), event_.morale_changed().morale());
      case pb::Event::kFoundEmpty:
        return record_seen_empty(table_, SectionId{event_.found_empty().section()},
                                 enemy_of(event_.side()));
      case pb::Event::kOccupied:
      case pb::Event::kPhaseBegan:
        return close_move();
      default:
        return;
    }
  }

 private:
  // The brigade that an event names. If the role had not seen it, it was a hidden garrison.
  pb::Part& named(std::uint32_t unit, SectionId hidden_in) {
    const PartId id = part_id(UnitId{unit});
    const bool known = table_.find<pb::Part>(id) != nullptr;
    auto& brigade = table_.edit<pb::Part>(id);
    if (!known) {
      const pb::Unit& listed = table_.layout().unit(UnitId{unit});
      brigade.set_id(raw(id));
      brigade.set_unit(unit);
      brigade.set_side(listed.side());
      brigade.set_models(1);
      brigade.set_section(raw(hidden_in));
      pb::BrigadePart& state = *brigade.mutable_brigade();
      state.set_morale(pb::MORALE_FORMED);
      state.set_established(!listed.brigade().starts_unestablished());
      state.set_occupation(state.established() ? house_.moves_to_occupy : 0);
    }
    if (event_.secret_of() == kPublic) show_garrison(table_, id);
    return brigade;
  }
  pb::Part& named(std::uint32_t unit) { return named(unit, retracing_.section_at(event_)); }

  void move(const pb::Moved& moved) {
    auto& brigade = table_.edit<pb::Part>(PartId{moved.part()});
    const Point to = from_message(event_.at());
    const auto& way = moved.route().points();
    int facing = way.size() < 2 ? brigade.footprint().facing()
                                : bearing(from_message(way[way.size() - 2]), to);
    if (moved.manner() == pb::Moved::MANNER_RETIRE) {
      facing = is_inside(brigade) ? facing + 180 : brigade.footprint().facing();
    }
    brigade.clear_section();
    *brigade.mutable_footprint() = to_message(footprint_at(table_, house_, brigade, to, facing));
  }

  void enter(const pb::Entered& entered) {
    const SectionId section = retracing_.section_at(event_);
    const PartId id = part_id(UnitId{entered.unit()});
    if (const auto* was = table_.find<pb::Part>(id);
        was != nullptr && is_inside(*was) && !table_.is_hidden(*was)) {
      record_seen_empty(table_, section_of(*was), was->side());
    }
    if (table_.find<pb::Part>(id) != nullptr) table_.edit<pb::Part>(id).set_section(raw(section));
    for (const Side side : kSides) record_seen_empty(table_, section, side);
    pb::Part& brigade = named(entered.unit(), section);
    brigade.clear_footprint();
    reset_occupation(*brigade.mutable_brigade());
  }

  void leave(const pb::Left& left) {
    pb::Part& brigade = named(left.unit(), SectionId{left.section()});
    reset_occupation(*brigade.mutable_brigade());
    record_seen_empty(table_, SectionId{left.section()}, brigade.side());
  }

  void suffer(const pb::Suffered& suffered) {
    const pb::Part& brigade = named(suffered.unit());
    if (suffered.lost() == 0) return;
    if (is_inside(brigade)) record_seen_empty(table_, section_of(brigade), brigade.side());
    table_.remove<pb::Part>(id_of(brigade));
  }

  // Whoever fires is shown, and the event does not say from where.
  void fire(const pb::Fired& fired) {
    const auto& shooter = retracing_.result().get_or_blank<pb::Part>(part_id(UnitId{fired.unit()}));
    named(fired.unit(), section_of(shooter));
  }

  // B10: whoever fought is at least disordered, and a loser is shaken or routing.
  void fight(const pb::Fought& fought) {
    const auto harm = [&fought](pb::Part& brigade, pb::Fought::Result retires,
                                pb::Fought::Result routs) {
      pb::Morale morale = fought.result() == retires ? pb::MORALE_SHAKEN : pb::MORALE_DISORDERED;
      if (fought.result() == routs) morale = pb::MORALE_ROUTING;
      brigade.mutable_brigade()->set_morale(std::max(morale_of(brigade), morale));
    };
    harm(named(fought.attacker()), pb::Fought::RESULT_ATTACKER_RETIRES,
         pb::Fought::RESULT_ATTACKER_ROUTS);
    harm(named(fought.defender()), pb::Fought::RESULT_DEFENDER_RETIRES,
         pb::Fought::RESULT_DEFENDER_ROUTS);
  }

  void set_morale(std::uint32_t unit, pb::Morale morale) {
    named(unit).mutable_brigade()->set_morale(morale);
  }

  void close_move() {
    table_.remove<pb::BrigadeMove>();
    if (!event_.has_occupied()) return;
    pb::BrigadePart& brigade = edit_brigade(table_, part_id(UnitId{event_.occupied().unit()}));
    brigade.set_occupation(event_.occupied().occupation());
    brigade.set_established(event_.occupied().established());
  }

  Retracing& retracing_;
  Resolution& table_;
  const pb::Event& event_;
  HouseRules house_;
};

}  // namespace

void retrace(Retracing& retracing, const pb::Event& event) {
  Retracer(retracing, event).retrace();
}

}  // namespace garrison::brigade
