#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "persistence/writer.h"
#include "server/record/clocks.h"
#include "server/record/packed.h"
#include "server/record/past.h"
#include "server/record/record.h"

namespace garrison::server {

// A change to a record that waits for the disk. Until it is there nobody may hear of it.
struct Pending {
  // Absent if only the secrets change.
  std::optional<Packed<pb::Entry>> entry;
  std::string hash;
  std::vector<Change> changes;
  std::optional<pb::Secrets> secrets;
  persistence::Write write;
};

// The next entry of a match, as it is put together. The record is left as it was.
class Draft {
 public:
  // `past` is what an earlier draft of the same entry wanted.
  Draft(const Record& record, Role author, Moment now, const Past* past = nullptr);

  [[nodiscard]] const Record& record() const { return record_; }
  [[nodiscard]] Role author() const { return entry_->author(); }
  [[nodiscard]] Moment now() const { return now_; }
  // The entry that this one's act goes back to. If that is null, the draft wants it, and is to be
  // thrown away and made again with it.
  const Past* recall();
  [[nodiscard]] const std::optional<Place>& wanted() const { return wanted_; }
  // Whether there is nothing to store.
  [[nodiscard]] bool empty() const;

  // For setting its cause, without which it is not stored.
  pb::Entry& entry() { return *entry_; }
  // The author gets the id back in an update, whatever else it is told.
  void answer(const std::string& id);
  void tell(RoleSet roles, pb::Notice notice);
  // Tells each role its share of the events, and what is different in its view. Returns those
  // who learn anything, and who so can undo nothing earlier.
  RoleSet take(Step step, const CommittedDice* dice = nullptr);
  void set_undoable(Role role, std::size_t orders) { undoable_[role] = orders; }
  // Sends each role a whole view.
  void start_from(State state);
  // Everyone is told the result.
  pb::MatchInfo& edit_info();
  pb::Secrets& edit_secrets();

  Pending finish() &&;

 private:
  // Where to append fields for these roles. Each field is encoded by itself, so that the bytes
  // that a role gets do not show where others' fields came between them.
  std::string& fields_for(RoleSet roles, pb::Fragment::Kind kind);
  void close_accounts(const State& state, persistence::Write& write);
  void deliver();

  const Record& record_;
  Moment now_;
  const Past* past_;
  std::optional<Place> wanted_;
  Packed<pb::Entry> entry_;
  ByRole<std::size_t> undoable_;
  bool changes_open_table_ = false;
  std::optional<State> state_;
  // From the record's state to that one.
  std::vector<Change> changes_;
  std::optional<pb::MatchInfo> info_;
  std::optional<pb::Secrets> secrets_;
};

}  // namespace garrison::server
