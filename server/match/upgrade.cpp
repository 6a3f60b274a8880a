#include "server/match/upgrade.h"

#include <utility>

#include "rules/upgrades/corrected_rules.h"
#include "server/seats/seat_claims.h"
#include "server/talk/notices.h"

namespace garrison::server {

std::optional<PendingChange> draft_upgrade(const LoadedMatch& loaded, Moment now) {
  const LogState& log_state = loaded.log_state;
  if (log_state.ended() || log_state.rules_version() == kRulesVersion) return std::nullopt;
  Step step = under_corrected_rules(*loaded.game, log_state.state());
  const bool goes_on = !step.state.is_over();
  // An unjoined match has nobody to tell, and one more entry would keep it from expiring.
  if (goes_on && is_unjoined(log_state, loaded.secrets)) return std::nullopt;

  pb::Notice notice = notice_saying(
      fmt::format("The server has been upgraded, and its rules corrected, from version {} to {}.{}",
                  log_state.rules_version(), kRulesVersion,
                  goes_on ? " Play goes on from this position." : ""));
  notice.mutable_rules_corrected()->set_from_version(log_state.rules_version());
  notice.mutable_rules_corrected()->set_to_version(kRulesVersion);

  Draft draft(loaded, pb::ROLE_UNSPECIFIED, now);
  *draft.entry().mutable_rules_corrected() = notice.rules_corrected();
  draft.tell(kEveryone, notice);
  draft.take(std::move(step));
  // An undo does not check that its position is playable, so it must not reach one of the old
  // rules.
  for (const Side side : kSides) draft.set_undoable(role_of(side), 0);
  return std::move(draft).finish();
}

}  // namespace garrison::server
