#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rules/skirmish/buildings/plan_grid.h"
#include "rules/skirmish/state/skirmish_position.h"
#include "tests/rules/support/fixture.h"

namespace garrison::skirmish {

// So many models at the opening of that name.
struct ModelsAt {
  std::string opening;
  int models = 0;
};

// From the opening of that name or, if it is empty, from the parapet or the open.
struct ShotFrom {
  std::string opening;
  int models = 0;
  pb::Aim aim;
};

// A skirmish played by hand. Troops are named "Orcs" for a unit's first part, or "Orcs@Hall", and
// openings likewise.
class SkirmishFixture : public Fixture {
 public:
  // Each side gains one man in a far corner, so that play always stops in the movement phase.
  explicit SkirmishFixture(Scene scene);

  [[nodiscard]] std::uint32_t id(std::string_view troops) const;
  [[nodiscard]] std::uint32_t opening(std::string_view name) const;
  [[nodiscard]] pb::Aim troops(std::string_view name) const;
  [[nodiscard]] pb::Aim seen_at(std::string_view opening_name) const;
  [[nodiscard]] pb::Aim walls(std::string_view section_name) const;
  [[nodiscard]] pb::Aim barrier(std::string_view opening_name) const;

  // At a unit or a section.
  [[nodiscard]] pb::Order charge_order(std::string_view who, std::string_view what,
                                       const std::vector<ModelsAt>& by = {}) const;
  [[nodiscard]] pb::Order shoot_order(std::string_view who,
                                      const std::vector<ShotFrom>& shots) const;
  // The guards are of the first unit in the section charged.
  [[nodiscard]] pb::Order react_order(pb::React::Kind kind,
                                      const std::vector<ModelsAt>& guards) const;
  std::string charge(std::string_view who, std::string_view what,
                     const std::vector<ModelsAt>& by = {}, const Rolls& rolls = {});
  std::string sally(std::string_view who, const ModelsAt& by, std::string_view what);
  std::string batter(std::string_view who, const pb::Aim& aim);
  std::string react(pb::React::Kind kind, const std::vector<ModelsAt>& guards = {},
                    const Rolls& rolls = {});
  std::string hold(const std::vector<ModelsAt>& guards = {}) {
    return react(pb::React::KIND_HOLD, guards);
  }
  // `kind` is "go_in", "go_out" or "go_through".
  std::string go(std::string_view kind, std::string_view who, const std::vector<ModelsAt>& by);
  std::string shoot(std::string_view who, const std::vector<ShotFrom>& shots,
                    const Rolls& rolls = {});
  // An order in text form, in which `#Name#` is the id of troops, a section or an opening.
  std::string order(std::string text, const Rolls& rolls = {});
  std::string place(std::string_view who, const std::vector<Square>& squares);
  std::string come_in(std::string_view who, std::string_view by,
                      const std::vector<Square>& squares);
  std::string walk(Square from, Square to);
  // Gives the first order suggested to the side as a whole.
  void accept(const Rolls& rolls = {});

  // Ends phases, in none of which a die may be rolled.
  void until(Side side, pb::Phase wanted);
  // Ends the phases that are left of this turn. The rolls are the combat's, then the next rally's.
  void fight(const Rolls& rolls = {});

  [[nodiscard]] pb::Phase phase() const { return state().status().phase(); }
  [[nodiscard]] int inside(std::string_view unit_name, std::string_view section_name) const;
  [[nodiscard]] int outside(std::string_view unit_name) const;
  [[nodiscard]] int lost(std::string_view unit_name) const;
  // The only one; null if there is none.
  [[nodiscard]] const pb::Assault* assault() const;
  // "unknown", "empty", "held" or "held: Archers 2".
  [[nodiscard]] std::string sighting(std::string_view section_name, Side of) const;
  [[nodiscard]] std::vector<pb::Event> events_of(pb::Event::KindCase kind) const;
  [[nodiscard]] std::vector<std::string> suggestions(std::string_view who = {}) const;

 private:
  [[nodiscard]] std::string shares_text(const std::vector<ModelsAt>& by) const;
  [[nodiscard]] std::uint32_t any_id(std::string_view name) const;
  [[nodiscard]] pb::Options options_for(std::string_view who) const;
};

// A 4" cottage for ten men in the middle of the table, with its door at (24, 22) and its window at
// (26, 24). Its plan is 5 squares by 4: the door is inside c4, and the window inside e3.
Scene cottage(std::string_view more = "");
// Three 4" sections in a row from west to east: West, Middle and East. "first arch" and "second
// arch" join them, and their doors to the south are at (20, 22) and (28, 22).
Scene long_house();
Scene open_field();

inline constexpr At kBeforeTheDoor{24, 16};
inline constexpr const char* kSpearmen = "models = 6, armour = 'light', shield = true";
inline constexpr const char* kOrcs = "profile = 'orc', models = 10";
inline constexpr const char* kArchers = "models = 6, weapon = 'bow'";

Rolls times(int count, int face);
Rolls operator+(Rolls first, const Rolls& second);
double chance_of(const pb::Odds& odds, std::string_view outcome);

}  // namespace garrison::skirmish
