#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "clients/cli/connection/connection.h"
#include "clients/cli/connection/key_store.h"
#include "clients/cli/match/advice_source.h"
#include "clients/cli/match/known_match.h"
#include "clients/cli/system/descriptors.h"

namespace garrison::cli {

// A seat in a match, which outlives any one connection. When the server goes it waits, joins again
// where it left off, and repeats the request that had no answer.
class Session final : public AdviceSource {
 public:
  class Listener {
   public:
    virtual ~Listener() = default;
    // Called with every message from the server.
    virtual void on_message(const pb::ServerMessage& message) = 0;
    // Called with news of the connection that a person should know.
    virtual void on_connection_news(const std::string& sentence) = 0;
  };

  // Claims the link if need be, joins, and catches up. Throws if the server is not there at first.
  Session(server::Link link, std::string name, Listener& listener);

  [[nodiscard]] const KnownMatch& known() const { return known_; }
  [[nodiscard]] const View& view() const { return known_.view(); }
  [[nodiscard]] const pb::Presence& presence() const { return presence_; }
  // The clocks as they stand now; empty if the match has none.
  [[nodiscard]] std::optional<pb::Clocks> clocks() const;
  // Whether this seat can give an order now.
  [[nodiscard]] bool is_to_play() const;
  // Which of its side's players this seat is.
  [[nodiscard]] Mate mate() const { return mate_; }
  // The update of the last thing that this seat had done when it first joined; 0 for none.
  [[nodiscard]] std::uint32_t acted_seq() const { return acted_seq_; }
  // A commander may give any of the side's orders, and end its phase. Otherwise they speak only for
  // their own troops, as team-mates do.
  void speak_for_whole_side(bool whole) { for_whole_side_ = whole; }
  // Why the connection is down; empty while it is up.
  [[nodiscard]] const std::string& disconnect_cause() const { return disconnect_cause_; }
  // The link that opens this seat anywhere else.
  [[nodiscard]] const server::Link& seat() const { return seat_; }

  // `seen_seq` is the last update that the order's author had seen.
  Result<> give(const pb::Order& order, std::uint32_t seen_seq);
  // Returns the new link, if the act gave a seat one.
  Result<std::string> act(const pb::Act& act, std::uint32_t seen_seq);
  Result<> say(const std::string& line);
  Result<> say_privately(const pb::Notice::Said& said);
  pb::Options options(PartId part, std::uint32_t draw) override;
  pb::Preview preview(const pb::Order& order) override;
  Result<pb::Hint> hint();

  // The next three are the umpire's.
  pb::RulingPreview preview(const pb::Ruling& ruling);
  // The links from reseats that are yet to be claimed.
  pb::Links new_links();
  // Every update that another role has been sent.
  Result<std::vector<pb::Update>> updates_of(Role role);

  // Takes in what has come, waiting if nothing has. Returns whether `input` is readable.
  bool wait(int input = kNoDescriptor, std::chrono::milliseconds timeout = kForever);

  // Throws unless the seeds published at the end are those that the server committed to.
  void check_dice() const;

 private:
  using Clock = std::chrono::steady_clock;

  pb::ServerMessage ask(pb::ClientMessage request);
  pb::ServerMessage ask_once(const pb::ClientMessage& request);
  pb::ServerMessage require(const pb::ClientMessage& request);
  void handle_message(const pb::ServerMessage& message);

  void note_fresh_commitments();

  void take_seat();

  void join();
  void add_nonce();
  void stay_connected();
  void reconnect();
  void lose(const Disconnected& cause);

  server::Link link_;
  server::Url url_;
  server::Link seat_;
  std::string name_;
  Listener& listener_;
  Mate mate_ = 0;
  std::uint32_t acted_seq_ = 0;
  bool for_whole_side_ = false;

  std::unique_ptr<Connection> connection_;
  Clock::time_point next_attempt_;
  std::chrono::milliseconds pause_{0};

  std::string disconnect_cause_;

  KnownMatch known_;
  pb::Presence presence_;
  std::optional<pb::Clocks> clocks_;
  Clock::time_point clocks_received_;
  // The hash of the server's dice seed, in hex, as first seen.
  std::string commitment_;
  // The same for each restore in the server's present record of the match.
  std::vector<std::string> fresh_commitments_;
  // How many times the server's record has differed from what it had said.
  int divergences_ = 0;
};

}  // namespace garrison::cli
