#pragma once

#include <filesystem>
#include <memory>

#include "tests/bench/load/contender.h"

// What Garrison is compared with. Each match of each is `orders` long, after any warming up.
namespace garrison::bench {

std::unique_ptr<Contender> start_relay(const std::filesystem::path& program, std::size_t orders);
std::unique_ptr<Contender> start_colyseus(const std::filesystem::path& folder, std::size_t orders);
std::unique_ptr<Contender> start_boardgame_io(const std::filesystem::path& folder,
                                              std::size_t orders);

}  // namespace garrison::bench
