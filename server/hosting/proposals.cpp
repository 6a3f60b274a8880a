#include "server/hosting/proposals.h"

#include "rules/table/refusal.h"
#include "server/hosting/acts.h"
#include "server/hosting/doors.h"
#include "server/hosting/orders.h"
#include "server/hosting/request.h"
#include "server/hosting/seating.h"
#include "server/link.h"

namespace garrison::server {
namespace {

constexpr std::size_t kShortestId = 8;
constexpr std::size_t kLongestId = 32;

// Null for a message that is harmless to repeat, and so has none.
const std::string* id_in(const pb::ClientMessage& message) {
  if (message.has_give_order()) return &message.give_order().id();
  if (message.has_say()) return &message.say().id();
  if (message.has_do_act()) return &message.do_act().id();
  return nullptr;
}

Result<> propose_act(const pb::DoAct& message, Draft& draft) {
  pb::Act& act = *draft.entry().mutable_act();
  act = message.act();
  act.DiscardUnknownFields();
  if (act.kind_case() == pb::Act::KIND_NOT_SET) {
    return refuse(pb::Refusal::CODE_MALFORMED, "the act is empty, or of an unknown kind");
  }
  return act.has_ruling() ? act_as_umpire(message, draft) : act_as_player(message, draft);
}

// Empty unless the message made a seat's link, and that is still its link.
std::string link_made_by(const pb::DoAct& message, const Record& record, const std::string& base) {
  const pb::Ruling& ruling = message.act().ruling();
  if (!ruling.has_reseat()) return "";
  const Link link{.base = base,
                  .match = record.ledger.info().id(),
                  .role = role_of(ruling.reseat().side()),
                  .secret = new_link_secret(record.secrets, message.id())};
  return check_link(record.secrets, link.role, link.secret) ? to_text(link) : "";
}

Result<> propose_once(const pb::ClientMessage& message, const std::string& id, Draft& draft) {
  if (id.size() < kShortestId || id.size() > kLongestId) {
    return refuse(pb::Refusal::CODE_MALFORMED, "an id is {} to {} random bytes, not {}",
                  kShortestId, kLongestId, id.size());
  }
  const Ledger& ledger = draft.record().ledger;
  if (ledger.receipt(draft.author(), id)) return {};
  if (ledger.ended()) return refuse(pb::Refusal::CODE_MATCH_OVER, "the match is over");
  draft.answer(id);
  if (message.has_say()) return say_line(message.say(), draft);
  if (message.has_do_act()) return propose_act(message.do_act(), draft);
  return give_order(message.give_order(), draft);
}

}  // namespace

Result<> propose(const pb::ClientMessage& message, Draft& draft) {
  if (message.has_claim()) return claim_seat(message.claim(), draft);
  if (draft.author() == pb::ROLE_SPECTATOR) {
    return refuse(pb::Refusal::CODE_FORBIDDEN, "a spectator can only watch");
  }
  if (const std::string* id = id_in(message)) return propose_once(message, *id, draft);
  return add_nonce(message.add_nonce(), draft);
}

pb::ServerMessage confirmation(const pb::ClientMessage& message, const Record& record, Role role,
                               const std::string& public_url) {
  const std::string* id = id_in(message);
  if (id == nullptr) return done_message();
  pb::ServerMessage answer;
  answer.mutable_accepted()->set_id(*id);
  answer.mutable_accepted()->set_seq(record.ledger.receipt(role, *id).value_or(0));
  if (role == pb::ROLE_UMPIRE)
    answer.mutable_accepted()->set_link(link_made_by(message.do_act(), record, public_url));
  return answer;
}

}  // namespace garrison::server
