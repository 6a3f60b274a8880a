#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "garrison/v1/wire.pb.h"
#include "rules/game/game.h"
#include "server/environment/environment.h"

namespace garrison::server {

struct NewMatch {
  // The scenario with its briefings, which a `Game` does not give back.
  pb::Scenario scenario;
  std::shared_ptr<const Game> game;
  // The stock scenario's name, if it is one.
  std::string stock;
  bool umpire = true;
  // The first position; the empty table if absent.
  std::optional<State> start;
  // The match that `start` is from, if any.
  std::string forked_from;
  std::uint32_t clock_seconds = 0;
  bool unlisted = false;
  // Blank if clients play both sides.
  pb::Computer computer;
};

// Makes a match's id, links and seeds, and stores it. Calls back with a `match_created`.
void create_match(Environment& environment, const NewMatch& match,
                  std::function<void(const Result<pb::ServerMessage>&)> done);

}  // namespace garrison::server
