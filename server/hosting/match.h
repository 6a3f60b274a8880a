#pragma once

#include <list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "server/hosting/audience.h"
#include "server/hosting/environment.h"
#include "server/hosting/request.h"
#include "server/record/draft.h"

namespace garrison::server {

// A match in memory. It takes changes one at a time, and tells of each only when it is on disk. It
// lives for as long as a connection or a job holds it.
class Match : public std::enable_shared_from_this<Match> {
 public:
  Match(Environment& environment, Record record);

  [[nodiscard]] const Record& record() const { return record_; }
  [[nodiscard]] const std::string& id() const { return record_.ledger.info().id(); }
  [[nodiscard]] persistence::Store& store() const { return environment_.store; }
  Audience& audience() { return audience_; }

  // A `clocks` message, as they stand now.
  [[nodiscard]] pb::ServerMessage clocks() const;

  // Refuses if the match has been set aside.
  [[nodiscard]] Result<> check_available() const;
  // Set aside, with no write in flight: it is safe to load the match afresh.
  [[nodiscard]] bool abandoned() const { return set_aside_ && !busy_; }

  // For a message that `propose` takes. `from` is null for a claim.
  void submit(RequestPtr request, WatcherPtr from);

 private:
  struct Turn {
    RequestPtr request;
    WatcherPtr from;

    [[nodiscard]] Role role() const {
      return from ? from->role : request->message().claim().role();
    }
  };

  // Runs a stage of the first turn. Unless the stage sets `busy_`, that turn is over and the next
  // ones are begun.
  template <typename Stage>
  void carry_on(const Stage& stage);
  void begin_turn(const Past* past = nullptr);
  void recall(Place place);
  void commit(Pending pending);
  void look_after_failure(std::string_view failure);
  void adopt();
  void tell(const pb::Entry& entry);
  void confirm();
  void set_aside(std::string_view why);

  Environment& environment_;
  Record record_;
  Audience audience_;
  // The first is the one in hand.
  std::list<Turn> turns_;
  std::optional<Pending> pending_;
  // The first turn is waiting for the store.
  bool busy_ = false;
  bool set_aside_ = false;
};

}  // namespace garrison::server
