#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "garrison/v1/log.pb.h"
#include "server/match_log/committed_dice.h"
#include "server/match_log/roles.h"

namespace garrison::server {

// Thrown when what is stored is not what was written.
class DamagedLog : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// An entry, named by the update that it gave to a role.
struct UpdateRef {
  Role role = pb::ROLE_UNSPECIFIED;
  std::uint32_t seq = 0;
};

// Where one role stands in a match.
struct Progress {
  // The number and digest of the role's latest update.
  std::uint32_t seq = 0;
  std::string digest;
  // The latest update to change the role's view of the table.
  std::uint32_t table_seq = 0;
  // The update that told the role of the latest request to take back.
  std::uint32_t asked_seq = 0;
  // The updates of the role's orders that can be undone, in order.
  std::vector<std::uint32_t> undoable;
  // The entries that the role has made, which count against its quotas.
  std::uint32_t orders = 0;
  std::uint32_t remarks = 0;
  std::uint32_t rulings = 0;
  // How often a player's seat has been given a new link.
  std::uint32_t new_links = 0;
  // How many bytes the role's own entries have told it.
  std::size_t bytes = 0;
};

// What a match's entries add up to. It runs no rule.
class LogState {
 public:
  LogState() = default;
  explicit LogState(std::string header_hash) : last_hash_(std::move(header_hash)) {}

  // Throws DamagedLog if the entry does not follow the last. Whoever made the entry can pass its
  // changes to the table, which saves decoding them.
  void add(const pb::Entry& entry, std::string hash,
           std::optional<std::span<const Change>> changes = std::nullopt);

  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] const pb::MatchInfo& info() const { return info_; }
  [[nodiscard]] const Progress& progress(Role role) const { return progress_[role]; }
  [[nodiscard]] const DiceCounters& dice() const { return dice_; }
  [[nodiscard]] const UmpireDiceCounters& umpire_dice() const { return umpire_dice_; }
  // The id of the latest ruling to give the side's seat a new link; empty if there is none.
  [[nodiscard]] const std::string& reseat_id(Side side) const { return reseat_ids_[side]; }
  [[nodiscard]] const pb::ClockReading& clocks() const { return clocks_; }
  // Where the latest request to take back would go.
  [[nodiscard]] UpdateRef asked_for() const { return asked_for_; }
  [[nodiscard]] std::uint32_t length() const { return length_; }
  [[nodiscard]] const std::string& last_hash() const { return last_hash_; }
  // The version of the rules that made the latest entry.
  [[nodiscard]] std::uint32_t rules_version() const { return rules_version_; }
  // The index of the entry that tells of the latest restore, if there has been one.
  [[nodiscard]] std::optional<std::uint32_t> restored_at() const { return restored_at_; }
  [[nodiscard]] bool ended() const { return ended_; }
  // The update that this id caused for the seat that gave it, if it has been accepted.
  [[nodiscard]] std::optional<std::uint32_t> receipt(Role role, std::string_view id) const;

 private:
  struct Receipt {
    // Ids are random and private to a seat, so their hashes tell them apart well enough.
    std::size_t id_hash;
    std::uint32_t seq;
  };

  void count(const pb::Entry& entry);
  void deliver(const pb::Delivery& delivery, const pb::Entry& entry);
  void apply(const pb::Entry& entry, bool with_table);

  State state_;
  pb::MatchInfo info_;
  ByRole<Progress> progress_;
  ByRole<std::vector<Receipt>> receipts_;
  DiceCounters dice_{};
  UmpireDiceCounters umpire_dice_{};
  BySide<std::string> reseat_ids_;
  pb::ClockReading clocks_;
  UpdateRef asked_for_;
  std::uint32_t length_ = 0;
  std::string last_hash_;
  std::uint32_t rules_version_ = 0;
  std::optional<std::uint32_t> restored_at_;
  bool ended_ = false;
};

}  // namespace garrison::server
