#include "clients/cli/rule_sets/skirmish/profile_table.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "clients/cli/display/labels.h"
#include "rules/table/geometry/geometry_text.h"

namespace garrison::cli::skirmish {
namespace {

std::string equipment_of(const pb::Profile& profile) {
  std::vector<std::string> items;
  if (profile.size() != pb::SIZE_MAN) items.push_back(enum_words(pb::Size_Name(profile.size())));
  if (profile.has_weapon()) {
    const pb::Weapon& weapon = profile.weapon();
    items.push_back(fmt::format("{} {} S{}", weapon.name(), to_text(Length{weapon.range()}),
                                weapon.strength()));
  }
  if (profile.ram()) items.emplace_back("ram");
  if (profile.skirmisher()) items.emplace_back("skirmisher");
  return fmt::to_string(fmt::join(items, ", "));
}

}  // namespace

Text profile_table(const Layout& layout, int columns) {
  std::vector<Row> rows;
  for (const pb::Unit& unit : layout.scenario().units()) {
    const pb::Profile& profile = unit.skirmish();
    Row& row = rows.emplace_back(Row{label_of(layout, id_of(unit))});
    for (const int value : {profile.movement(), profile.weapon_skill(), profile.ballistic_skill(),
                            profile.strength(), profile.toughness(), profile.wounds(),
                            profile.initiative(), profile.attacks(), profile.leadership()}) {
      row.emplace_back(std::to_string(value));
    }
    row.emplace_back(profile.save() == 0 ? "" : fmt::format("{}+", profile.save()));
    row.emplace_back(equipment_of(profile));
  }
  return tabulated({"Unit", "M", "WS", "BS", "S", "T", "W", "I", "A", "Ld", "Save", "Notes"}, rows,
                   columns);
}

}  // namespace garrison::cli::skirmish
