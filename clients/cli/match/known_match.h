#pragma once

#include <memory>
#include <optional>
#include <string>

#include "garrison/v1/wire.pb.h"
#include "rules/table/state/state.h"
#include "rules/table/state/view.h"

namespace garrison::cli {

// A match as one role knows it: the sum of the updates that the role was sent.
class KnownMatch {
 public:
  void apply(const pb::Update& update);
  void apply(const pb::Snapshot& snapshot);

  // Throws until there has been an update.
  [[nodiscard]] const View& view() const;
  [[nodiscard]] const pb::MatchInfo& match() const { return match_; }
  [[nodiscard]] std::uint32_t seq() const { return seq_; }
  [[nodiscard]] const std::string& digest() const { return digest_; }
  // Whether the match is paused, or was forked and has a player yet to join.
  [[nodiscard]] bool is_held_up() const;
  // How many of the player's orders can be undone.
  [[nodiscard]] std::uint32_t undoable() const { return undoable_; }
  // Once the match is over, the hash that ends its record.
  [[nodiscard]] const std::string& last_hash() const { return last_hash_; }
  // Counts the changes to what can be done at the table, which chat and claims are not.
  [[nodiscard]] int table_version() const { return table_version_; }

 private:
  void replace(const pb::View& view);

  template <typename UpdateOrSnapshot>
  void note_sequence(const UpdateOrSnapshot& latest) {
    seq_ = latest.seq();
    digest_ = latest.digest();
    undoable_ = latest.undoable();
    last_hash_ = latest.last_hash();
  }

  std::shared_ptr<const Layout> layout_;
  State state_;
  std::optional<View> view_;
  pb::MatchInfo match_;
  std::uint32_t seq_ = 0;
  std::string digest_;
  std::uint32_t undoable_ = 0;
  std::string last_hash_;
  int table_version_ = 0;
};

// Null if the match has no such seat.
const pb::Seat* seat_of(const pb::MatchInfo& match, Role role);

}  // namespace garrison::cli
