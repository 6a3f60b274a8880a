#pragma once

#include <span>
#include <string_view>
#include <variant>
#include <vector>

#include "garrison/v1/scenario.pb.h"
#include "rules/table/length.h"
#include "rules/table/vocabulary.h"

// Every number in the rules is data. A rule set keeps its numbers in a plain struct, and describes
// each member once, in a list from which the reader, the defaults and the docs' check all work.
namespace garrison {

struct HouseRuleSpec {
  std::string_view name;
  std::string_view rule;
  // In hundredths of an inch if it is a length.
  int standard = 0;
  int least = 0;
  int most = 0;
  bool is_length = false;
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

template <typename Rules>
struct HouseRuleField {
  constexpr HouseRuleField(std::string_view rule, std::string_view name, int Rules::* number,
                           int standard, int least, int most)
      : spec{name, rule, standard, least, most, false}, member(number) {}
  constexpr HouseRuleField(std::string_view rule, std::string_view name, Length Rules::* length,
                           Length standard, Length least, Length most)
      : spec{name, rule, standard.hundredths, least.hundredths, most.hundredths, true},
        member(length) {}

  HouseRuleSpec spec;
  std::variant<int Rules::*, Length Rules::*> member;
};

// The scenario's value, or the standard one if the scenario is older than the house rule.
int house_rule_value(const pb::Scenario& scenario, const HouseRuleSpec& spec);

template <typename Rules>
Rules house_rules_of(const pb::Scenario& scenario) {
  Rules rules;
  for (const HouseRuleField<Rules>& field : Rules::fields()) {
    const int value = house_rule_value(scenario, field.spec);
    if (const auto* number = std::get_if<0>(&field.member)) {
      rules.** number = value;
    } else {
      rules.*std::get<1>(field.member) = Length{value};
    }
  }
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

  static std::span<const HouseRuleField<TableRules>> fields();
};

}  // namespace garrison
