#include "server/archive/field_ranges.h"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>
#include <string>

#include "garrison/v1/ranges.pb.h"
#include "rules/table/state/layout.h"
#include "server/match_log/log_state.h"

namespace garrison::server {
namespace {

// Far above the scenario limits, which may be lowered: an old match must always open.
constexpr int kMostItems = 10'000;

void demand_possible(bool holds, std::string_view what) {
  if (!holds) throw DamagedLog(fmt::format("it has an impossible {}", what));
}

template <typename Things>
void demand_numbered(const Things& things, std::string_view what) {
  demand_possible(things.size() <= kMostItems, what);
  std::uint32_t id = 0;
  for (const auto& thing : things) demand_possible(thing.id() == ++id, what);
}

// A piece is found by its key, and then taken to be of that kind.
void demand_keyed(const google::protobuf::RepeatedPtrField<pb::Piece>& pieces) {
  for (const pb::Piece& piece : pieces) {
    const auto tag = static_cast<std::uint32_t>(piece.kind_case());
    demand_possible(piece.key() >> kIdBits == tag, "Piece.key");
    demand_possible(!piece.has_part() || piece.key() == key_of<pb::Part>(PartId{piece.part().id()}),
                    "Part.id");
  }
}

std::string label_of(const google::protobuf::FieldDescriptor& field) {
  return fmt::format("{}.{}", field.containing_type()->name(), field.name());
}

}  // namespace

FieldRanges::FieldRanges(const pb::Scenario& scenario) : scenario_(scenario) {
  demand_numbered(scenario.units(), "Unit.id");
  demand_numbered(scenario.sections(), "Section.id");
  demand_numbered(scenario.openings(), "Opening.id");
  demand_numbered(scenario.ramparts(), "Rampart.id");
  demand_numbered(scenario.objectives(), "Objective.id");
  demand_numbered(scenario.commands(), "Command.id");
  // Turns are counted by this side's goes, so without one a game would never end.
  demand_possible(scenario.first() != pb::SIDE_UNSPECIFIED, "Scenario.first");
  check_message(scenario);
}

// Notices are left alone: they repeat what a client sent, and are only ever shown.
void FieldRanges::check(const pb::Update& update) {
  if (update.view().has_scenario()) {
    demand_possible(without_secrets(update.view().scenario()).SerializeAsString() ==
                        without_secrets(scenario_).SerializeAsString(),
                    "View.scenario");
  }
  check_message(update.match());
  for (pb::Team team : update.teams()) {
    // They are as a client sent them, and no replay draws them.
    team.clear_placements();
    check_message(team);
  }
  for (const pb::StandingOrders& orders : update.standing_orders()) check_message(orders);
  std::vector lists{&update.view().pieces(), &update.changed()};
  for (const pb::Update::Step& step : update.steps()) lists.push_back(&step.changed());
  for (const auto* pieces : lists) {
    demand_keyed(*pieces);
    for (const pb::Piece& piece : *pieces) check_message(piece);
  }
  for (const pb::Event& event : update.events()) {
    check_message(event);
    for (const pb::Roll& roll : event.rolls()) {
      const auto is_face = [&roll](std::uint32_t face) {
        return face >= 1 && face <= roll.sides();
      };
      demand_possible(std::ranges::all_of(roll.faces(), is_face), "roll");
    }
  }
}

void FieldRanges::check_message(const google::protobuf::Message& message) {
  const google::protobuf::Descriptor& type = *message.GetDescriptor();
  const google::protobuf::Reflection& access = *message.GetReflection();
  const auto* rules = type.FindOneofByName("rules");
  if (rules != nullptr) {
    const Field* chosen = access.GetOneofFieldDescriptor(message, rules);
    demand_possible(chosen != nullptr && chosen->name() == scenario_.rules(), "mixture of rules");
  }
  for (int number = 0; number < type.field_count(); ++number) {
    const Field& field = *type.field(number);
    if (field.is_repeated()) {
      for (int i = 0; i < access.FieldSize(message, &field); ++i) check_value(message, field, i);
    } else if (!field.has_presence() || access.HasField(message, &field)) {
      check_value(message, field, -1);
    }
  }
}

void FieldRanges::check_value(const google::protobuf::Message& message, const Field& field,
                              int index) {
  const google::protobuf::Reflection& access = *message.GetReflection();
#define GARRISON_VALUE(Type) \
  (index < 0 ? access.Get##Type(message, &field) : access.GetRepeated##Type(message, &field, index))
  std::int64_t value = 0;
  switch (field.cpp_type()) {
    case Field::CPPTYPE_MESSAGE:
      return check_message(GARRISON_VALUE(Message));
    case Field::CPPTYPE_INT32:
      value = GARRISON_VALUE(Int32);
      break;
    case Field::CPPTYPE_UINT32:
      value = GARRISON_VALUE(UInt32);
      break;
    case Field::CPPTYPE_INT64:
      value = GARRISON_VALUE(Int64);
      break;
    default:
      // An enum's values have been checked already, by `demand_known`.
      return;
  }
#undef GARRISON_VALUE
  const auto [known, is_new] = ranges_.try_emplace(&field);
  if (is_new) known->second = range_for(field);
  if (value < known->second.least || value > known->second.most) {
    demand_possible(false, label_of(field));
  }
}

FieldRanges::Range FieldRanges::range_for(const Field& field) const {
  if (field.options().HasExtension(pb::allowed)) {
    const pb::NumberRange& range = field.options().GetExtension(pb::allowed);
    return {range.least(), range.most()};
  }
  const Field* list =
      pb::Scenario::descriptor()->FindFieldByName(field.options().GetExtension(pb::id_among));
  if (list == nullptr) throw std::logic_error(label_of(field) + " has no range in its .proto file");
  return {0, pb::Scenario::GetReflection()->FieldSize(scenario_, list)};
}

}  // namespace garrison::server
