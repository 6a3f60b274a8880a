#include "tests/bench/matches/scenarios.h"

#include <fmt/core.h>

#include <fstream>
#include <sstream>
#include <stdexcept>

#include "proto/limits.h"
#include "rules/registry/rule_sets.h"
#include "rules/scenario/reader.h"
#include "rules/scenario/stock.h"

namespace garrison::bench {
namespace {

constexpr int kCopies = 10;

// One copy of a table within the whole.
struct Tile {
  const pb::Scenario& original;
  int copy = 0;
  Point corner;

  void shift(pb::Point& point) const { point = to_message(from_message(point) + corner); }
  [[nodiscard]] std::string name(const std::string& was) const {
    return fmt::format("{} {}", was, copy + 1);
  }
  [[nodiscard]] std::uint32_t section(std::uint32_t was) const {
    return was == 0 ? 0 : was + (copy * original.sections_size());
  }
  [[nodiscard]] std::uint32_t opening(std::uint32_t was) const {
    return was + (copy * original.openings_size());
  }
};

void add_ground(const Tile& tile, pb::Scenario& whole) {
  for (pb::Terrain terrain : tile.original.terrain()) {
    tile.shift(*terrain.mutable_shape()->mutable_centre());
    *whole.add_terrain() = std::move(terrain);
  }
  for (pb::Section section : tile.original.sections()) {
    section.set_id(tile.section(section.id()));
    section.set_name(tile.name(section.name()));
    section.set_building(tile.name(section.building()));
    tile.shift(*section.mutable_shape()->mutable_centre());
    if (section.has_skirmish()) {
      for (std::uint32_t& id : *section.mutable_skirmish()->mutable_openings()) {
        id = tile.opening(id);
      }
    }
    *whole.add_sections() = std::move(section);
  }
  for (pb::Opening opening : tile.original.openings()) {
    opening.set_id(tile.opening(opening.id()));
    opening.set_section(tile.section(opening.section()));
    opening.set_leads_to(tile.section(opening.leads_to()));
    tile.shift(*opening.mutable_at());
    *whole.add_openings() = std::move(opening);
  }
}

void add_army(const Tile& tile, Side side, pb::Scenario& whole) {
  const pb::Army& original = side == kRed ? tile.original.red() : tile.original.blue();
  pb::Army& army = side == kRed ? *whole.mutable_red() : *whole.mutable_blue();
  if (tile.copy == 0) {
    army.clear_zones();
    army.clear_sections();
  }
  for (pb::Rect zone : original.zones()) {
    tile.shift(*zone.mutable_centre());
    *army.add_zones() = std::move(zone);
  }
  for (const std::uint32_t id : original.sections()) army.add_sections(tile.section(id));
  for (pb::Unit unit : tile.original.units()) {
    if (unit.side() != side) continue;
    unit.set_id(whole.units_size() + 1);
    unit.set_name(tile.name(unit.name()));
    *whole.add_units() = std::move(unit);
  }
}

}  // namespace

std::shared_ptr<const Game> stock_game(std::string_view name) {
  return load_game(read_scenario(stock_scenario(name).value().file).value()).value();
}

std::vector<std::shared_ptr<const Game>> stock_games(std::string_view rules) {
  std::vector<std::shared_ptr<const Game>> games;
  for (const StockScenario& stock : stock_scenarios()) {
    std::shared_ptr<const Game> game = stock_game(stock.name);
    const pb::Scenario& scenario = game->layout().scenario();
    if (scenario.least_protocol() == 0 && (rules.empty() || scenario.rules() == rules))
      games.push_back(game);
  }
  return games;
}

std::shared_ptr<const Game> game_in(const std::filesystem::path& file) {
  const auto scenario = read_scenario((std::ostringstream() << std::ifstream(file).rdbuf()).str());
  if (!scenario) throw std::invalid_argument(file.string() + ": " + to_text(scenario.error()));
  return load_game(*scenario).value();
}

pb::Scenario as_custom(pb::Scenario scenario) {
  scenario.set_title(scenario.title() + ", changed");
  return scenario;
}

pb::Scenario tenfold(const pb::Scenario& scenario) {
  const int longest = inches(limits::kTableInches).hundredths;
  const int columns = longest / scenario.width();
  pb::Scenario whole = as_custom(scenario);
  whole.set_width(columns * scenario.width());
  whole.set_depth((kCopies + columns - 1) / columns * scenario.depth());
  if (whole.depth() > longest) throw std::invalid_argument(scenario.title() + " is too large");
  whole.clear_terrain();
  whole.clear_sections();
  whole.clear_openings();
  whole.clear_units();
  for (const Side side : kSides) {
    for (int copy = 0; copy < kCopies; ++copy) {
      const Tile tile{
          scenario, copy, {copy % columns * scenario.width(), copy / columns * scenario.depth()}};
      if (side == kRed) add_ground(tile, whole);
      add_army(tile, side, whole);
    }
  }
  return whole;
}

}  // namespace garrison::bench
