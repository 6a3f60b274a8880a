#include "server/match_log/past.h"

#include <utility>

#include "base/result.h"
#include "server/match_log/lazy_state.h"
#include "server/match_log/updates.h"

namespace garrison::server {
namespace {

std::string first_public_event(const MatchLog& log, std::uint32_t first) {
  std::string text;
  log.read(first, [&text](const pb::Entry& entry, const std::string&) {
    const pb::Update update = decoded_update(pb::ROLE_SPECTATOR, entry);
    if (!update.events().empty()) text = update.events(0).text();
    return text.empty();
  });
  return text;
}

}  // namespace

std::optional<UpdateRef> past_entry_for(const pb::Act& act, Role author,
                                        const LogState& log_state) {
  const std::vector<std::uint32_t>& undoable = log_state.progress(author).undoable;
  if (act.has_undo() && !undoable.empty()) return UpdateRef{author, undoable.back()};
  if (act.has_ask_take_back()) return UpdateRef{author, act.ask_take_back().to_seq()};
  if (act.ruling().has_rewind()) return UpdateRef{author, act.ruling().rewind().to_seq()};
  if (act.answer_take_back().agree() && log_state.info().has_take_back())
    return log_state.asked_for();
  return std::nullopt;
}

Result<Past> look_back(const MatchLog& log, UpdateRef place) {
  Past past;
  bool found = false;
  LogState log_state = log.empty_log_state();
  LazyState table;
  log.read(0, [&](const pb::Entry& entry, std::string hash) {
    const pb::Delivery* delivery = for_role(entry.deliveries(), place.role);
    found = delivery != nullptr && delivery->seq() == place.seq;
    if (found) past.before = table.state();
    table.add(entry);
    log_state.add(entry, std::move(hash), std::span<const Change>());
    return !found;
  });
  if (!found) return refuse(pb::Refusal::CODE_NOT_FOUND, "that role has had no such update");
  past.after = table.state();
  for (const Role role : kRoles) past.seqs[role] = log_state.progress(role).seq;
  past.next_event = first_public_event(log, log_state.length());
  return past;
}

}  // namespace garrison::server
