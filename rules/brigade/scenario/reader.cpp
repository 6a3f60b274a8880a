#include "rules/brigade/scenario/reader.h"

#include <algorithm>
#include <array>
#include <cstdint>

#include "proto/protocol_version.h"
#include "rules/brigade/house_rules/house_rules.h"
#include "rules/brigade/scenario/arms_reader.h"
#include "rules/brigade/troops/arms.h"

namespace garrison::brigade {
namespace {

class BrigadeReader final : public RuleSetReader {
 public:
  void begin(Fields& file, pb::Scenario& scenario) override {
    house_ = house_rules_of<HouseRules>(scenario);
    arms_.read(file, house_);
    if (!file.is_sound("house_rules")) return;
    const int line = file.line_of("house_rules");
    const HouseRules& house = house_;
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

  void read_command(Fields& fields, pb::Command& command) override {
    constexpr std::array<std::string_view, 3> kGrades{"gifted", "average", "poor"};
    fields.each("general", "general", 1, [&](Fields& general) {
      command.mutable_general()->set_name(general.name("name"));
      command.mutable_general()->set_grade(
          static_cast<pb::General::Grade>(general.choice("grade", kGrades, 1) + 1));
    });
  }

  void read_unit(Fields& fields, pb::Unit& unit, pb::Scenario& /*scenario*/) override {
    constexpr std::array<std::string_view, 3> kClasses{"A", "B", "C"};
    unit.set_models(1);
    pb::BrigadeUnit& brigade = *unit.mutable_brigade();
    brigade.set_grade(static_cast<pb::BrigadeClass>(fields.choice("class", kClasses, 1) + 1));
    arms_.read_arm_of(fields, brigade);
    read_starting_state(fields, brigade);
    brigade.set_starts_unestablished(!fields.flag("established", army_starts_established_));
  }

  void finish(Fields& /*file*/, pb::Scenario& scenario) override {
    bool is_a_battle = house_.formations != 0;
    for (const pb::Unit& unit : scenario.units()) {
      const pb::BrigadeUnit& brigade = unit.brigade();
      if (arm_of(house_, unit).fighting.is_cavalry) bring_in_formations(scenario);
      is_a_battle |= brigade.arm() != pb::BRIGADE_ARM_UNSPECIFIED || brigade.has_changes() ||
                     brigade.casualties() > 0 || brigade.morale() != pb::MORALE_UNSPECIFIED;
    }
    if (is_a_battle) scenario.set_least_protocol(kProtocolOfBattles);
  }

 private:
  // T16: the casualties and morale that a brigade starts with.
  void read_starting_state(Fields& fields, pb::BrigadeUnit& brigade) const {
    constexpr std::array<std::string_view, 4> kStates{"formed", "disordered", "shaken", "routing"};
    const int most =
        fields.is_sound("arm") ? arm_of(house_, brigade).fighting.casualty_limit - 1 : INT16_MAX;
    brigade.set_casualties(fields.number("casualties", 0, most, 0));
    const auto morale = static_cast<pb::Morale>(fields.choice("morale", kStates, 0) + 1);
    if (morale != pb::MORALE_FORMED) brigade.set_morale(morale);
    if (morale == pb::MORALE_ROUTING && !fields.has("at")) {
      fields.complain("morale",
                      "T16: a brigade that starts routing must be set up in the open, with `at`");
    }
  }

  // B18: formations are in play in any scenario that has cavalry.
  static void bring_in_formations(pb::Scenario& scenario) {
    pb::HouseRule& rule =
        *std::ranges::find(*scenario.mutable_house_rules(), "formations", &pb::HouseRule::name);
    rule.set_value(1);
    rule.set_standard(1);
  }

  HouseRules house_;
  ArmsReader arms_;
  bool army_starts_established_ = true;
};

}  // namespace

std::unique_ptr<RuleSetReader> make_reader() {
  return std::make_unique<BrigadeReader>();
}

}  // namespace garrison::brigade
