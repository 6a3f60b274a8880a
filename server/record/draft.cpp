#include "server/record/draft.h"

#include <utility>

#include "persistence/seal.h"
#include "server/record/encoding.h"
#include "server/record/listing.h"
#include "server/record/updates.h"

namespace garrison::server {

using pb::Fragment;
using pb::Update;

Draft::Draft(const Record& record, Role author, std::int64_t time_ms) : record_(record) {
  entry_.set_previous(record.ledger.last_hash());
  entry_.set_time_ms(time_ms);
  entry_.set_author(author);
  entry_.set_rules_version(kRulesVersion);
}

bool Draft::empty() const {
  return entry_.cause_case() == pb::Entry::CAUSE_NOT_SET && !secrets_;
}

void Draft::answer(const std::string& id) {
  entry_.set_id(id);
  append_bytes(fields_for(RoleSet::only(author()), Fragment::KIND_WORDS),
               Update::kCauseIdFieldNumber, id);
}

void Draft::tell(RoleSet roles, pb::Notice notice) {
  notice.set_role(author());
  append_message(fields_for(roles, Fragment::KIND_WORDS), Update::kNoticesFieldNumber, notice);
}

void Draft::take(Step step) {
  for (const pb::Event& event : step.events) {
    append_message(fields_for(RoleSet::knowing(event.secret_of()), Fragment::KIND_WORDS),
                   Update::kEventsFieldNumber, event);
  }
  for (const Change& change : changes_between(record_.ledger.state(), step.state)) {
    std::string& fields = fields_for(change.told, Fragment::KIND_TABLE);
    if (change.piece) {
      append_message(fields, Update::kChangedFieldNumber, *change.piece);
    } else {
      append_number(fields, Update::kRemovedFieldNumber, change.key);
    }
  }
  state_ = std::move(step.state);
}

// A decoder merges the occurrences of a message field, so a view too can be told in parts.
void Draft::start_from(State state) {
  const auto tell_part = [this](RoleSet roles, const pb::View& part) {
    append_message(fields_for(roles, Fragment::KIND_TABLE), Update::kViewFieldNumber, part);
  };
  for (const Role role : kRoles) {
    pb::View whose;
    whose.set_role(role);
    tell_part(RoleSet::only(role), whose);
  }
  pb::View table;
  *table.mutable_scenario() = record_.game->table().scenario();
  tell_part(kEveryone, table);
  for (const Change& change : changes_between({}, state)) {
    pb::View piece;
    *piece.add_pieces() = *change.piece;
    tell_part(change.told, piece);
  }
  state_ = std::move(state);
}

pb::MatchInfo& Draft::edit_info() {
  return info_ ? *info_ : info_.emplace(record_.ledger.info());
}

pb::Secrets& Draft::edit_secrets() {
  return secrets_ ? *secrets_ : secrets_.emplace(record_.secrets);
}

Pending Draft::finish() && {
  Pending pending;
  pending.write.match = (info_ ? *info_ : record_.ledger.info()).id();
  pending.write.after = record_.ledger.length();
  if (secrets_) pending.write.secrets = secrets_->SerializeAsString();
  pending.secrets = std::move(secrets_);
  if (entry_.cause_case() == pb::Entry::CAUSE_NOT_SET) return pending;

  const State& state = state_ ? *state_ : record_.ledger.state();
  if (state.is_over()) {
    entry_.set_ends_match(true);
    edit_info().set_seed(record_.secrets.dice_seed());
  }
  if (info_) {
    append_message(fields_for(kEveryone, Fragment::KIND_MATCH), Update::kMatchFieldNumber, *info_);
    pending.write.listing = listing_of(record_.game->table().scenario(), *info_, state, entry_);
  }
  deliver();

  pb::Sealed sealed = persistence::seal(entry_);
  pending.write.entries.push_back(sealed.SerializeAsString());
  pending.hash = std::move(*sealed.mutable_hash());
  pending.entry = std::move(entry_);
  pending.state = std::move(state_);
  return pending;
}

std::string& Draft::fields_for(RoleSet roles, Fragment::Kind kind) {
  auto& fragments = *entry_.mutable_fragments();
  if (fragments.empty() || fragments.rbegin()->roles() != roles.bits() ||
      fragments.rbegin()->kind() != kind) {
    Fragment& fragment = *fragments.Add();
    fragment.set_roles(roles.bits());
    fragment.set_kind(kind);
  }
  return *fragments.rbegin()->mutable_fields();
}

// A role with nothing to be told gets no update, or it could count the secret orders (H7).
void Draft::deliver() {
  RoleSet told;
  for (const Fragment& fragment : entry_.fragments()) told = told.with(RoleSet(fragment.roles()));
  for (const Role role : kRoles) {
    if (!told.has(role)) continue;
    const Progress& progress = record_.ledger.progress(role);
    pb::Delivery& delivery = *entry_.add_deliveries();
    delivery.set_role(role);
    delivery.set_seq(progress.seq + 1);
    delivery.set_digest(next_digest(progress.digest, role, entry_));
  }
}

}  // namespace garrison::server
