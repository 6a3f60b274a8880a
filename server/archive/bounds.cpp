#include "server/archive/bounds.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <string>

#include "rules/rule_sets.h"
#include "server/record/ledger.h"

namespace garrison::server {
namespace {

// These are not the scenario limits, which may be lowered: an old match must always open.
constexpr std::int64_t kFarHundredths = 50'000;
constexpr std::int64_t kManyThings = 1'000;
constexpr std::int64_t kLargeNumber = 1'000'000;
constexpr std::int64_t kLatestMs = 100'000'000'000'000;

void demand_bounded(bool holds, std::string_view what) {
  if (!holds) throw DamagedLog(fmt::format("it has an impossible {}", what));
}

template <typename Things>
void demand_numbered(const Things& things, std::string_view what) {
  demand_bounded(things.size() <= 10 * kManyThings, what);
  std::uint32_t id = 0;
  for (const auto& thing : things) demand_bounded(thing.id() == ++id, what);
}

// A piece is found by its key, and then taken to be of that kind.
void demand_keyed(const google::protobuf::RepeatedPtrField<pb::Piece>& pieces) {
  for (const pb::Piece& piece : pieces) {
    const auto tag = static_cast<std::uint32_t>(piece.kind_case());
    demand_bounded(piece.key() >> kIdBits == tag, "Piece.key");
    demand_bounded(!piece.has_part() || piece.key() == key_of<pb::Part>(PartId{piece.part().id()}),
                   "Part.id");
  }
}

std::string without_briefings(pb::Scenario scenario) {
  scenario.mutable_red()->clear_briefing();
  scenario.mutable_blue()->clear_briefing();
  return scenario.SerializeAsString();
}

std::string label_of(const google::protobuf::FieldDescriptor& field) {
  return fmt::format("{}.{}", field.containing_type()->name(), field.name());
}

}  // namespace

Bounds::Bounds(const pb::Scenario& scenario) : scenario_(scenario) {
  demand_numbered(scenario.units(), "Unit.id");
  demand_numbered(scenario.sections(), "Section.id");
  demand_numbered(scenario.openings(), "Opening.id");
  check_message(scenario);
}

// Notices are left alone: they repeat what a client sent, and are only ever shown.
void Bounds::check(const pb::Update& update) {
  if (update.view().has_scenario()) {
    demand_bounded(without_briefings(update.view().scenario()) == without_briefings(scenario_),
                   "View.scenario");
  }
  check_message(update.match());
  for (const auto* pieces : {&update.view().pieces(), &update.changed()}) {
    demand_keyed(*pieces);
    for (const pb::Piece& piece : *pieces) check_message(piece);
  }
  for (const pb::Event& event : update.events()) {
    check_message(event);
    for (const pb::Roll& roll : event.rolls()) {
      const auto is_face = [&roll](std::uint32_t face) {
        return face >= 1 && face <= roll.sides();
      };
      demand_bounded(std::ranges::all_of(roll.faces(), is_face), "roll");
    }
  }
}

void Bounds::check_message(const google::protobuf::Message& message) {
  const google::protobuf::Descriptor& type = *message.GetDescriptor();
  const google::protobuf::Reflection& access = *message.GetReflection();
  // A rule set from a later version has members that this one cannot name.
  const auto* rules = type.FindOneofByName("rules");
  if (rules != nullptr && rule_set_named(scenario_.rules()) != nullptr) {
    const Field* chosen = access.GetOneofFieldDescriptor(message, rules);
    demand_bounded(chosen != nullptr && chosen->name() == scenario_.rules(), "mixture of rules");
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

void Bounds::check_value(const google::protobuf::Message& message, const Field& field, int index) {
  const google::protobuf::Reflection& access = *message.GetReflection();
#define GARRISON_VALUE(Type) \
  (index < 0 ? access.Get##Type(message, &field) : access.GetRepeated##Type(message, &field, index))
  std::int64_t value = 0;
  switch (field.cpp_type()) {
    case Field::CPPTYPE_MESSAGE:
      return check_message(GARRISON_VALUE(Message));
    case Field::CPPTYPE_ENUM:
      value = GARRISON_VALUE(EnumValue);
      break;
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
      return;
  }
#undef GARRISON_VALUE
  const auto [known, is_new] = ranges_.try_emplace(&field);
  if (is_new) known->second = range_for(field);
  if (value < known->second.least || value > known->second.most) {
    demand_bounded(false, label_of(field));
  }
}

Bounds::Range Bounds::range_for(const Field& field) const {
  if (const auto* values = field.enum_type()) {
    // Those declared inside a message only tell one sentence from another, and may grow.
    const bool may_grow = values->containing_type() != nullptr;
    return {0, may_grow ? kManyThings : values->value(values->value_count() - 1)->number()};
  }
  if (field.cpp_type() == Field::CPPTYPE_INT64) return {0, kLatestMs};

  constexpr Range kAny{INT32_MIN, UINT32_MAX};
  constexpr Range kPlace{-kFarHundredths, kFarHundredths};
  constexpr Range kLength{0, kFarHundredths};
  // Rounded to whole numbers, a narrower shape could have an edge of no length.
  constexpr Range kExtent{10, kFarHundredths};
  constexpr Range kSome{1, kManyThings};
  constexpr Range kLarge{0, kLargeNumber};
  constexpr Range kId{0, 1 << kIdBits};
  const Range unit{0, scenario_.units_size()};
  const Range section{0, scenario_.sections_size()};
  const Range opening{0, scenario_.openings_size()};
  // By a field's label, or else by its name alone.
  // clang-format off
  const std::map<std::string_view, Range> ranges{
      {"key", kAny}, {"clock_seconds", kAny}, {"Score.total", kAny}, {"Modifier.value", kAny},
      {"x", kPlace}, {"y", kPlace}, {"HouseRule.value", kPlace}, {"standard", kPlace},
      {"width", kExtent}, {"depth", kExtent},
      {"range", kLength}, {"least_range", kLength}, {"distance", kLength},
      {"length", kLarge}, {"cost", kLarge}, {"spent", kLarge}, {"Tally.attempts", kLarge},
      {"Tally.hits", kLarge}, {"Tally.wounds", kLarge}, {"casualties", kLarge},
      {"points", kLarge}, {"red_points", kLarge}, {"blue_points", kLarge},
      {"id", kId}, {"part", kId}, {"Aim.shooters", kId}, {"caught", kId}, {"winners", kId},
      {"broken", kId}, {"hit", kId},
      {"unit", unit}, {"target_unit", unit}, {"routed_unit", unit}, {"charged_units", unit},
      {"Fought.attacker", unit}, {"Fought.defender", unit},
      {"section", section}, {"sections", section}, {"leads_to", section}, {"walls", section},
      {"left_sections", section},
      {"opening", opening}, {"openings", opening}, {"barrier", opening}, {"in_by", opening},
      {"out_by", opening},
      {"Unit.models", kSome}, {"Part.models", kSome}, {"Profile.wounds", kSome},
      {"damage_die", kSome}, {"columns", kSome}, {"rows", kSome}};
  // clang-format on
  for (const std::string& name : {label_of(field), std::string(field.name())}) {
    if (const auto found = ranges.find(name); found != ranges.end()) return found->second;
  }
  return {-10 * kManyThings, 10 * kManyThings};
}

}  // namespace garrison::server
