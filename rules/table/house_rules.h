#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

#include "garrison/v1/scenario.pb.h"
#include "rules/table/geometry/length.h"
#include "rules/table/vocabulary.h"

// Every number in the rules is data. A rule set keeps its numbers in a plain struct, and describes
// each member once, in a list from which the reader, the defaults and the docs' check all work.
namespace garrison {

struct HouseRuleSpec {
  std::string_view name;
  // The id of the rule that the number belongs to: "B8".
  std::string_view rule;
  // A length's values are in hundredths of an inch.
  int standard = 0;
  int least = 0;
  int most = 0;
  bool is_length = false;
  // The value that plays as the rules did before they had this house rule.
  std::optional<int> in_older_matches;
};

// A named set of changes, such as `decisive`.
struct HousePreset {
  struct Setting {
    std::string_view name;
    int value = 0;
  };
  std::string_view name;
  std::vector<Setting> settings;
};

// Ends the row of a house rule that some stored matches lack, and gives the value that plays as
// those matches did: `{"B8", "uphill_bonus", &R::uphill_bonus, 1, 0, 6, in_older_matches(0)}`.
template <typename Value>
constexpr std::optional<Value> in_older_matches(Value value) {
  return value;
}

// Ends the row of a house rule that only a later scenario key brings into play.
struct UnusedInOlderMatches {};
inline constexpr UnusedInOlderMatches kUnusedInOlderMatches;

// A row of a house-rule table: one house rule, and the member of `Rules` that takes its value.
template <typename Rules>
struct HouseRuleField {
  constexpr HouseRuleField(std::string_view rule, std::string_view name, int Rules::* number,
                           int standard, int least, int most, std::optional<int> older = {})
      : spec{name, rule, standard, least, most, false, older}, member(number) {}
  constexpr HouseRuleField(std::string_view rule, std::string_view name, Length Rules::* length,
                           Length standard, Length least, Length most,
                           std::optional<Length> older = {})
      : spec{name,
             rule,
             standard.hundredths,
             least.hundredths,
             most.hundredths,
             true,
             older ? std::optional(older->hundredths) : std::nullopt},
        member(length) {}

  template <typename Value>
  constexpr HouseRuleField(std::string_view rule, std::string_view name, Value Rules::* field,
                           Value standard, Value least, Value most, UnusedInOlderMatches /*tag*/)
      : HouseRuleField(rule, name, field, standard, least, most, std::optional(standard)) {}

  void set(Rules& rules, int value) const {
    if (const auto* number = std::get_if<0>(&member)) {
      rules.** number = value;
    } else {
      rules.*std::get<1>(member) = Length{value};
    }
  }

  HouseRuleSpec spec;
  std::variant<int Rules::*, Length Rules::*> member;
};

// The value that a scenario has stored. The reader stores every house rule, so a scenario that
// lacks one is older than that house rule, and takes its value for older matches.
int house_rule_value(const pb::Scenario& scenario, const HouseRuleSpec& spec);

// The house rules of a match.
template <typename Rules>
Rules house_rules_of(const pb::Scenario& scenario) {
  Rules rules;
  for (const auto& field : Rules::fields())
    field.set(rules, house_rule_value(scenario, field.spec));
  return rules;
}

// The house rules of a new scenario that changes none. An empty `pb::Scenario` does not give these,
// because it reads as an older match.
template <typename Rules>
Rules standard_house_rules() {
  Rules rules;
  for (const auto& field : Rules::fields()) field.set(rules, field.spec.standard);
  return rules;
}

template <typename Rules>
std::vector<HouseRuleSpec> house_rule_specs() {
  std::vector<HouseRuleSpec> specs;
  for (const HouseRuleField<Rules>& field : Rules::fields()) specs.push_back(field.spec);
  return specs;
}

// The numbers of the rules that both rule sets share.
struct TableRules {
  int difficult_ground_cost = 0;
  Length sight_through_woods;
  Length clearance;
  Length gap_from_enemy;
  Length placing_limit;
  int woods_storeys = 0;
  int obstacle_cost_percent = 0;
  Length obstacle_cover_range;
  int outnumber_to_hold = 0;
  int arrival_wait_turns = 0;
  int extra_turn_needs = 0;

  static std::span<const HouseRuleField<TableRules>> fields();
};

}  // namespace garrison
