#pragma once

#include <string_view>
#include <vector>

#include "rules/scenario/file/fields.h"
#include "rules/skirmish/scenario/stock_catalogue.h"
#include "rules/skirmish/state/house_rules.h"

namespace garrison::skirmish {

// The profiles, weapons and structures that a scenario file can name: the stock ones, and its own.
class CatalogueReader {
 public:
  // Reads the file's `weapons`, `profiles` and `structures`.
  void read(Fields& file);

  void equip(Fields& fields, pb::Unit& unit, const HouseRules& house) const;
  // The structure of that name, changed by any `toughness` and `damage_points` in `fields`.
  [[nodiscard]] pb::Structure structure(Fields& fields, std::string_view name) const;

 private:
  // The entry that the name, which was read from `key`, refers to. The first stands in for none.
  template <typename Entry>
  Entry look_up(Fields& fields, std::string_view key, const std::vector<Entry>& entries,
                std::string_view name) const;
  template <typename Entry, typename Change>
  void read_entries(Fields& file, std::string_view key, std::string_view what,
                    std::vector<Entry>& entries, Change change);

  std::vector<pb::Profile> profiles_ = stock_profiles();
  std::vector<pb::Weapon> weapons_ = stock_weapons();
  std::vector<pb::Structure> structures_ = stock_structures();
  // If not, a name that matches no entry may be the one that could not be read.
  bool all_named_ = true;
};

pb::Size read_size(Fields& fields, std::string_view key, pb::Size fallback);

}  // namespace garrison::skirmish
