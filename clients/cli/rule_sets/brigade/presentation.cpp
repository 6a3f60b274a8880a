#include "clients/cli/rule_sets/brigade/presentation.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.h"
#include "base/unicode.h"
#include "clients/cli/display/labels.h"
#include "clients/cli/rule_sets/brigade/phrases.h"
#include "rules/brigade/command/generals.h"
#include "rules/brigade/troops/arms.h"

namespace garrison::cli::brigade {
namespace {

namespace rules = garrison::brigade;

constexpr Symbol kCavalry{{U'♞', Style::kPlain}, "cavalry"};
constexpr Symbol kLine{{U'═', Style::kPlain}, "in line"};
constexpr Symbol kSquare{{U'□', Style::kPlain}, "in square"};
constexpr Symbol kGeneral{{U'⚑', Style::kPlain}, "general"};

std::string unit_kind(const pb::Unit& unit) {
  const std::string& grade = pb::BrigadeClass_Name(unit.brigade().grade());
  const std::string_view arm = rules::arm_name(unit.brigade());
  return fmt::format("class {}{}{}", grade.back(), arm == "infantry" ? "" : " ",
                     arm == "infantry" ? "" : arm);
}

std::string condition_of(const pb::Part& part) {
  const pb::BrigadePart& brigade = part.brigade();
  std::vector<std::string> remarks;
  if (brigade.morale() != pb::MORALE_FORMED)
    remarks.push_back(enum_words(pb::Morale_Name(brigade.morale())));
  if (brigade.formation() != pb::FORMATION_UNSPECIFIED)
    remarks.push_back("in " + word_for(brigade.formation()));
  if (brigade.established()) {
    remarks.emplace_back("established");
  } else if (part.section() != 0) {
    remarks.push_back(fmt::format("occupation {}", brigade.occupation()));
  }
  return fmt::to_string(fmt::join(remarks, ", "));
}

std::string counter_mark(const pb::Unit& unit, const pb::Part& part) {
  const Symbol* symbol = nullptr;
  if (rules::arm_of({}, unit).fighting.is_cavalry) symbol = &kCavalry;
  if (rules::formation_of(part) == pb::FORMATION_LINE) symbol = &kLine;
  if (rules::formation_of(part) == pb::FORMATION_SQUARE) symbol = &kSquare;
  return symbol != nullptr ? encode_utf8(std::u32string{symbol->glyph.character}) : "";
}

std::vector<Marker> generals_on(const View& view) {
  std::vector<Marker> markers;
  if (view.all<pb::GeneralMarker>().empty()) return markers;
  const Length reach = house_rules_of<rules::HouseRules>(view.layout().scenario()).command_range;
  for (const pb::GeneralMarker& general : view.all<pb::GeneralMarker>()) {
    const pb::Command& command = view.layout().command(CommandId{general.command()});
    const Style style = style_of(general.side());
    markers.push_back({from_message(general.at()),
                       Line(Glyph{kGeneral.glyph.character, style}).add(tag_of(command), style),
                       id_of(command), reach});
  }
  return markers;
}

std::string command_status(const View& view, CommandId id) {
  if (!view.layout().has(id) || !view.layout().command(id).has_general()) return "";
  const pb::General& general = view.layout().command(id).general();
  std::string status =
      fmt::format("{} ({})", general.name(), enum_words(pb::General::Grade_Name(general.grade())));
  if (const auto* marker = view.find<pb::GeneralMarker>(id))
    status += " at " + coordinates(from_message(marker->at()));
  if (const auto* points = view.find<pb::CommandPoints>(id))
    status += fmt::format(", with {} of {}", points->left(),
                          counted(static_cast<int>(points->given()), "point", "points"));
  return status;
}

}  // namespace

Presentation presentation() {
  return {.counts_models = false,
          .unit_kind = unit_kind,
          .condition_of = condition_of,
          .has_facing = [](const pb::Part& /*part*/) { return true; },
          .symbols = {kCavalry, kLine, kSquare, kGeneral},
          .counter_mark = counter_mark,
          .markers = generals_on,
          .command_status = command_status};
}

}  // namespace garrison::cli::brigade
