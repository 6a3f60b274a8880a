#pragma once

#include <optional>

#include "rules/brigade/movement/formation_change.h"
#include "rules/brigade/towns/garrisons.h"
#include "rules/brigade/troops/brigades.h"
#include "rules/brigade/troops/casualties.h"
#include "rules/table/dice/odds.h"
#include "tests/rules/support/fixture.h"

namespace garrison::brigade {

// The faces of a section or a brigade whose facing is 0.
inline constexpr pb::Face kNorth = pb::FACE_FRONT;
inline constexpr pb::Face kEast = pb::FACE_RIGHT;
inline constexpr pb::Face kSouth = pb::FACE_REAR;
inline constexpr pb::Face kWest = pb::FACE_LEFT;

// A brigade match in which orders name their units and sections.
class Battle : public Fixture {
 public:
  explicit Battle(const Scene& scene, const Rolls& rolls = {}) : Fixture(scene.start(rolls)) {}

  [[nodiscard]] pb::Order attack_order(std::string_view unit, std::string_view whom,
                                       pb::Face face = {}) const {
    pb::Order order;
    order.mutable_attack()->set_part(part(unit).id());
    *order.mutable_attack()->mutable_target() = target(whom);
    order.mutable_attack()->set_face(face);
    return order;
  }

  [[nodiscard]] pb::Order fire_order(std::string_view unit, std::string_view whom) const {
    pb::Order order;
    order.mutable_fire()->set_part(part(unit).id());
    *order.mutable_fire()->mutable_target() = target(whom);
    return order;
  }

  std::string attack(std::string_view unit, std::string_view whom, pb::Face face = {}) {
    return give(attack_order(unit, whom, face));
  }

  std::string fire(std::string_view unit, std::string_view whom, const Rolls& rolls = {}) {
    return give(fire_order(unit, whom), rolls);
  }

  std::string enter(std::string_view unit, std::string_view where, pb::Face face = {}) {
    pb::Order order;
    order.mutable_enter_section()->set_part(part(unit).id());
    order.mutable_enter_section()->set_section(raw(section(where)));
    order.mutable_enter_section()->set_face(face);
    return give(order);
  }

  std::string leave(std::string_view unit, pb::Face face) {
    pb::Order order;
    order.mutable_leave_section()->set_part(part(unit).id());
    order.mutable_leave_section()->set_face(face);
    return give(order);
  }

  // Takes the formation, and goes to `to` if that is given.
  std::string form(std::string_view unit, pb::Formation formation, std::optional<At> to = {}) {
    pb::Order order;
    order.mutable_move()->set_part(part(unit).id());
    order.mutable_move()->set_formation(formation);
    *order.mutable_move()->mutable_to() = to_message(to ? to->point() : centre(unit));
    return give(order);
  }

  // The scores that the preview of an attack shows, as "Name: charging +2".
  [[nodiscard]] std::vector<std::string> scores(std::string_view unit, std::string_view whom,
                                                pb::Face face = {}) const {
    const pb::Preview shown = preview(attack_order(unit, whom, face));
    if (shown.has_refusal()) return {shown.refusal().text()};
    std::vector<std::string> lines;
    for (const pb::Score& score : shown.scores())
      lines.push_back(score.label() + ":" +
                      (score.modifiers().empty() ? "" : " " + to_text(score)));
    return lines;
  }

  // The total that a shot needs, or 0 if it is refused.
  [[nodiscard]] int needs(std::string_view unit, std::string_view whom) const {
    const pb::Preview shown = preview(fire_order(unit, whom));
    return shown.scores().empty() ? 0 : shown.scores(0).total();
  }

  // Both sides end a move without rolling a die.
  void pass_turn() {
    end_phase();
    end_phase();
  }

  void set_morale(std::string_view unit, pb::Morale morale) {
    arrange([&](Resolution& resolution) {
      edit_brigade(resolution, id_of(part(unit))).set_morale(morale);
    });
  }

  void set_formation(std::string_view unit, pb::Formation formation) {
    arrange([&](Resolution& resolution) {
      brigade::set_formation(resolution, house_rules_of<HouseRules>(game().layout().scenario()),
                             id_of(part(unit)), formation);
    });
  }

  void set_casualties(std::string_view unit, int casualties) {
    arrange([&](Resolution& resolution) {
      add_casualties(resolution, id_of(part(unit)), casualties, "B1");
    });
  }

  void show(std::string_view unit) {
    arrange([&](Resolution& resolution) { show_garrison(resolution, id_of(part(unit))); });
  }

  [[nodiscard]] pb::Morale morale(std::string_view unit) const { return morale_of(part(unit)); }
  [[nodiscard]] std::uint32_t casualties(std::string_view name) const {
    return state().losses(unit(name)).casualties();
  }

  // The name of the brigade in a section, or "" if the section is empty.
  [[nodiscard]] std::string garrison(std::string_view where) const {
    const View truth = view();
    const pb::Part* brigade = garrison_of(truth, section(where));
    return brigade != nullptr ? truth.name(*brigade) : "";
  }

  // Who took a morale test in the last order, in turn.
  [[nodiscard]] std::vector<std::string> tested() const {
    std::vector<std::string> names;
    for (const pb::Event& event : events()) {
      if (event.has_tested()) names.push_back(game().layout().name(UnitId{event.tested().unit()}));
    }
    return names;
  }
};

// One 4" section in the middle of the table, from 22 to 26 each way, held by the Austrians. One
// Bavarian brigade stands south of it and one west.
inline Scene town_held(const std::string& garrison = "") {
  return Scene()
      .section("Town", {24, 24})
      .red("Austrian 1st", In{"Town"}, garrison)
      .blue("Bavarian 1st", At{24, 18})
      .blue("Bavarian 2nd", At{18, 24, 90});
}

// As `town_held`, but with the town empty and the Austrians far to the north.
inline Scene town_empty() {
  return Scene()
      .section("Town", {24, 24})
      .red("Austrian 1st", At{40, 44, 180})
      .blue("Bavarian 1st", At{24, 18})
      .blue("Bavarian 2nd", At{18, 24, 90});
}

// Two brigades face to face in the open, 3" apart.
inline Scene open_field(const std::string& austrian = "", const std::string& bavarian = "") {
  return Scene()
      .red("Austrian 1st", At{24, 24, 180}, austrian)
      .blue("Bavarian 1st", At{24, 20}, bavarian);
}

// Guns whose front is at y = 4.5, and a target whose near edge is `range` beyond.
inline Scene cannonade(double range, const std::string& target = "") {
  return Scene()
      .blue("Guns", At{24, 4}, "battery = true")
      .red("Austrian 1st", At{24, 5 + range, 180}, target)
      .red("Austrian 2nd", At{44, 46});
}

// The Austrian 1st has a formed friend between 4" and 8" away, so nothing is added to its tests.
inline Scene without_modifiers(const std::string& more = "") {
  return open_field(more).red("Austrian 2nd", At{24, 31});
}

// Both Bavarian brigades have declared their attacks on the town.
inline Battle attacked_on_two_faces(const Scene& scene = town_held()) {
  Battle battle(scene);
  EXPECT_THAT(battle.attack("Bavarian 1st", "Town", kSouth), Accepted());
  EXPECT_THAT(battle.attack("Bavarian 2nd", "Town", kWest), Accepted());
  return battle;
}

}  // namespace garrison::brigade
