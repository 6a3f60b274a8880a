#pragma once

#include <string>
#include <vector>

#include "garrison/v1/brigade.pb.h"
#include "rules/brigade/house_rules/house_rules.h"
#include "rules/scenario/file/fields.h"

namespace garrison::brigade {

// B17: the arms that a scenario can name, its own among them.
class ArmsReader {
 public:
  ArmsReader();

  void read(Fields& file, const HouseRules& house);
  // Reads a unit's `arm` or `battery`.
  void read_arm_of(Fields& fields, pb::BrigadeUnit& unit) const;

 private:
  struct NamedArm {
    std::string name;
    // With nothing but its arm.
    pb::BrigadeUnit unit;
  };

  void read_arm(Fields& fields, const HouseRules& house);

  std::vector<NamedArm> arms_;
  // If not, a name that matches no arm may be the one that could not be read.
  bool all_named_ = true;
};

}  // namespace garrison::brigade
