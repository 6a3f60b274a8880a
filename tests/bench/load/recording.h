#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "tests/bench/load/contender.h"
#include "tests/bench/matches/offline_match.h"

namespace garrison::bench {

// A whole match between two smart bots. Any match with the same dice seed takes its orders.
struct Recording {
  std::shared_ptr<const Game> game;
  std::uint64_t dice_seed = 0;
  std::vector<Order> orders;
};

// So many of each game, the games taking turns.
std::vector<Recording> record(const std::vector<std::shared_ptr<const Game>>& games,
                              std::size_t each);
// Gives the match a recorded order, and returns the order.
pb::Order replay(const Order& order, OfflineMatch& match);
OfflineMatch replay(const Recording& recording, std::size_t orders);

// A match in a store, and the rest of its recording.
struct StoredPlay {
  std::string id;
  std::span<const Order> orders_left;
};

// Fills a new store with matches that follow the recordings in turn. They stand at the start or, if
// `least_left` is given, at all stages that leave so many orders.
std::vector<StoredPlay> store_matches(const std::filesystem::path& store,
                                      const std::vector<Recording>& recordings, std::size_t matches,
                                      std::optional<std::size_t> least_left = std::nullopt);
// Throws if any fails.
void commit(persistence::Writer& writer, std::span<const persistence::Write> writes);

}  // namespace garrison::bench
