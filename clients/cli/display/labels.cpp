#include "clients/cli/display/labels.h"

#include <fmt/format.h>

#include <algorithm>

#include "rules/table/text.h"

namespace garrison::cli {
namespace {

constexpr int kDegreesPerPoint = 45;

// a to z, then aa.
std::string letters(int index) {
  constexpr int kAlphabet = 26;
  const std::string last(1, static_cast<char>('a' + index % kAlphabet));
  return index < kAlphabet ? last : letters(index / kAlphabet - 1) + last;
}

std::vector<std::string> remarks_on(const pb::BrigadePart& brigade, bool inside) {
  std::vector<std::string> remarks;
  if (brigade.morale() != pb::MORALE_FORMED)
    remarks.push_back(enum_words(pb::Morale_Name(brigade.morale())));
  if (brigade.established()) {
    remarks.emplace_back("established");
  } else if (inside) {
    remarks.push_back(fmt::format("occupation {}", brigade.occupation()));
  }
  return remarks;
}

std::vector<std::string> remarks_on(const pb::SkirmishPart& part, bool has_formation) {
  std::vector<std::string> remarks;
  if (has_formation && !part.machine()) {
    remarks.push_back(part.files() == 0 ? "loose" : fmt::format("{} wide", part.files()));
  }
  if (part.fleeing()) remarks.emplace_back("fleeing");
  if (!part.contacts().empty()) remarks.emplace_back("fighting");
  if (part.has_battering()) remarks.emplace_back("battering");
  if (part.ram()) remarks.emplace_back("with the ram");
  if (part.machine()) remarks.emplace_back("with the machine");
  if (part.wounds() > 0) {
    remarks.push_back(counted(static_cast<int>(part.wounds()), "wound", "wounds"));
  }
  return remarks;
}

}  // namespace

std::string tag_of(const Table& table, UnitId unit) {
  const Side side = table.unit(unit).side();
  const auto place = std::ranges::count_if(table.scenario().units(), [&](const pb::Unit& other) {
    return other.side() == side && id_of(other) <= unit;
  });
  return fmt::format("{}{}", side == kRed ? 'r' : 'b', place);
}

std::string tag_of(const View& view, const pb::Part& part) {
  int others = 0;
  int earlier = 0;
  for (const pb::Part& other : view.parts()) {
    if (other.unit() != part.unit() || other.id() == part.id()) continue;
    ++others;
    if (other.id() < part.id()) ++earlier;
  }
  return tag_of(view.table(), UnitId{part.unit()}) + (others > 0 ? letters(earlier) : "");
}

std::string tag_of(const pb::Section& section) {
  return fmt::format("#{}", section.id());
}

std::string tag_of(const pb::Opening& opening) {
  return fmt::format("o{}", opening.id());
}

std::string tag_of(const pb::Square& square) {
  return fmt::format("{}{}", letters(square.column()), square.row() + 1);
}

const pb::Opening& opening_of(const Table& table, std::uint32_t id) {
  const auto& openings = table.scenario().openings();
  const auto found = std::ranges::find(openings, id, &pb::Opening::id);
  if (found == openings.end()) throw std::out_of_range(fmt::format("there is no opening {}", id));
  return *found;
}

std::string full_name(const Table& table, const pb::Opening& opening) {
  return fmt::format("{} of {}", opening.name(), table.name(SectionId{opening.section()}));
}

std::string full_name(const Table& table, const pb::Shooters& shooters) {
  const std::string place = shooters.opening() == 0
                                ? "parapet of " + table.name(SectionId{shooters.section()})
                                : full_name(table, opening_of(table, shooters.opening()));
  return fmt::format("{} at {}", table.name(UnitId{shooters.unit()}), place);
}

Line label_of(const Table& table, UnitId unit) {
  return {tag_of(table, unit) + " " + table.name(unit), ink_of(table.unit(unit).side())};
}

Line label_of(const View& view, const pb::Part& part) {
  return {tag_of(view, part) + " " + view.table().name(UnitId{part.unit()}), ink_of(part.side())};
}

std::string whereabouts(const Table& table, const pb::Part& part) {
  if (part.section() != 0) return "in " + table.name(SectionId{part.section()});
  const Rect ground = from_message(part.footprint());
  return fmt::format("at {} facing {}", coordinates(ground.centre), compass_point(ground.facing));
}

std::string condition_of(const pb::Part& part) {
  const bool inside = part.section() != 0;
  const auto remarks = part.has_brigade()
                           ? remarks_on(part.brigade(), inside)
                           : remarks_on(part.skirmish(), !inside && part.models() > 1);
  return fmt::to_string(fmt::join(remarks, ", "));
}

std::string coordinates(Point point) {
  return decimal_inches(Length{point.x}) + "," + decimal_inches(Length{point.y});
}

std::string direction(int bearing) {
  if (bearing % kDegreesPerPoint != 0) return std::to_string(bearing);
  return std::string(compass_point(bearing));
}

std::string enum_words(std::string_view name) {
  std::string words(name.substr(name.find('_') + 1));
  for (char& letter : words) {
    letter = letter == '_' ? ' ' : static_cast<char>(std::tolower(letter));
  }
  return words;
}

bool is_skirmish(const Table& table) {
  return table.scenario().rules() == "skirmish";
}

bool sees_all_of(const View& view, Side side) {
  return may_know(view.role(), side) || view.is_over();
}

Rect ground_under(const Table& table, const pb::Part& part) {
  return part.section() != 0 ? table.rect(SectionId{part.section()})
                             : from_message(part.footprint());
}

const pb::Sighting* sighting_of(const View& view, Side seen, SectionId section) {
  for (const pb::Sighting& sighting : view.all<pb::Sighting>()) {
    if (sighting.of() == seen && sighting.section() == raw(section)) return &sighting;
  }
  return nullptr;
}

const pb::Assault* assault_on(const View& view, SectionId section) {
  for (const pb::Assault* assault : pieces_of(view, &pb::Piece::assault)) {
    if (assault->section() == raw(section)) return assault;
  }
  return nullptr;
}

const pb::Barrier* barrier_in(const View& view, const pb::Opening& opening) {
  for (const pb::Barrier* barrier : pieces_of(view, &pb::Piece::barrier)) {
    if (barrier->opening() == opening.id() && !barrier->broken()) return barrier;
  }
  return nullptr;
}

bool has_fallen(const View& view, SectionId section) {
  return view.get_or_blank<pb::Damage>(section).fallen();
}

}  // namespace garrison::cli
