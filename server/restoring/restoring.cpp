#include "server/restoring/restoring.h"

#include <utility>

#include "base/crypto.h"
#include "persistence/restore.h"
#include "server/match/loading.h"
#include "server/match/upgrade.h"
#include "server/talk/notices.h"

namespace garrison::server {
namespace {

// The first commitment stays as it is, and its seed is still published: released clients check
// both.
PendingChange draft_fresh_dice(const LoadedMatch& loaded, Moment now, const RandomBytes& draw) {
  Draft draft(loaded, pb::ROLE_UNSPECIFIED, now);
  const std::string seed = draw(kSeedBytes);
  const std::string commitment = sha256({seed});
  draft.edit_secrets().add_fresh_seeds(seed);
  // Suggested deployments and the computer's choices may have been seen too.
  draft.edit_secrets().set_private_seed(draw(kSeedBytes));
  draft.edit_info().add_fresh_dice()->set_commitment(commitment);

  pb::Notice notice = notice_saying(
      "The host has restored this match from a backup, and any later moves are gone. Play goes on "
      "from this position with fresh dice, under a new commitment.");
  notice.mutable_restored()->set_commitment(commitment);
  *draft.entry().mutable_restored() = notice.restored();
  draft.tell(kEveryone, notice);
  return std::move(draft).finish();
}

// Gives fresh dice to the matches of a store that no server has.
class DiceRenewer {
 public:
  DiceRenewer(persistence::Reader& reader, persistence::Writer& writer, Moment now,
              RandomBytes draw)
      : reader_(reader), writer_(writer), now_(now), draw_(std::move(draw)) {}

  void renew(const std::string& id, RestoredStore& outcome) {
    std::optional<LoadedMatch> loaded = load(id);
    // Loading a match looks at the rules of its last entry only, so the upgrade must come first.
    if (const auto upgrade = loaded ? draft_upgrade(*loaded, now_) : std::nullopt) {
      commit(*upgrade);
      loaded = load(id);
    }
    if (!loaded) {
      outcome.damaged.push_back(id);
    } else if (!loaded->log_state.ended()) {
      commit(draft_fresh_dice(*loaded, now_, draw_));
      outcome.renewed.push_back(id);
    }
  }

 private:
  // Empty if the match is damaged. One from a later release stops the restore, since that release
  // would play on with the old dice.
  std::optional<LoadedMatch> load(const std::string& id) {
    try {
      const Result<MatchLog> log = MatchLog::find(reader_, id);
      if (!log) throw std::runtime_error(log.error().text());
      return load_match(*log, games_);
    } catch (const DamagedLog&) {
      return std::nullopt;
    }
  }

  void commit(const PendingChange& change) {
    if (const persistence::WriteFailure failure = writer_.commit({&change.write, 1}).front()) {
      throw persistence::StoreError(*failure);
    }
  }

  persistence::Reader& reader_;
  persistence::Writer& writer_;
  Moment now_;
  RandomBytes draw_;
  GameCache games_;
};

}  // namespace

RestoredStore restore_store(const std::filesystem::path& backup, const std::filesystem::path& store,
                            std::int64_t time_ms, const RandomBytes& draw) {
  RestoredStore outcome;
  const auto renew_all = [&](persistence::Reader& reader, persistence::Writer& writer) {
    // The clocks go on from the backup's own uptime, so nobody is charged for the time since.
    DiceRenewer renewer(reader, writer, {.time_ms = time_ms, .uptime_ms = reader.uptime_ms()},
                        draw);
    for (const std::string& id : reader.in_play()) renewer.renew(id, outcome);
  };
  outcome.kept = persistence::restore(backup, store, renew_all);
  return outcome;
}

}  // namespace garrison::server
