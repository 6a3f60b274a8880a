#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <functional>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "rules/game/game.h"
#include "rules/table/state/resolution.h"

namespace garrison {

// The faces of dice, in the order that they will be rolled. Every one must be used.
using Rolls = std::vector<int>;

// A place in the open, in inches, and a facing.
struct At {
  double x = 0;
  double y = 0;
  int facing = 0;

  [[nodiscard]] Point point() const;
};

// A place inside a section.
struct In {
  std::string section;
};

// Off the table, for a unit that `arrives`.
struct ToCome {};

using Whereabouts = std::variant<At, In, ToCome>;

// Throws, with the problems, if the file is not a scenario.
std::shared_ptr<const Game> game_from(std::string_view file);
std::shared_ptr<const Game> stock_game(std::string_view name);

// A match played by hand, with scripted dice. Invariants are checked after every order.
class Fixture {
 public:
  explicit Fixture(std::shared_ptr<const Game> game);

  [[nodiscard]] const Game& game() const { return *game_; }
  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] View view(Role role = pb::ROLE_UMPIRE) const { return game_->view(state_, role); }
  [[nodiscard]] View view(Side side) const { return view(role_of(side)); }

  [[nodiscard]] UnitId unit(std::string_view name) const;
  [[nodiscard]] SectionId section(std::string_view name) const;
  [[nodiscard]] bool on_table(std::string_view unit) const;
  // The unit's first part.
  [[nodiscard]] const pb::Part& part(std::string_view unit) const;
  [[nodiscard]] Point centre(std::string_view unit) const;
  // The section with this name, or the first part of the unit with it.
  [[nodiscard]] pb::Target target(std::string_view name) const;

  // Gives an order. Returns the refusal's text, or "" if the order was carried out.
  std::string give(Side side, const pb::Order& order, const Rolls& rolls = {});
  // Gives an order for whichever side is awaited.
  std::string give(const pb::Order& order, const Rolls& rolls = {});
  std::string move(std::string_view unit, At to, const std::vector<At>& waypoints = {});
  void end_phase(const Rolls& rolls = {});
  // Changes the state directly, to save playing up to a position.
  void arrange(const std::function<void(Resolution&)>& change, const Rolls& rolls = {});

  [[nodiscard]] pb::Options options(std::string_view unit) const;
  [[nodiscard]] pb::Preview preview(const pb::Order& order) const;

  // The events of the last order, and the sentences of the ones that a role was told.
  [[nodiscard]] const std::vector<pb::Event>& events() const { return events_; }
  [[nodiscard]] std::vector<std::string> told(Role role = pb::ROLE_UMPIRE) const;
  // Whose dice each roll of the last order came from.
  [[nodiscard]] const std::vector<Side>& dice_streams() const { return streams_; }

 private:
  std::shared_ptr<const Game> game_;
  State state_;
  std::vector<pb::Event> events_;
  std::vector<Side> streams_;
};

// Draws a position on a 48" square table. Red's home is the north edge; blue's is the south, and
// blue goes first. Strings are TOML, to go inside the thing's table.
class Scene {
 public:
  explicit Scene(std::string rules = "brigade") : rules_(std::move(rules)) {}

  Scene& section(std::string_view name, At at, std::string_view more = "size = [4, 4]");
  Scene& terrain(std::string_view kind, std::string_view shape);
  Scene& red(std::string name, Whereabouts place, std::string more = "");
  Scene& blue(std::string name, Whereabouts place, std::string more = "");
  Scene& army(Side side, std::string_view more);
  Scene& house_rules(std::string_view settings);
  Scene& turns(int turns);
  Scene& top_level(std::string_view keys);

  [[nodiscard]] std::string file() const;
  // The match in blue's first go, with everyone where they were drawn, whatever the zones say.
  // The rolls are any that the go begins with.
  [[nodiscard]] Fixture start(const Rolls& rolls = {}) const;

 private:
  struct Troops {
    Side side;
    std::string name;
    Whereabouts place;
    std::string more;
  };

  std::string rules_;
  int turns_ = 20;
  std::string top_level_;
  std::string sections_;
  std::string terrain_;
  std::string house_rules_;
  BySide<std::string> armies_;
  std::vector<Troops> troops_;
};

pb::Order order_from(const std::string& text_form);

// Matchers for the text that `Fixture::give` returns.
inline auto Accepted() {  // NOLINT(readability-identifier-naming): named as matchers are
  return testing::IsEmpty();
}
inline auto RefusedUnder(const std::string& rule,  // NOLINT(readability-identifier-naming)
                         const std::string& words = "") {
  return testing::AllOf(testing::StartsWith(rule + ": "), testing::HasSubstr(words));
}
// A matcher for `Fixture::told`.
inline auto Mentions(const std::string& words) {  // NOLINT(readability-identifier-naming)
  return testing::Contains(testing::HasSubstr(words));
}

void PrintTo(Point point, std::ostream* out);    // NOLINT(readability-identifier-naming)
void PrintTo(Length length, std::ostream* out);  // NOLINT(readability-identifier-naming)

}  // namespace garrison
