#include "server/match_log/log_state.h"

#include <algorithm>
#include <functional>
#include <ranges>
#include <utility>

namespace garrison::server {

void LogState::add(const pb::Entry& entry, std::string hash,
                   std::optional<std::span<const Change>> changes) {
  if (entry.previous() != last_hash_) throw DamagedLog("it does not follow the entry before it");
  if (ended_) throw DamagedLog("it follows the end of the match");
  for (const pb::Delivery& delivery : entry.deliveries()) deliver(delivery, entry);
  count(entry);
  apply(entry, /*with_table=*/!changes);
  if (changes) state_.apply(*changes);
  if (entry.has_clocks()) clocks_ = entry.clocks();
  if (entry.act().has_ask_take_back())
    asked_for_ = {entry.author(), entry.act().ask_take_back().to_seq()};
  if (const Side side = entry.act().ruling().reseat().side(); side == kRed || side == kBlue) {
    reseat_ids_[side] = entry.id();
    ++progress_[role_of(side)].new_links;
  }
  if (entry.has_restored()) restored_at_ = length_;
  rules_version_ = entry.rules_version();
  ended_ = entry.ends_match();
  last_hash_ = std::move(hash);
  ++length_;
}

std::optional<std::uint32_t> LogState::receipt(Role role, std::string_view id) const {
  // The latest receipt is the one most often asked for.
  const std::ranges::reverse_view receipts(receipts_[role]);
  const auto found =
      std::ranges::find(receipts, std::hash<std::string_view>{}(id), &Receipt::id_hash);
  return found != receipts.end() ? std::optional(found->seq) : std::nullopt;
}

void LogState::deliver(const pb::Delivery& delivery, const pb::Entry& entry) {
  const Role role = delivery.role();
  if (!is_role(role) || delivery.seq() != progress_[role].seq + 1) {
    throw DamagedLog("its updates are wrongly numbered");
  }
  Progress& progress = progress_[role];
  progress.seq = delivery.seq();
  progress.digest = delivery.digest();
  if (entry.act().has_ask_take_back()) progress.asked_seq = progress.seq;
  if (delivery.undoable() > progress.undoable.size() + 1)
    throw DamagedLog("it lets too much be undone");
  progress.undoable.resize(delivery.undoable(), progress.seq);
  for (const pb::Fragment& fragment : entry.fragments()) {
    if (!RoleSet(fragment.roles()).has(role)) continue;
    if (fragment.kind() == pb::Fragment::KIND_TABLE) progress.table_seq = progress.seq;
    if (role == entry.author()) progress.bytes += fragment.fields().size();
  }
  if (role == entry.author() && !entry.id().empty()) {
    receipts_[role].push_back({std::hash<std::string_view>{}(entry.id()), progress.seq});
  }
}

void LogState::count(const pb::Entry& entry) {
  for (const pb::Die& die : entry.dice()) {
    if (!pb::Side_IsValid(die.secret_of())) throw DamagedLog("a die is from no known stream");
    ++dice_.at(die.secret_of());
  }
  const auto shown_to = entry.act().ruling().roll_dice().shown_to();
  if (!pb::Ruling::RollDice::ShownTo_IsValid(shown_to))
    throw DamagedLog("a die is from no known stream");
  umpire_dice_.at(shown_to) += entry.umpire_dice_size();
  if (!is_role(entry.author())) return;
  Progress& author = progress_[entry.author()];
  if (entry.has_order()) ++author.orders;
  if (entry.has_given_back()) ++author.new_links;
  if (entry.act().has_ruling())
    ++author.rulings;
  else if (entry.has_said() || entry.has_act())
    ++author.remarks;
}

void LogState::apply(const pb::Entry& entry, bool with_table) {
  std::string fields;
  for (const pb::Fragment& fragment : entry.fragments()) {
    const bool wanted = fragment.kind() == pb::Fragment::KIND_MATCH ||
                        (fragment.kind() == pb::Fragment::KIND_TABLE && with_table);
    if (wanted && RoleSet(fragment.roles()).has(pb::ROLE_UMPIRE)) fields += fragment.fields();
  }
  if (fields.empty()) return;
  pb::Update update;
  if (!update.ParseFromString(fields)) throw DamagedLog("the umpire's update cannot be decoded");
  if (update.has_match()) info_ = std::move(*update.mutable_match());
  if (update.has_view()) state_ = State(update.view().pieces());
  state_.apply(update.changed(), update.removed());
}

}  // namespace garrison::server
