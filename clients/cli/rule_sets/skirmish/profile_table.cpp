#include "clients/cli/rule_sets/skirmish/profile_table.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/lists.h"
#include "base/text.h"
#include "clients/cli/display/labels.h"
#include "rules/skirmish/magic/spell_effects.h"
#include "rules/skirmish/troops/unit_text.h"
#include "rules/table/geometry/geometry_text.h"

namespace garrison::cli::skirmish {
namespace {

std::string equipment_of(const Layout& layout, const pb::Profile& profile) {
  std::vector<std::string> items;
  if (profile.size() != pb::SIZE_MAN) items.push_back(enum_words(pb::Size_Name(profile.size())));
  if (profile.has_weapon()) {
    const pb::Weapon& weapon = profile.weapon();
    items.push_back(fmt::format("{} {} S{}", weapon.name(), to_text(Length{weapon.range()}),
                                weapon.strength()));
    if (weapon.flaming()) items.back() += " flaming";
  }
  std::ranges::copy(garrison::skirmish::traits_of(profile), std::back_inserter(items));
  if (!profile.spells().empty()) {
    std::vector<std::string> spells;
    for (const pb::Spell& spell : profile.spells()) spells.push_back(spell.name());
    items.push_back("casts " + listed(spells, "or"));
  }
  if (profile.joins() != 0) items.push_back("joins " + tag_of(layout, UnitId{profile.joins()}));
  if (profile.has_save_in_combat()) {
    items.push_back(profile.save_in_combat() == 0
                        ? "no save in combat"
                        : fmt::format("saves on {}+ in combat", profile.save_in_combat()));
  }
  if (profile.skirmisher()) items.emplace_back("skirmisher");
  return fmt::to_string(fmt::join(items, ", "));
}

std::string what_it_does(const pb::HandWeapon& weapon) {
  std::vector<std::string> items;
  if (weapon.strength() != 0) items.push_back(fmt::format("{:+} S", weapon.strength()));
  if (weapon.charge_strength() != 0)
    items.push_back(fmt::format("{:+} S in a charge", weapon.charge_strength()));
  if (weapon.attacks() != 0) items.push_back(fmt::format("+{} A", weapon.attacks()));
  if (weapon.ranks() != 0) {
    items.push_back(counted(static_cast<int>(weapon.ranks()), "more rank", "more ranks") +
                    " unless it charged");
  }
  if (weapon.strikes_last()) items.emplace_back("strikes last unless it charged");
  if (weapon.two_handed()) items.emplace_back("no shield in combat");
  return fmt::to_string(fmt::join(items, ", "));
}

// The hand weapons and spells that any unit has, each once.
Text weapons_and_spells(const Layout& layout, int columns) {
  std::vector<Row> rows;
  const auto add = [&rows](const Row& row) {
    if (!row.back().empty() && !contains(rows, row)) rows.push_back(row);
  };
  for (const pb::Unit& unit : layout.scenario().units())
    add({unit.skirmish().hand_weapon().name(), what_it_does(unit.skirmish().hand_weapon())});
  for (const pb::Unit& unit : layout.scenario().units()) {
    for (const pb::Spell& spell : unit.skirmish().spells()) {
      add({spell.name(), fmt::format("needs {}, range {}{}. {}", spell.needs(),
                                     to_text(Length{spell.missile().range()}),
                                     spell.needs_sight() ? "" : " even unseen",
                                     garrison::skirmish::effect_text(spell))});
    }
  }
  return rows.empty() ? Text{} : in_columns(rows, columns);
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
    row.emplace_back(equipment_of(layout, profile));
  }
  Text text = tabulated({"Unit", "M", "WS", "BS", "S", "T", "W", "I", "A", "Ld", "Save", "Notes"},
                        rows, columns);
  const Text more = weapons_and_spells(layout, columns);
  if (!more.empty()) text.emplace_back();
  append(text, more);
  return text;
}

}  // namespace garrison::cli::skirmish
