#pragma once

#include <filesystem>
#include <memory>
#include <string_view>
#include <vector>

#include "rules/game/game.h"

namespace garrison::bench {

std::shared_ptr<const Game> stock_game(std::string_view name);
// The small fights, or those of one rule set. Whole battles and sieges are left out.
std::vector<std::shared_ptr<const Game>> stock_games(std::string_view rules = {});
std::shared_ptr<const Game> game_in(const std::filesystem::path& file);
// Under another title, so that it does not pass for a stock scenario.
pb::Scenario as_custom(pb::Scenario scenario);
// Ten copies of its table, troops and all, side by side as one. They must fit on the largest table.
pb::Scenario tenfold(const pb::Scenario& scenario);

}  // namespace garrison::bench
