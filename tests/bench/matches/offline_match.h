#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>

#include "garrison/v1/wire.pb.h"
#include "persistence/writer.h"
#include "server/match_log/loaded_match.h"

namespace garrison::bench {

inline constexpr std::array kSeatRoles{pb::ROLE_RED, pb::ROLE_BLUE, pb::ROLE_UMPIRE};

// The same in every match.
std::string key_for(Role role);

// A match made and played by the server's own code, but in this process and with dice that we
// choose. Written to a store, it is one that any server can carry on.
class OfflineMatch {
 public:
  // Its seats are claimed and its nonces given.
  OfflineMatch(const std::shared_ptr<const Game>& game, std::uint64_t dice_seed);

  [[nodiscard]] const server::LoadedMatch& loaded() const { return loaded_; }
  // All of it so far.
  [[nodiscard]] const persistence::Write& write() const { return write_; }

  // As a client that has seen everything would send it.
  [[nodiscard]] pb::ClientMessage message_for(Side side, const pb::Order& order) const;
  // Returns those who were told. Throws if it is refused.
  RoleSet submit(Role role, const pb::ClientMessage& message);
  void concede();

 private:
  pb::Links found(const std::shared_ptr<const Game>& game, std::uint64_t dice_seed);

  server::LoadedMatch loaded_;
  persistence::Write write_;
};

}  // namespace garrison::bench
