#pragma once

#include <cstdint>

#include "garrison/v1/scenario.pb.h"
#include "rules/game/rule_set_reader.h"
#include "rules/scenario/file/fields.h"
#include "rules/scenario/file/look_alikes.h"
#include "rules/scenario/reach_warnings.h"
#include "rules/scenario/scenario_names.h"
#include "rules/table/vocabulary.h"

namespace garrison {

// Reads armies, with their commands and units, into a scenario whose table has been read.
class ArmyReader {
 public:
  ArmyReader(pb::Scenario& scenario, RuleSetReader& rule_set_reader, ScenarioNames& names,
             ReachLines& lines, bool table_size_is_known)
      : scenario_(scenario),
        rule_set_reader_(rule_set_reader),
        names_(names),
        lines_(lines),
        table_size_is_known_(table_size_is_known) {}

  void read(Fields& fields, Side side);

 private:
  struct Roster;

  template <typename Holder>
  void read_deployment_places(Fields& fields, Side side, Holder& holder);
  void read_command(Fields& fields, const pb::Army& army, Roster& roster);
  static std::uint32_t read_command_of_unit(Fields& fields, const Roster& roster);
  void read_unit(Fields& fields, Roster& roster);

  pb::Scenario& scenario_;
  RuleSetReader& rule_set_reader_;
  ScenarioNames& names_;
  ReachLines& lines_;
  bool table_size_is_known_;
  LookAlikes similar_sides_;
};

}  // namespace garrison
