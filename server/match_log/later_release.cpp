#include "server/match_log/later_release.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include "rules/registry/rule_sets.h"

namespace garrison::server {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;

constexpr std::string_view kUnknownField = "it may hold fields or values that are unknown here";

// Counts the fields of a message and of all that it can hold, and the values of their enums.
std::uint32_t count_fields(const google::protobuf::Descriptor& type,
                           std::set<const google::protobuf::Descriptor*>& counted) {
  if (!counted.insert(&type).second) return 0;
  std::uint32_t count = type.field_count();
  for (int index = 0; index < type.field_count(); ++index) {
    const FieldDescriptor& field = *type.field(index);
    if (field.message_type() != nullptr) count += count_fields(*field.message_type(), counted);
    if (field.enum_type() != nullptr) count += field.enum_type()->value_count();
  }
  return count;
}

void demand_known_value(const FieldDescriptor& field, int value) {
  if (field.enum_type()->FindValueByNumber(value) != nullptr) return;
  throw LaterRelease(kUnknownField, std::string(field.full_name()));
}

// Orders and acts are stored as clients sent them, less unknown fields. A client may put any number
// in an enum that the rules then ignore, and must not be able to lock a match by doing so.
void walk(const Message& message, bool from_client) {
  const google::protobuf::Descriptor* type = message.GetDescriptor();
  const google::protobuf::Reflection& access = *message.GetReflection();
  if (!access.GetUnknownFields(message).empty()) {
    throw LaterRelease(kUnknownField, std::string(type->full_name()));
  }
  from_client = from_client || type == pb::Order::descriptor() || type == pb::Act::descriptor();

  std::vector<const FieldDescriptor*> fields;
  access.ListFields(message, &fields);
  for (const FieldDescriptor* field : fields) {
    const bool repeated = field->is_repeated();
    for (int i = 0; i < (repeated ? access.FieldSize(message, field) : 1); ++i) {
      if (field->message_type() != nullptr) {
        walk(repeated ? access.GetRepeatedMessage(message, field, i)
                      : access.GetMessage(message, field),
             from_client);
      } else if (field->enum_type() != nullptr && !from_client) {
        demand_known_value(*field, repeated ? access.GetRepeatedEnumValue(message, field, i)
                                            : access.GetEnumValue(message, field));
      }
    }
  }
}

}  // namespace

LaterRelease::LaterRelease(std::string_view sign, std::string where)
    : std::runtime_error(fmt::format("the match is from a later release of Garrison: {}; it is "
                                     "unharmed, but needs a newer Garrison",
                                     sign)),
      where_(std::move(where)) {}

Refused LaterRelease::refusal() const {
  return refuse(pb::Refusal::CODE_VERSION, "{}", what());
}

Refused LaterRelease::detailed_refusal() const {
  if (where_.empty()) return refusal();
  return refuse(pb::Refusal::CODE_VERSION, "{} (the first is in {})", what(), where_);
}

std::uint32_t fields_known() {
  static const std::uint32_t count = [] {
    std::set<const google::protobuf::Descriptor*> counted;
    std::uint32_t sum = 0;
    for (const auto* type : {pb::Header::descriptor(), pb::Entry::descriptor(),
                             pb::Update::descriptor(), pb::Secrets::descriptor()}) {
      sum += count_fields(*type, counted);
    }
    return sum;
  }();
  return count;
}

void demand_known(const pb::Header& header) {
  demand_known_fields(header);
  const RuleSetEntry* rule_set = rule_set_named(header.scenario().rules());
  if (rule_set == nullptr) throw LaterRelease("its rule set is unknown here");
  const std::vector<HouseRuleSpec> known = all_house_rules(*rule_set);
  for (const pb::HouseRule& rule : header.scenario().house_rules()) {
    if (std::ranges::count(known, rule.name(), &HouseRuleSpec::name) == 0) {
      throw LaterRelease("it has a house rule that is unknown here");
    }
  }
}

void demand_known_maker(const pb::Entry& entry) {
  if (entry.rules_version() > kRulesVersion) {
    throw LaterRelease(
        fmt::format("it has version {} of the rules, and this program has version {}",
                    entry.rules_version(), kRulesVersion));
  }
  if (entry.fields_known() > fields_known() ||
      !pb::Entry::GetReflection()->GetUnknownFields(entry).empty()) {
    throw LaterRelease(kUnknownField);
  }
}

void demand_known(const pb::Entry& entry) {
  demand_known_maker(entry);
  demand_known_fields(entry);
  for (const pb::Fragment& fragment : entry.fragments()) {
    // Fields that cannot be decoded are damage, which is for others to report.
    if (pb::Update update; update.ParseFromString(fragment.fields())) demand_known_fields(update);
  }
}

void demand_known_fields(const google::protobuf::Message& message) {
  walk(message, /*from_client=*/false);
}

}  // namespace garrison::server
