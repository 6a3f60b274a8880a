#include "server/record/past.h"

#include <utility>

#include "rules/table/refusal.h"
#include "server/record/table_sum.h"
#include "server/record/updates.h"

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

std::optional<Place> place_recalled(const pb::Act& act, Role author, const Ledger& ledger) {
  const std::vector<std::uint32_t>& undoable = ledger.progress(author).undoable;
  if (act.has_undo() && !undoable.empty()) return Place{author, undoable.back()};
  if (act.has_ask_take_back()) return Place{author, act.ask_take_back().to_seq()};
  if (act.ruling().has_rewind()) return Place{author, act.ruling().rewind().to_seq()};
  if (act.answer_take_back().agree() && ledger.info().has_take_back()) return ledger.asked_for();
  return std::nullopt;
}

Result<Past> look_back(const MatchLog& log, Place place) {
  Past past;
  bool found = false;
  Ledger ledger = log.empty_ledger();
  TableSum table;
  log.read(0, [&](const pb::Entry& entry, std::string hash) {
    const pb::Delivery* delivery = for_role(entry.deliveries(), place.role);
    found = delivery != nullptr && delivery->seq() == place.seq;
    if (found) past.before = table.state();
    table.add(entry);
    ledger.add(entry, std::move(hash), std::span<const Change>());
    return !found;
  });
  if (!found) return refuse(pb::Refusal::CODE_NOT_FOUND, "that role has had no such update");
  past.after = table.state();
  for (const Role role : kRoles) past.seqs[role] = ledger.progress(role).seq;
  past.next_event = first_public_event(log, ledger.length());
  return past;
}

}  // namespace garrison::server
