#include "rules/skirmish/troops.h"

#include <algorithm>
#include <array>

#include "rules/table/placing.h"
#include "rules/table/refusal.h"

namespace garrison::skirmish {
namespace {

using Counts = pb::SkirmishPart::Counts;

struct Count {
  std::uint32_t (Counts::*get)() const;
  void (Counts::*set)(std::uint32_t);
};

constexpr std::array kCounts{
    Count{&Counts::entered, &Counts::set_entered}, Count{&Counts::left, &Counts::set_left},
    Count{&Counts::passed, &Counts::set_passed},   Count{&Counts::shot, &Counts::set_shot},
    Count{&Counts::moved, &Counts::set_moved},     Count{&Counts::ran, &Counts::set_ran},
};

void add_counts(pb::Part& part, const Counts& more) {
  for (const auto& [get, set] : kCounts) {
    if ((more.*get)() == 0) continue;
    Counts& counts = *part.mutable_skirmish()->mutable_counts();
    (counts.*set)((counts.*get)() + (more.*get)());
  }
}

// Cuts each count down to the part's models, and returns what was cut.
Counts trim_counts(pb::Part& part) {
  Counts cut;
  for (const auto& [get, set] : kCounts) {
    const std::uint32_t count = (part.skirmish().counts().*get)();
    if (count <= part.models()) continue;
    (cut.*set)(count - part.models());
    (part.mutable_skirmish()->mutable_counts()->*set)(part.models());
  }
  return cut;
}

Length base_of(const pb::Profile& profile, const HouseRules& house) {
  if (profile.size() == pb::SIZE_MONSTER) return house.monster_base;
  return profile.size() == pb::SIZE_LARGE ? house.large_base : house.man_base;
}

std::string third_person(std::string_view verb) {
  if (verb == "are") return "is";
  if (verb == "have") return "has";
  if (verb.ends_with('y')) return std::string(verb.substr(0, verb.size() - 1)) + "ies";
  return std::string(verb) + (verb.ends_with('o') || verb.ends_with("ch") ? "es" : "s");
}

int rows_for(int models, int across) {
  return (models + across - 1) / across;
}

int squarest_width(int models) {
  int across = 1;
  while (across * across < models) ++across;
  return across;
}

}  // namespace

int front_rank(const pb::Part& part) {
  if (is_loose(part)) return models_of(part);
  return static_cast<int>(std::min(part.skirmish().files(), part.models()));
}

int ranks_of(const pb::Part& part) {
  return rows_for(models_of(part), front_rank(part));
}

Rect footprint_at(const Field& field, const pb::Part& part, Point centre, int facing) {
  if (has_machine(part)) return {centre, field.house.large_base, field.house.large_base, facing};
  const Length base = base_of(field.profile(part), field.house);
  const int across = is_loose(part) ? squarest_width(models_of(part)) : front_rank(part);
  return {centre, base * across, base * rows_for(models_of(part), across), facing};
}

void close_ranks(const Field& field, pb::Part& part) {
  if (!in_open(part)) return;
  const Rect old = footprint_of(part);
  Rect now = footprint_at(field, part, old.centre, old.facing);
  // Troops that have just turned loose keep to the ground that they covered in ranks.
  now.width = std::min(now.width, old.width);
  now.depth = std::min(now.depth, old.depth);
  now.centre = old.at({}, (old.depth - now.depth) / 2);
  // Rounding can push the corner of a turned footprint into a neighbour that it only touched.
  if (fits(field.board, {.side = part.side(), .self = id_of(part), .attacking = true}, now)) {
    *part.mutable_footprint() = to_message(now);
  }
}

int models_at_openings(const Field& field, const pb::Part& part) {
  std::uint32_t models = 0;
  for (const pb::Assault& assault : field.board.all<pb::Assault>()) {
    for (const pb::Front& front : assault.fronts()) {
      const bool attacking = assault.attacker() == part.side();
      for (const pb::Group& group : attacking ? front.attackers() : front.guards()) {
        models += group.part() == part.id() ? group.models() : 0;
      }
    }
  }
  return static_cast<int>(models);
}

int spare_models(const Field& field, const pb::Part& part, std::uint32_t busy) {
  return std::max(0, models_of(part) - models_at_openings(field, part) - static_cast<int>(busy));
}

bool is_in_combat(const Field& field, const pb::Part& part) {
  return is_in_contact(part) || models_at_openings(field, part) > 0;
}

int least_share(const Field& field, const pb::Part& part) {
  const int least = field.profile(part).size() == pb::SIZE_MAN ? field.house.least_part : 1;
  return std::min(least, models_of(part));
}

Result<> check_share(const Field& field, const pb::Part& part, int models) {
  if (models >= least_share(field, part)) return {};
  return refuse("S2", "{} cannot split off {}: a part takes at least {} models", field.name(part),
                models, field.house.least_part);
}

Result<> check_remainder(const Field& field, const pb::Part& part, int going) {
  const int staying = models_of(part) - going;
  if (staying == 0 || staying >= least_share(field, part)) return {};
  return refuse("S2", "that would leave {} of {} behind: leave at least {}, or none", staying,
                field.name(part), field.house.least_part);
}

int largest_share(const Field& field, const pb::Part& part, int limit) {
  if (limit >= models_of(part)) return models_of(part);
  const int least = least_share(field, part);
  const int models = std::min(limit, models_of(part) - least);
  return models >= least ? models : 0;
}

pb::Part detach(pb::Part& from, int models) {
  pb::Part going = from;
  going.set_models(models);
  from.set_models(from.models() - models);
  if (from.models() == 0) return going;
  pb::SkirmishPart& state = *going.mutable_skirmish();
  state.clear_wounds();
  state.clear_ram();
  state.clear_counts();
  add_counts(going, trim_counts(from));
  return going;
}

void add_wounds(const Field& field, pb::Part& part, int wounds) {
  wounds += static_cast<int>(part.skirmish().wounds());
  part.mutable_skirmish()->set_wounds(std::clamp(wounds, 0, field.profile(part).wounds() - 1));
}

void absorb(const Field& field, pb::Part& into, const pb::Part& other) {
  into.set_models(into.models() + other.models());
  add_counts(into, other.skirmish().counts());
  add_wounds(field, into, static_cast<int>(other.skirmish().wounds()));
  pb::SkirmishPart& state = *into.mutable_skirmish();
  state.set_ram(state.ram() || other.skirmish().ram());
  state.set_machine(state.machine() || other.skirmish().machine());
  state.mutable_left_sections()->MergeFrom(other.skirmish().left_sections());
}

void reduce(pb::Part& part, int models) {
  part.set_models(models);
  trim_counts(part);
}

void count_as_spent(pb::Part& part, int models) {
  Counts spent;
  spent.set_entered(models);
  spent.set_passed(models);
  spent.set_moved(models);
  spent.set_ran(models);
  add_counts(part, spent);
  trim_counts(part);
}

void forget_indoors(pb::Part& part) {
  Counts seen;
  seen.set_shot(part.skirmish().counts().shot());
  part.mutable_skirmish()->clear_counts();
  add_counts(part, seen);
}

std::string agreeing(const Field& field, UnitId unit, std::string_view phrase) {
  const bool singular =
      field.table.unit(unit).models() == 1 || field.profile(unit).weapon().has_machine();
  const std::string_view verb = phrase.substr(0, phrase.find(' '));
  return (singular ? third_person(verb) : std::string(verb)).append(phrase.substr(verb.size()));
}

std::string doing(const Field& field, UnitId unit, std::string_view phrase) {
  return field.name(unit) + " " + agreeing(field, unit, phrase);
}

std::string models_text(const Field& field, UnitId unit, int models) {
  if (field.table.unit(unit).models() == 1) return field.name(unit);
  return fmt::format(fmt::runtime(models == 1 ? "{} of the {}" : "{} {}"), models,
                     field.name(unit));
}

}  // namespace garrison::skirmish
