#include "clients/cli/display/sheets.h"

#include <fmt/format.h>

#include <utility>

#include "clients/cli/display/labels.h"
#include "rules/table/text.h"

namespace garrison::cli {
namespace {

std::string number_or_blank(std::uint32_t number) {
  return number == 0 ? "" : std::to_string(number);
}

// "r1 Archers ×6", or "r1 Grenadiers, formed, established".
Line garrison_entry(const View& view, const pb::Part& part) {
  Line entry = label_of(view, part);
  if (part.has_skirmish()) entry.add(fmt::format(" ×{}", part.models()), Ink::kBold);
  entry.join(", ", condition_of(part));
  const auto casualties = static_cast<int>(view.losses(UnitId{part.unit()}).casualties());
  if (casualties > 0) entry.join(", ", counted(casualties, "casualty", "casualties"));
  return entry;
}

Line garrison_in(const View& view, const pb::Section& section) {
  Line garrison;
  for (const pb::Part& part : view.parts()) {
    if (part.section() == section.id()) garrison.join("; ", garrison_entry(view, part));
  }
  const bool sees_all = sees_all_of(view, kRed) && sees_all_of(view, kBlue);
  return garrison.empty() && sees_all ? Line("empty", Ink::kFaint) : garrison;
}

Line sighting_in(const View& view, const pb::Section& section, Side seen) {
  const pb::Sighting* sighting = sighting_of(view, seen, id_of(section));
  if (sighting == nullptr) return {"unknown", Ink::kFaint};
  Line words;
  for (const pb::Sighting::Seen& unit : sighting->units()) {
    std::string entry = tag_of(view.table(), UnitId{unit.unit()});
    if (is_skirmish(view.table()) && unit.at_least() > 0) {
      entry += fmt::format(" ×{}+", unit.at_least());
    }
    words.join(", ", {entry, ink_of(seen)});
  }
  if (words.empty()) words = sighting->held() ? Line("held", ink_of(seen)) : Line("empty");
  return words.add(fmt::format(" (turn {})", sighting->turn()), Ink::kFaint);
}

Line worth_of(const pb::Section& section) {
  if (section.red_points() == section.blue_points()) return number_or_blank(section.red_points());
  return Line(std::to_string(section.red_points()), Ink::kRed)
      .add("/")
      .add(std::to_string(section.blue_points()), Ink::kBlue);
}

Line damage_to(const View& view, const pb::Section& section) {
  const auto& damage = view.get_or_blank<pb::Damage>(id_of(section));
  if (damage.fallen()) return {"rubble", Ink::kWarning};
  if (damage.points_lost() == 0) return {};
  return {
      fmt::format("{} of {}", damage.points_lost(), section.skirmish().structure().damage_points()),
      Ink::kWarning};
}

std::string kind_of(const pb::Unit& unit) {
  if (unit.has_skirmish()) return unit.skirmish().name();
  const std::string& grade = pb::BrigadeClass_Name(unit.brigade().grade());
  return fmt::format("class {}{}", grade.back(), unit.brigade().battery() ? " battery" : "");
}

std::int64_t models_left(const View& view, const pb::Unit& unit) {
  const pb::Losses& losses = view.losses(id_of(unit));
  return std::int64_t{unit.models()} - losses.lost() - losses.exited();
}

// What became of the models that the view does not show.
std::string absence_of(const View& view, const pb::Unit& unit, std::int64_t unseen) {
  const pb::Losses& losses = view.losses(id_of(unit));
  if (unseen <= 0) return losses.exited() > 0 ? "left by the exit" : "destroyed";
  if (view.status().phase() != pb::PHASE_DEPLOYMENT) return "indoors, unseen";
  return sees_all_of(view, unit.side()) ? "not yet deployed" : "unseen";
}

void add_roster_rows(const View& view, const pb::Unit& unit, std::vector<Row>& rows) {
  const pb::Losses& losses = view.losses(id_of(unit));
  const std::size_t first = rows.size();
  const auto add = [&](Line label, std::int64_t models, Line place, Line condition) {
    const bool is_first = rows.size() == first;
    rows.push_back(
        {std::move(label), is_first ? kind_of(unit) : "",
         unit.has_skirmish() ? std::to_string(models) : "",
         is_first ? number_or_blank(unit.has_brigade() ? losses.casualties() : losses.lost()) : "",
         std::move(place), std::move(condition)});
  };
  std::int64_t unseen = models_left(view, unit);
  for (const pb::Part& part : view.parts()) {
    if (part.unit() != unit.id()) continue;
    add(label_of(view, part), part.models(), whereabouts(view.table(), part), condition_of(part));
    unseen -= part.models();
  }
  if (unseen > 0 || rows.size() == first) {
    add(label_of(view.table(), id_of(unit)), unseen, {absence_of(view, unit, unseen), Ink::kFaint},
        {});
  }
}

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

Line section_in_brief(const View& view, const pb::Section& section) {
  Line inside;
  for (const pb::Part& part : view.parts()) {
    if (part.section() == section.id()) inside.join(" ", {tag_of(view, part), ink_of(part.side())});
  }
  Line line(tag_of(section) + " " + section.name());
  if (const Line worth = worth_of(section); !worth.empty())
    line.add(" ★", Ink::kWarning).append(worth);
  return line.join("  ", inside.empty() ? supposed_in(view, section) : inside)
      .join("  ", damage_to(view, section));
}

Text unit_in_brief(const View& view, const pb::Unit& unit) {
  Text text;
  for (const pb::Part& part : view.parts()) {
    if (part.unit() == unit.id()) text.push_back(garrison_entry(view, part));
  }
  if (!text.empty()) return text;
  const char* remark = models_left(view, unit) > 0 ? "" : ", gone";
  return {{tag_of(view.table(), id_of(unit)) + " " + unit.name() + remark, Ink::kFaint}};
}

}  // namespace

Text garrison_sheet(const View& view, int columns) {
  const Table& table = view.table();
  std::vector<Row> rows;
  for (const pb::Section& section : table.scenario().sections()) {
    if (section.plain()) continue;
    rows.push_back({tag_of(section) + " " + section.name(), worth_of(section),
                    number_or_blank(section.skirmish().capacity()), damage_to(view, section),
                    garrison_in(view, section), sighting_in(view, section, kBlue),
                    sighting_in(view, section, kRed)});
  }
  if (rows.empty()) return {"There are no buildings to hold."};
  return tabulated(
      {"Section", "Worth", "Room", "Damage", "Garrison", "Red has seen", "Blue has seen"}, rows,
      columns);
}

Text section_sheet(const Table& table, int columns) {
  std::vector<Row> rows;
  for (const pb::Section& section : table.scenario().sections()) {
    const Rect shape = table.rect(id_of(section));
    Line openings;
    for (const std::uint32_t id : section.skirmish().openings()) {
      openings.join(", ", opening_of(table, id).name());
    }
    rows.push_back({tag_of(section) + " " + section.name(), coordinates(shape.centre),
                    to_text(shape.width) + "×" + to_text(shape.depth), worth_of(section),
                    section.plain() ? "plain" : section.skirmish().structure().name(),
                    number_or_blank(section.skirmish().capacity()), openings});
  }
  if (rows.empty()) return {};
  return tabulated({"Section", "At", "Size", "Worth", "Kind", "Room", "Openings"}, rows, columns);
}

Text roster_sheet(const View& view, int columns) {
  std::vector<Row> rows;
  for (const pb::Unit& unit : view.table().scenario().units()) add_roster_rows(view, unit, rows);
  const char* losses = is_skirmish(view.table()) ? "Lost" : "Casualties";
  return tabulated({"Unit", "Kind", "Models", losses, "Where", "State"}, rows, columns);
}

Text profile_sheet(const Table& table, int columns) {
  std::vector<Row> rows;
  for (const pb::Unit& unit : table.scenario().units()) {
    if (!unit.has_skirmish()) continue;
    const pb::Profile& profile = unit.skirmish();
    Row& row = rows.emplace_back(Row{label_of(table, id_of(unit))});
    for (const int value : {profile.movement(), profile.weapon_skill(), profile.ballistic_skill(),
                            profile.strength(), profile.toughness(), profile.wounds(),
                            profile.initiative(), profile.attacks(), profile.leadership()}) {
      row.emplace_back(std::to_string(value));
    }
    row.emplace_back(profile.save() == 0 ? "" : fmt::format("{}+", profile.save()));
    row.emplace_back(equipment_of(profile));
  }
  if (rows.empty()) return {};
  return tabulated({"Unit", "M", "WS", "BS", "S", "T", "W", "I", "A", "Ld", "Save", "Notes"}, rows,
                   columns);
}

Text summary(const View& view, Size room) {
  Text text;
  for (const pb::Section& section : view.table().scenario().sections()) {
    if (!section.plain()) text.push_back(section_in_brief(view, section));
  }
  const Side first = side_of(view.role()).value_or(kRed);
  for (const Side side : {first, enemy_of(first)}) {
    text.emplace_back(view.table().name(side), counter_ink(side));
    for (const pb::Unit& unit : view.table().scenario().units()) {
      if (unit.side() == side) append(text, unit_in_brief(view, unit));
    }
  }
  if (std::cmp_greater(text.size(), room.rows)) {
    text.resize(static_cast<std::size_t>(room.rows));
    text.back() = Line("… more under `roster`", Ink::kFaint);
  }
  for (Line& line : text) line = line.cut_to(room.columns);
  return text;
}

Line supposed_in(const View& view, const pb::Section& section) {
  if (section.plain() || has_fallen(view, id_of(section)) || view.status().turn() == 0) return {};
  Line supposed;
  for (const Side side : kSides) {
    if (sees_all_of(view, side)) continue;
    const pb::Sighting* sighting = sighting_of(view, side, id_of(section));
    if (sighting == nullptr) {
      supposed = Line("?", Ink::kFaint);
    } else if (sighting->held()) {
      const bool named = sighting->units_size() == 1;
      return {(named ? tag_of(view.table(), UnitId{sighting->units(0).unit()}) : "held") + "?",
              ink_of(side)};
    }
  }
  return supposed;
}

}  // namespace garrison::cli
