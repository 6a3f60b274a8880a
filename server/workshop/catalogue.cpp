#include "server/workshop/catalogue.h"

#include "proto/limits.h"
#include "rules/registry/rule_sets.h"
#include "rules/scenario/stock.h"

namespace garrison::server {
namespace {

pb::RuleSetTerms::Range range_of(const HouseRuleSpec& spec) {
  pb::RuleSetTerms::Range range;
  range.set_rule(std::string(spec.rule));
  range.set_least(spec.least);
  range.set_most(spec.most);
  pb::HouseRule& rule = *range.mutable_house_rule();
  rule.set_name(std::string(spec.name));
  rule.set_value(spec.standard);
  rule.set_standard(spec.standard);
  rule.set_is_length(spec.is_length);
  return range;
}

pb::RuleSetTerms terms_of(const RuleSetEntry& rules) {
  pb::RuleSetTerms terms;
  terms.set_name(std::string(rules.name));
  for (const HouseRuleSpec& spec : all_house_rules(rules)) *terms.add_ranges() = range_of(spec);
  for (const auto& [name, settings] : rules.presets()) {
    pb::RuleSetTerms::Preset& preset = *terms.add_presets();
    preset.set_name(std::string(name));
    for (const HousePreset::Setting& setting : settings) {
      pb::HouseRule& change = *preset.add_changes();
      change.set_name(std::string(setting.name));
      change.set_value(setting.value);
    }
  }
  return terms;
}

pb::Catalogue compile_catalogue() {
  pb::Catalogue all;
  for (const auto& [name, text] : stock_scenarios()) {
    pb::Catalogue::StockFile& file = *all.add_files();
    file.set_name(std::string(name));
    file.set_text(std::string(text));
  }
  for (const RuleSetEntry& rules : rule_sets()) {
    *all.add_rule_sets() = terms_of(rules);
    rules.add_to_catalogue(all);
  }
  all.set_most_games(limits::kBalanceGames);
  return all;
}

}  // namespace

const pb::Catalogue& catalogue() {
  static const pb::Catalogue all = compile_catalogue();
  return all;
}

}  // namespace garrison::server
