#include "rules/game/retracing.h"

#include "garrison/v1/ranges.pb.h"
#include "rules/game/game.h"
#include "rules/table/movement/part_changes.h"

namespace garrison {
namespace {

// Gathers the ids that a message holds from one of the scenario's lists, such as "units".
void gather_ids(const google::protobuf::Message& message, std::string_view list,
                std::set<std::uint32_t>& ids) {
  const google::protobuf::Reflection& access = *message.GetReflection();
  std::vector<const google::protobuf::FieldDescriptor*> fields;
  access.ListFields(message, &fields);
  for (const auto* field : fields) {
    const bool repeated = field->is_repeated();
    for (int i = 0; i < (repeated ? access.FieldSize(message, field) : 1); ++i) {
      if (field->message_type() != nullptr) {
        gather_ids(repeated ? access.GetRepeatedMessage(message, field, i)
                            : access.GetMessage(message, field),
                   list, ids);
      } else if (field->options().GetExtension(pb::id_among) == list) {
        ids.insert(repeated ? access.GetRepeatedUInt32(message, field, i)
                            : access.GetUInt32(message, field));
      }
    }
  }
}

}  // namespace

Retracing::Retracing(const Game& game, Role role, const State& before, const pb::Update& update)
    : game_(game),
      role_(role),
      table_(game.layout(), before, unused_dice_),
      result_(before),
      events_(update.events().begin(), update.events().end()) {
  result_.apply(update.changed(), update.removed());
  for (const pb::Event& event : events_) {
    Subjects& subjects = subjects_.emplace_back();
    gather_ids(event, "units", subjects.units);
    gather_ids(event, "sections", subjects.sections);
    subjects.sections.insert(raw(section_at(event)));
  }
}

std::string Retracing::steps() && {
  for (; index_ + 1 < events_.size(); ++index_) {
    const pb::Event& event = events_[index_];
    if (const auto retrace = game_.rule_set().retrace) retrace(*this, event);
    apply_shared(event);
    settle_subjects();
    table_.tell(pb::Event(event));
  }
  for (const Change& change : changes_between(State(table_), result_)) {
    table_.replace(change.key, result_.with_key(change.key));
  }
  table_.tell(pb::Event(events_.back()));
  return std::move(table_).finish().timeline.steps_for(role_, events_);
}

SectionId Retracing::section_at(const pb::Event& event) const {
  for (const pb::Section& section : game_.layout().scenario().sections()) {
    if (event.has_at() && table_.stands(id_of(section)) &&
        from_message(event.at()) == game_.layout().rect(id_of(section)).centre) {
      return id_of(section);
    }
  }
  return SectionId::kNone;
}

void Retracing::apply_shared(const pb::Event& event) {
  if (event.has_deployed()) {
    if (!may_know(event.side())) return;
    settle([&](const pb::Piece& piece) { return piece.part().side() == event.side(); });
    for (const PartId id : table_.parts_of(event.side())) {
      table_.set_secrecy<pb::Part>(id, event.side());
    }
  } else if (event.has_phase_began()) {
    // The battle opens with the troops in the open on show.
    if (table_.status().phase() == pb::PHASE_DEPLOYMENT) {
      settle([](const pb::Piece& piece) { return !piece.has_status(); });
    }
    table_.set_phase(event.phase_began().turn(), event.side(), event.phase_began().phase());
  } else if (event.has_suffered()) {
    pb::Losses& losses = edit_losses_of(table_, UnitId{event.suffered().unit()});
    losses.set_lost(losses.lost() + event.suffered().lost());
    losses.set_casualties(losses.casualties() + event.suffered().casualties());
  } else if (event.has_exited()) {
    pb::Losses& losses = edit_losses_of(table_, UnitId{event.exited().unit()});
    losses.set_exited(losses.exited() + event.exited().models());
  }
}

void Retracing::settle_subjects() {
  Subjects done = subjects_[index_];
  for (const Subjects& later : std::span(subjects_).subspan(index_ + 1)) {
    for (const std::uint32_t unit : later.units) done.units.erase(unit);
    for (const std::uint32_t section : later.sections) done.sections.erase(section);
  }
  settle([&done](const pb::Piece& piece) {
    if (piece.has_part()) return done.units.contains(piece.part().unit());
    if (piece.has_sighting()) return done.sections.contains(piece.sighting().section());
    return piece.has_assault() && done.sections.contains(piece.assault().section());
  });
}

// The end of a match lifts every secret (H8), but until that last event they are kept.
void Retracing::settle_piece(std::uint32_t key) {
  const pb::Piece* settled = result_.with_key(key);
  if (settled == nullptr || !result_.is_over() || !is_inside(settled->part())) {
    table_.replace(key, settled);
    return;
  }
  const pb::Piece* now = table_.with_key(key);
  pb::Piece kept = *settled;
  kept.set_secret_of(now != nullptr ? now->secret_of() : settled->part().side());
  if (may_know(kept.secret_of())) table_.replace(key, &kept);
}

}  // namespace garrison
