#include "rules/brigade/scenario/reader.h"

#include <algorithm>
#include <array>

#include "rules/brigade/house_rules/house_rules.h"

namespace garrison::brigade {
namespace {

class BrigadeReader final : public RuleSetReader {
 public:
  void begin(Fields& file, pb::Scenario& scenario) override {
    if (!file.is_sound("house_rules")) return;
    const int line = file.line_of("house_rules");
    const auto house = house_rules_of<HouseRules>(scenario);
    if (house.roller_routs_up_to > house.roller_retires_up_to ||
        house.roller_retires_up_to >= house.other_retires_from ||
        house.other_retires_from > house.other_routs_from) {
      file.complain_at(line, "B10: the totals must rise from the roller's rout to the other's");
    }
    if (house.test_routs_up_to >= house.test_passes_from) {
      file.complain_at(line, "B14: a total that routs must be less than one that passes");
    }
    if (house.battery_short_range > house.battery_long_range) {
      file.complain_at(line, "B4: a battery's short range may not exceed its long range");
    }
  }

  void read_section(Fields& fields, pb::Section& section, pb::Scenario& /*scenario*/) override {
    if (Length{std::min(section.shape().width(), section.shape().depth())} < inches(1)) {
      fields.complain("size", "B5: each face of a section must be at least 1\" long");
    }
  }

  void read_army(Fields& fields, Side /*side*/, pb::Scenario& /*scenario*/) override {
    army_starts_established_ = fields.flag("established", true);
  }

  void read_unit(Fields& fields, pb::Unit& unit, pb::Scenario& /*scenario*/) override {
    constexpr std::array<std::string_view, 3> kClasses{"A", "B", "C"};
    unit.set_models(1);
    pb::BrigadeUnit& brigade = *unit.mutable_brigade();
    brigade.set_grade(static_cast<pb::BrigadeClass>(fields.choice("class", kClasses, 1) + 1));
    brigade.set_battery(fields.flag("battery", false));
    brigade.set_starts_unestablished(!fields.flag("established", army_starts_established_));
  }

  void finish(Fields& /*file*/, pb::Scenario& /*scenario*/) override {}

 private:
  bool army_starts_established_ = true;
};

}  // namespace

std::unique_ptr<RuleSetReader> make_reader() {
  return std::make_unique<BrigadeReader>();
}

}  // namespace garrison::brigade
