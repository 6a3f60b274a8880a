#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "rules/table/state/position.h"

namespace garrison {

// What troops can be sent after.
struct Goal {
  enum class Kind : std::uint8_t { kNone, kSection, kObjective, kExit, kEnemy };

  Kind kind = Kind::kNone;
  // Of the section, the objective or the enemy's unit.
  std::uint32_t id = 0;

  static Goal of(SectionId section) { return {Kind::kSection, raw(section)}; }
  static Goal of(const pb::Objective& objective) { return {Kind::kObjective, objective.id()}; }
  static Goal of(const pb::Part& enemy) { return {Kind::kEnemy, enemy.unit()}; }

  friend bool operator==(Goal, Goal) = default;
};

// What one part is to do, in place of what the bot would have it do.
struct Directive {
  // `kGoFor` lasts, and means to stay once there. The others are for one turn.
  enum class Kind : std::uint8_t { kNone, kGoFor, kStay, kFallBack, kAttack, kHoldFire, kFire };

  PartId part{};
  Kind kind = Kind::kNone;
  Goal goal;

  friend bool operator==(const Directive&, const Directive&) = default;
};

// The weights in a bot's judgement that tactics can shift.
enum class Leaning : std::uint8_t {
  // Its own losses, against the enemy's.
  kCaution,
  // Harm to the enemy, against ground.
  kAggression,
  // What is far off or must be waited for, against what can be had now.
  kPatience,
  // What it holds, against what it might take.
  kTenacity,
  // Staying hidden, against firing.
  kSecrecy,
};
inline constexpr std::array kLeanings{Leaning::kCaution, Leaning::kAggression, Leaning::kPatience,
                                      Leaning::kTenacity, Leaning::kSecrecy};

// How a smart bot is to play. Left blank, it plays as `smart` does.
struct Tactics {
  // In percent of the usual weight, in the order of `kLeanings`.
  std::array<int, kLeanings.size()> leanings{100, 100, 100, 100, 100};
  // Troops who have time to spare stop on their way, and fire.
  bool stops_to_fire = false;
  // Of two for one part, the first stands.
  std::vector<Directive> directives;
  // The turn that the directives were given in.
  std::uint32_t turn = 0;

  [[nodiscard]] int& operator[](Leaning leaning) { return leanings.at(raw_index(leaning)); }
  [[nodiscard]] int operator[](Leaning leaning) const { return leanings.at(raw_index(leaning)); }
  // `weight`, shifted by the leaning.
  template <typename Number>
  [[nodiscard]] Number weigh(Leaning leaning, Number weight) const {
    return weight * (*this)[leaning] / 100;
  }
  // Blank if the part has none now.
  [[nodiscard]] Directive directive_for(const Position& position, const pb::Part& part) const;

 private:
  static std::size_t raw_index(Leaning leaning) { return static_cast<std::size_t>(leaning); }
};

}  // namespace garrison
