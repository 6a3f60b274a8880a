#include "rules/brigade/report/deeds.h"

#include <fmt/core.h>

#include "rules/brigade/troops/formations.h"
#include "rules/table/places/articles.h"
#include "rules/table/state/position.h"
#include "rules/table/state/with_id.h"

namespace garrison::brigade {
namespace {

using Weight = Deed::Weight;

class DeedReader {
 public:
  DeedReader(const pb::Scenario& scenario, const pb::Event& event, const Pieces& before)
      : scenario_(scenario), event_(event), before_(before) {}

  [[nodiscard]] Deed read() const {
    switch (event_.kind_case()) {
      case pb::Event::kAttackDeclared:
        return attack(event_.attack_declared());
      case pb::Event::kFired:
        return shot(event_.fired());
      case pb::Event::kFought:
        return {.kind = Deed::Kind::kFighting,
                .unit = UnitId{event_.fought().attacker()},
                .target = UnitId{event_.fought().defender()},
                .section = SectionId{event_.fought().section()}};
      case pb::Event::kTested:
        return test(event_.tested());
      case pb::Event::kMoraleChanged:
        if (event_.morale_changed().morale() != pb::MORALE_ROUTING) return Deed::detail();
        return rout(event_.morale_changed().unit(), "broke under its losses");
      case pb::Event::kSquareTried:
        return {.kind = Deed::Kind::kFighting, .unit = UnitId{event_.square_tried().unit()}};
      case pb::Event::kFormationChanged:
        return Deed::news(
            event_.formation_changed().unit(), Weight::kSlight,
            fmt::format("formed {}",
                        formation_row({}, event_.formation_changed().formation()).name));
      case pb::Event::kGeneralMoved:
        return event_.general_moved().cause() == pb::GeneralMoved::CAUSE_REACHED ? Deed{}
                                                                                 : Deed::detail();
      case pb::Event::kOccupied:
      case pb::Event::kPursuitTried:
      case pb::Event::kPointsGiven:
        return Deed::detail();
      case pb::Event::kMoved:
        return forced_move(event_.moved());
      case pb::Event::kEntered:
        return event_.rule() == "B16" ? capture(event_.entered()) : Deed{};
      case pb::Event::kSuffered:
        return loss(event_.suffered());
      default:
        return {};
    }
  }

 private:
  [[nodiscard]] const std::string& name(std::uint32_t unit) const {
    return with_id(scenario_.units(), unit).name();
  }
  // Each unit is one part.
  [[nodiscard]] const pb::Part& brigade(std::uint32_t unit) const {
    return before_.get_or_blank<pb::Part>(part_id(UnitId{unit}));
  }

  [[nodiscard]] Deed aimed_at(const pb::Target& target) const {
    Deed deed{.section = SectionId{target.section()}};
    for (const pb::Part& part : before_.parts()) {
      if (target.has_part() ? part.id() == target.part() : part.section() == target.section())
        deed.target = unit_of(part);
    }
    return deed;
  }

  [[nodiscard]] Deed attack(const pb::Attack& attack) const {
    Deed deed = aimed_at(attack.target());
    deed.kind = Deed::Kind::kAttack;
    deed.unit = unit_in_id(PartId{attack.part()});
    deed.from = section_of(brigade(raw(deed.unit)));
    deed.words = event_.rule() == "B19" ? "charged" : "attacked";
    return deed;
  }

  [[nodiscard]] Deed shot(const pb::Fired& fired) const {
    Deed deed = aimed_at(fired.target());
    deed.kind = Deed::Kind::kShot;
    deed.unit = UnitId{fired.unit()};
    const pb::Part& firer = brigade(fired.unit());
    deed.from = section_of(firer);
    const pb::Rect& place = is_inside(firer)
                                ? with_id(scenario_.sections(), firer.section()).shape()
                                : firer.footprint();
    deed.shot_from = from_message(place.centre());
    deed.words = "fired on";
    deed.harm = {fired.hit() ? 1 : 0, "scoring", "hit", "hits"};
    return deed;
  }

  [[nodiscard]] Deed rout(std::uint32_t unit, std::string words) const {
    return Deed::news(unit, Weight::kRout, std::move(words), "The rout of " + name(unit));
  }

  [[nodiscard]] Deed test(const pb::Tested& tested) const {
    const pb::Morale was = brigade(tested.unit()).brigade().morale();
    if (tested.cause() == pb::Tested::CAUSE_RALLY) {
      if (tested.morale() == pb::MORALE_DISORDERED)
        return Deed::news(tested.unit(), Weight::kSlight, "rallied");
      if (tested.morale() == pb::MORALE_ROUTING && was == pb::MORALE_SHAKEN)
        return rout(tested.unit(), "failed to rally");
      return tested.morale() == pb::MORALE_SHAKEN && was == pb::MORALE_ROUTING
                 ? Deed::news(tested.unit(), Weight::kNotable, "stopped running")
                 : Deed::detail();
    }
    const std::string why =
        tested.cause() == pb::Tested::CAUSE_ROUT
            ? fmt::format("at the sight of {} running", name(tested.routed_unit()))
            : "under the fire";
    if (tested.morale() == pb::MORALE_ROUTING) return rout(tested.unit(), "broke " + why);
    if (tested.morale() == pb::MORALE_SHAKEN && was != pb::MORALE_SHAKEN)
      return Deed::news(tested.unit(), Weight::kNotable, "was shaken " + why);
    return Deed::detail();
  }

  [[nodiscard]] Deed forced_move(const pb::Moved& moved) const {
    if (moved.manner() == pb::Moved::MANNER_RUN)
      return Deed::news(moved.unit(), Weight::kNotable, "ran for home");
    if (moved.manner() == pb::Moved::MANNER_RETIRE)
      return Deed::news(moved.unit(), Weight::kNotable,
                        event_.rule() == "B19" ? "was stopped short of the guns" : "fell back");
    if (moved.manner() == pb::Moved::MANNER_PURSUE)
      return Deed::news(moved.unit(), Weight::kNotable, "galloped off in pursuit");
    return {};
  }

  [[nodiscard]] Deed capture(const pb::Entered& entered) const {
    if (entered.sections().empty()) return Deed::detail();
    const std::string place =
        place_with_article(with_id(scenario_.sections(), entered.sections(0)).name());
    Deed deed =
        Deed::news(entered.unit(), Weight::kCapture, "took " + place, "The fall of " + place);
    deed.section = SectionId{entered.sections(0)};
    return deed;
  }

  [[nodiscard]] Deed loss(const pb::Suffered& suffered) const {
    if (suffered.lost() == 0) return Deed::detail();
    std::string_view how = "was destroyed";
    if (event_.rule() == "B12") how = "was overrun";
    if (event_.rule() == "B19") how = "was ridden down";
    if (event_.rule() == "B15") how = "fled the field";
    return Deed::news(suffered.unit(), Weight::kLoss, std::string(how),
                      "The end of " + name(suffered.unit()));
  }

  const pb::Scenario& scenario_;
  const pb::Event& event_;
  const Pieces& before_;
};

}  // namespace

Deed deed_of(const pb::Scenario& scenario, const pb::Event& event, const Pieces& before) {
  return DeedReader(scenario, event, before).read();
}

}  // namespace garrison::brigade
