#pragma once

#include <map>
#include <optional>

#include "base/names.h"
#include "garrison/v1/scenario.pb.h"
#include "rules/scenario/file/fields.h"
#include "rules/table/vocabulary.h"

namespace garrison {

// T16, T17: reads where and when one army's commands and units start, if it does not deploy them.
class TimetableReader {
 public:
  // The army has its home edge. `sections` is null if some section's name could not be read.
  TimetableReader(const pb::Scenario& scenario, Side side, const NameIndex* sections,
                  bool table_size_is_known);

  void read_command(Fields& fields, const pb::Command& command);
  void read_unit(Fields& fields, const pb::Unit& unit);

  // None if the army deploys all its units.
  std::optional<pb::Timetable> finish() &&;

 private:
  // Its `turn` is 0 if `arrives` is not given.
  pb::Reinforcement read_arrival(Fields& fields, const pb::Reinforcement& usual) const;
  void read_entry(Fields& fields, pb::Reinforcement& reinforcement) const;
  void read_set_up(Fields& fields, const pb::Unit& unit);

  const pb::Scenario& scenario_;
  const NameIndex* sections_;
  bool table_size_is_known_;
  pb::Timetable timetable_;
  // One that comes over all of the home edge.
  pb::Reinforcement from_home_;
  // By the command's id.
  std::map<std::uint32_t, pb::Reinforcement> commands_;
};

}  // namespace garrison
