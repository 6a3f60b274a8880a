#include "rules/skirmish/troops/unit_text.h"

#include <fmt/core.h>

namespace garrison::skirmish {
namespace {

std::string third_person(std::string_view verb) {
  if (verb == "are") return "is";
  if (verb == "have") return "has";
  if (verb.ends_with('y')) return std::string(verb.substr(0, verb.size() - 1)) + "ies";
  return std::string(verb) + (verb.ends_with('o') || verb.ends_with("ch") ? "es" : "s");
}

}  // namespace

std::string verb_for(const SkirmishPosition& position, UnitId unit, std::string_view phrase) {
  const bool singular =
      position.layout.unit(unit).models() == 1 || position.profile(unit).weapon().has_machine();
  const std::string_view verb = phrase.substr(0, phrase.find(' '));
  return (singular ? third_person(verb) : std::string(verb)).append(phrase.substr(verb.size()));
}

std::string unit_does(const SkirmishPosition& position, UnitId unit, std::string_view phrase) {
  return position.name(unit) + " " + verb_for(position, unit, phrase);
}

std::string models_text(const SkirmishPosition& position, UnitId unit, int models) {
  if (position.layout.unit(unit).models() == 1) return position.name(unit);
  return fmt::format(fmt::runtime(models == 1 ? "{} of the {}" : "{} {}"), models,
                     position.name(unit));
}

}  // namespace garrison::skirmish
