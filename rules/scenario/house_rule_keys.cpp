#include "rules/scenario/house_rule_keys.h"

namespace garrison {
namespace {

void apply_preset(Fields& fields, const RuleSetEntry& rules, pb::Scenario& scenario) {
  const std::vector<HousePreset> presets = rules.presets();
  std::vector<std::string_view> names{"standard"};
  for (const HousePreset& preset : presets) names.push_back(preset.name);
  const std::size_t chosen = fields.choice("preset", names, 0);
  if (chosen == 0) return;
  for (const HousePreset::Setting& setting : presets[chosen - 1].settings) {
    for (pb::HouseRule& rule : *scenario.mutable_house_rules()) {
      if (rule.name() == setting.name) rule.set_value(setting.value);
    }
  }
}

void read_settings(Fields& fields, const RuleSetEntry& rules, pb::Scenario& scenario) {
  apply_preset(fields, rules, scenario);
  auto rule = scenario.mutable_house_rules()->begin();
  for (const HouseRuleSpec& spec : all_house_rules(rules)) {
    rule->set_value(
        spec.is_length
            ? fields.length(spec.name, {spec.least}, {spec.most}, Length{rule->value()}).hundredths
            : fields.number(spec.name, spec.least, spec.most, rule->value()));
    ++rule;
  }
}

}  // namespace

void read_house_rules(Fields& file, const RuleSetEntry& rules,
                      std::span<const HouseRuleOverride> overrides, pb::Scenario& scenario,
                      Findings& findings) {
  for (const HouseRuleSpec& spec : all_house_rules(rules)) {
    pb::HouseRule& rule = *scenario.add_house_rules();
    rule.set_name(std::string(spec.name));
    rule.set_value(spec.standard);
    rule.set_standard(spec.standard);
    rule.set_is_length(spec.is_length);
  }
  file.each("house_rules", "house rules", 1,
            [&](Fields& fields) { read_settings(fields, rules, scenario); });

  for (const HouseRuleOverride& setting : overrides) {
    FileValue table{
        .kind = FileValue::Kind::kTable,
        .items = {{.kind = FileValue::Kind::kText, .key = setting.name, .text = setting.value}}};
    Fields fields(table, "house rules", findings);
    read_settings(fields, rules, scenario);
    fields.complain_of_unread_keys();
  }
}

}  // namespace garrison
