#pragma once

#include <list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "server/hosting/audience.h"
#include "server/hosting/environment.h"
#include "server/hosting/request.h"
#include "server/hosting/sideline.h"
#include "server/record/draft.h"

namespace garrison::server {

// A match in memory. It takes changes one at a time, and tells of each only when it is on disk. It
// lives for as long as a connection or a job holds it.
class Match : public std::enable_shared_from_this<Match> {
 public:
  // Answers a message from the record alone, on any thread.
  using Question = Result<pb::ServerMessage> (*)(const pb::ClientMessage&, const Record&, Role);

  Match(Environment& environment, Sideline& sideline, Record record);

  [[nodiscard]] const Record& record() const { return record_; }
  [[nodiscard]] const std::string& id() const { return record_.ledger.info().id(); }
  [[nodiscard]] persistence::Store& store() const { return environment_.store; }
  Audience& audience() { return audience_; }

  // A `clocks` message, as they stand now.
  [[nodiscard]] pb::ServerMessage clocks() const;

  // Refuses if the match has been set aside, or is being deleted.
  [[nodiscard]] Result<> check_available() const;
  // Set aside, with no write in flight: it is safe to load the match afresh.
  [[nodiscard]] bool abandoned() const { return set_aside_ && !busy_; }

  // Its rules may take long enough to be felt by other matches, and so are run on the sideline.
  [[nodiscard]] bool is_costly() const { return costly_; }
  [[nodiscard]] std::string lane() const { return "match " + id(); }

  // For a message that `propose` takes. `from` is null for a claim, and for the host.
  void submit(RequestPtr request, WatcherPtr from);
  void consult(const RequestPtr& request, Role role, Question question);

  // Between these it takes no change. If it has been erased, everyone is sent away.
  void begin_erasing() { erasing_ = true; }
  void end_erasing(bool erased);

 private:
  struct Turn {
    RequestPtr request;
    WatcherPtr from;

    [[nodiscard]] Role role() const {
      if (from) return from->role;
      const pb::ClientMessage& message = request->message();
      return message.has_rule_as_host() ? pb::ROLE_UMPIRE : message.claim().role();
    }
  };

  // What a turn comes to: an entry, a wish to look back first, or neither if it changes nothing.
  struct Drafted {
    std::optional<Pending> pending;
    std::optional<Place> wanted;
  };

  // Runs a stage of the first turn. Unless the stage sets `busy_`, that turn is over and the next
  // ones are begun.
  template <typename Stage>
  void carry_on(const Stage& stage);
  void begin_turn(const Past* past = nullptr);
  [[nodiscard]] Result<Drafted> draft_turn(const pb::ClientMessage& message, Role role, Moment now,
                                           const Past* past) const;
  void draft_aside(Moment now, const Past* past);
  void follow(Result<Drafted> drafted);
  void note_time_since(Moment began);
  void recall(Place place);
  void commit(Pending pending);
  void look_after_failure(std::string_view failure);
  void adopt();
  void tell(const pb::Entry& entry);
  void account_for(const pb::Entry& entry);
  void confirm();
  void set_aside(std::string_view why);

  Environment& environment_;
  Sideline& sideline_;
  Record record_;
  bool costly_;
  Audience audience_;
  // The first is the one in hand.
  std::list<Turn> turns_;
  std::optional<Pending> pending_;
  // The first turn is waiting for the store or the sideline.
  bool busy_ = false;
  bool set_aside_ = false;
  bool erasing_ = false;
};

}  // namespace garrison::server
