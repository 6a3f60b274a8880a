#pragma once

#include <vector>

#include "rules/scenario/fields.h"
#include "rules/skirmish/catalogue.h"
#include "rules/skirmish/house_rules.h"

namespace garrison::skirmish {

// The profiles, weapons and structures that a scenario file can name: the stock ones, and its own.
class Armoury {
 public:
  // Reads the file's `weapons`, `profiles` and `structures`.
  void read(Fields& file);

  void equip(Fields& fields, pb::Unit& unit, const HouseRules& house) const;
  // The structure so named, with any `toughness` and `damage_points` that the table gives.
  [[nodiscard]] pb::Structure structure(Fields& fields, std::string_view name) const;

 private:
  std::vector<pb::Profile> profiles_ = stock_profiles();
  std::vector<pb::Weapon> weapons_ = stock_weapons();
  std::vector<pb::Structure> structures_ = stock_structures();
};

pb::Size read_size(Fields& fields, std::string_view key, pb::Size fallback);

}  // namespace garrison::skirmish
