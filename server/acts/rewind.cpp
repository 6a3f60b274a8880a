#include "server/acts/rewind.h"

#include "base/result.h"

namespace garrison::server {

Result<> check_earlier(const Draft& draft, std::uint32_t seq) {
  if (seq >= 1 && seq < draft.loaded().log_state.progress(draft.author()).table_seq) return {};
  return refuse(pb::Refusal::CODE_ILLEGAL,
                "name one of your updates from before the last change to the table");
}

Result<> check_may_return_to(const Past& past, const Draft& draft) {
  const Result<> playable = draft.loaded().game->check_playable(past.after);
  if (playable) return {};
  return refuse(pb::Refusal::CODE_ILLEGAL,
                "the rules have been corrected, and cannot play on from that position{}",
                draft.author() == pb::ROLE_UMPIRE ? ": " + playable.error().text() : "");
}

std::string moment_in_words(const Past& past) {
  const std::uint32_t turn = past.after.status().turn();
  const std::string when = turn == 0 ? "the deployment" : fmt::format("turn {}", turn);
  return past.next_event.empty() ? when + "."
                                 : fmt::format("{}, before: {}", when, past.next_event);
}

void tell_of_rewind(Draft& draft, pb::Notice notice, const Past& past) {
  for (const Role role : kRoles) {
    pb::Act& act = *notice.mutable_act();
    act.has_ruling() ? act.mutable_ruling()->mutable_rewind()->set_to_seq(past.seqs[role])
                     : act.mutable_ask_take_back()->set_to_seq(past.seqs[role]);
    draft.tell(RoleSet::only(role), notice);
  }
}

}  // namespace garrison::server
