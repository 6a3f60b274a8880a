#include "rules/skirmish/scenario/unit_reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/names.h"
#include "proto/limits.h"
#include "rules/skirmish/dice/attack_dice.h"
#include "rules/table/state/layout.h"
#include "rules/table/vocabulary.h"

namespace garrison::skirmish {
namespace {

constexpr int kHighestWizard = 4;

// S1, S30, S32: armour, a shield and a mount each improve the save.
void put_on_armour(Fields& fields, pb::Profile& profile, const HouseRules& house) {
  constexpr std::array<std::string_view, 3> kArmours{"none", "light", "heavy"};
  static constexpr int kBestSave = 2;
  const auto save_with = [bare = profile.save()](int better) {
    return better == 0 ? bare : std::max(kBestSave, (bare == kNever ? kD6 + 1 : bare) - better);
  };
  const std::array bonuses{0, house.light_armour_bonus, house.heavy_armour_bonus};
  const int armour = bonuses.at(fields.choice("armour", kArmours, 0)) +
                     (profile.mounted() ? house.mounted_save_bonus : 0);
  const int shield = fields.flag("shield", false) ? house.shield_bonus : 0;
  profile.set_save(save_with(armour + shield));
  if (shield > 0 && profile.hand_weapon().two_handed())
    profile.set_save_in_combat(save_with(armour));
}

void check_siege_gear(Fields& fields, const pb::Unit& unit, const HouseRules& house) {
  const pb::Profile& profile = unit.skirmish();
  const bool machine = profile.weapon().has_machine();
  const bool on_foot = profile.size() == pb::SIZE_MAN && !profile.mounted() && !profile.flies();
  const bool models_known = fields.is_sound("models") && fields.is_sound("weapon");
  if (machine && (profile.size() != pb::SIZE_MAN || profile.ram())) {
    fields.complain("weapon", "S23: a war machine's crew are man-sized, and carry no ram");
  } else if (machine &&
             (!on_foot || profile.ladders() > 0 || profile.leader() || profile.wizard() > 0)) {
    fields.complain(
        "weapon",
        "S23: a war machine's crew are on foot, with no ladder, leader or wizard among them");
  } else if (profile.ram() && models_known &&
             std::cmp_less(unit.models(), house.ram_least_carriers)) {
    fields.complain(
        "ram", fmt::format("S24: a ram needs {} models to carry it", house.ram_least_carriers));
  } else if (profile.ladders() > 0 && !on_foot) {
    fields.complain("ladders", "S28: only man-sized models on foot carry ladders");
  } else if (models_known && profile.ladders() * house.models_per_ladder > unit.models()) {
    fields.complain("ladders", fmt::format("S28: each ladder takes {} models, so {} can carry {}",
                                           house.models_per_ladder, unit.models(),
                                           unit.models() / house.models_per_ladder));
  }
}

void check_leader_and_wizard(Fields& fields, const pb::Unit& unit) {
  const pb::Profile& profile = unit.skirmish();
  if (unit.models() > 1 && !profile.weapon().has_machine()) {
    if (profile.leader()) fields.complain("leader", "S31: a leader is a unit of one model");
    if (profile.wizard() > 0) fields.complain("wizard", "S34: a wizard is a unit of one model");
  }
  if (!profile.leader() && fields.is_sound("leader")) {
    if (profile.general()) fields.complain("general", "S31: a `general` needs `leader = true`");
    if (fields.has("joins")) fields.complain("joins", "S31: `joins` needs `leader = true`");
  }
  if (profile.wizard() == 0 && fields.is_sound("wizard") && fields.has("spells"))
    fields.complain("spells", "S34: `spells` needs `wizard`, his level from 1 to 4");
}

Result<const pb::Unit*> unit_to_join(const pb::Scenario& scenario, Side side,
                                     const std::string& name) {
  NameIndex names("unit of this army");
  for (const pb::Unit& unit : scenario.units()) {
    if (unit.side() == side) names.add(unit.name());
  }
  const Result<std::string> found = names.find(name);
  GARRISON_TRY(found);
  const pb::Unit& unit = *std::ranges::find(scenario.units(), *found, &pb::Unit::name);
  if (unit.skirmish().leader())
    return refuse("S31", "a leader joins troops, and not another leader");
  return &unit;
}

// A leader with a start of his own keeps it.
void start_together(pb::Timetable& timetable, std::uint32_t leader, std::uint32_t host) {
  auto& arrivals = *timetable.mutable_reinforcements();
  const auto arrival_of = [&](std::uint32_t unit) {
    return std::ranges::find_if(arrivals, [unit](const pb::Reinforcement& each) {
      return std::ranges::count(each.units(), unit) > 0;
    });
  };
  if (arrival_of(leader) != arrivals.end() ||
      std::ranges::count(timetable.set_ups(), leader, &pb::SetUp::unit) > 0)
    return;
  if (const auto arrival = arrival_of(host); arrival != arrivals.end()) {
    arrival->add_units(leader);
    arrival->add_to_come(leader);
  }
  const auto start = std::ranges::find(timetable.set_ups(), host, &pb::SetUp::unit);
  if (start == timetable.set_ups().end()) return;
  pb::SetUp his = *start;
  his.set_unit(leader);
  *timetable.add_set_ups() = his;
}

}  // namespace

void UnitReader::read(Fields& fields, pb::Unit& unit, const CatalogueReader& catalogue,
                      const HouseRules& house) {
  pb::Profile& profile = *unit.mutable_skirmish() = catalogue.armed_profile(fields);
  put_on_armour(fields, profile, house);
  profile.set_ram(fields.flag("ram", false));
  profile.set_skirmisher(fields.flag("skirmisher", false));
  profile.set_torches(fields.flag("torches", false));
  profile.set_standard(fields.flag("standard", false));
  profile.set_ladders(fields.number("ladders", 0, limits::kModelsPerUnit, 0));
  profile.set_leader(fields.flag("leader", false));
  profile.set_general(fields.flag("general", false));
  profile.set_wizard(fields.number("wizard", 0, kHighestWizard, 0));
  unit.set_models(fields.number("models", 1, limits::kModelsPerUnit,
                                profile.weapon().has_machine() ? house.machine_crew : 1));
  if (profile.wizard() > 0 || fields.gives("spells")) {
    const std::vector<pb::Spell> spells = catalogue.spells(fields);
    profile.mutable_spells()->Assign(spells.begin(), spells.end());
  }
  if (std::string joins = fields.name("joins", ""); !joins.empty() && profile.leader())
    joinings_.push_back({unit.id(), std::move(joins), fields.line_of("joins")});
  check_siege_gear(fields, unit, house);
  check_leader_and_wizard(fields, unit);
}

void UnitReader::join_leaders(Fields& file, pb::Scenario& scenario) const {
  for (const auto& [id, name, line] : joinings_) {
    pb::Unit& leader = *scenario.mutable_units(static_cast<int>(id) - 1);
    const Result<const pb::Unit*> host = unit_to_join(scenario, leader.side(), name);
    if (!host) {
      file.complain_at(line, fmt::format("unit \"{}\": {}", leader.name(), host.error().text()));
      continue;
    }
    leader.mutable_skirmish()->set_joins((*host)->id());
    pb::Army& army = edit_army(scenario, leader.side());
    if (army.has_timetable()) start_together(*army.mutable_timetable(), id, (*host)->id());
  }
}

}  // namespace garrison::skirmish
