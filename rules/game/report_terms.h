#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "garrison/v1/event.pb.h"
#include "rules/table/geometry/geometry.h"
#include "rules/table/state/pieces.h"

namespace garrison {

// An event, in terms that are the same under every rule set.
struct Deed {
  enum class Kind {
    // The rule set has nothing to add. If the report does not know the event either, it quotes it.
    kOther,
    // Only the full log has it.
    kDetail,
    // `unit` sets out to fight `target`, or whoever is in `section`.
    kAttack,
    // Dice of a fight, or the result of its round.
    kFighting,
    // `unit` shoots at or batters `target`, or else `section`.
    kShot,
    // Anything else that is worth telling.
    kNews,
  };
  // How much a piece of news matters, from least to most.
  enum class Weight { kSlight, kNotable, kRout, kLoss, kCapture };

  Kind kind = Kind::kOther;
  Weight weight = Weight::kSlight;
  // Whoever did it; none if it was the event's side as a whole, or else the section.
  UnitId unit = UnitId::kNone;
  UnitId target = UnitId::kNone;
  // Where it was done, or what it was done to.
  SectionId section = SectionId::kNone;
  // The section that a shot or an attack came out of.
  SectionId from = SectionId::kNone;
  std::optional<Point> shot_from;
  // What was done, in the past tense: "charged", "broke and ran".
  std::string words;
  // The turn's heading, should this be what mattered most in it.
  std::string headline;

  // What a shot did, and how that is counted: "scoring", "hit", "hits".
  struct Harm {
    int count = 0;
    std::string_view doing;
    std::string_view one;
    std::string_view many;
  } harm;

  static Deed detail() { return {.kind = Kind::kDetail}; }
  static Deed news(std::uint32_t unit, Weight weight, std::string words, std::string headline = {});
};

// One row of a fight's table.
struct FightLine {
  Side side = pb::SIDE_UNSPECIFIED;
  std::string who;
  // What counted: the modifiers, or the scores needed.
  std::string terms;
  std::string odds;
  std::vector<pb::Roll> rolls;
  std::string result;
};

// Tries at one thing, all with the same chance, whose success is good for the side.
struct Trial {
  Side side = pb::SIDE_UNSPECIFIED;
  // "Hits".
  std::string_view name;
  int tries = 1;
  double chance = 0;
  int made = 0;
};

// Trials of one kind, added up.
struct Successes {
  std::string_view name;
  std::int64_t tries = 0;
  std::int64_t made = 0;
  double expected = 0;
  double variance = 0;

  void add(const Trial& trial) {
    tries += trial.tries;
    made += trial.made;
    expected += trial.tries * trial.chance;
    variance += trial.tries * trial.chance * (1 - trial.chance);
  }
  [[nodiscard]] double surplus() const { return static_cast<double>(made) - expected; }
  // In standard deviations. Fair dice are within 1 in two matches of three, and within 2 in most.
  [[nodiscard]] double luck() const { return variance > 0 ? surplus() / std::sqrt(variance) : 0; }
  [[nodiscard]] bool says_anything() const { return variance >= 1; }
};

// How a battle report speaks of one rule set. It reads stored pieces and events, and runs no rule,
// so that a match of any age can be reported on. Odds are those of the dice that were thrown,
// against the scores that were stored with them.
//
// Each function throws std::invalid_argument for what no match could hold.
class ReportTerms {
 public:
  virtual ~ReportTerms() = default;

  // "class A infantry", "10 × orc, bow".
  [[nodiscard]] virtual std::string description(const pb::Unit& unit) const = 0;
  [[nodiscard]] virtual bool is_running(const pb::Part& part) const = 0;
  // "shaken"; empty for troops in good order.
  [[nodiscard]] virtual std::string condition(const pb::Part& part) const = 0;
  // "3 casualties", "4 models"; empty for no loss.
  [[nodiscard]] virtual std::string toll(int lost, int casualties) const = 0;
  [[nodiscard]] virtual bool is_roofless(const pb::Section& section) const = 0;

  // `before` is the true state before the order that led to the event.
  [[nodiscard]] virtual Deed deed(const pb::Event& event, const Pieces& before) const = 0;
  // The event's sentence, without any coordinates that are the rule set's own.
  [[nodiscard]] virtual std::string sentence(const pb::Event& event) const { return event.text(); }
  // Takes all the events of one fight in one go.
  [[nodiscard]] virtual std::vector<FightLine> fight_lines(
      std::span<const pb::Event* const> events) const = 0;
  [[nodiscard]] virtual std::vector<Trial> trials(const pb::Event& event) const = 0;
};

// ", killing 2", " to no effect".
std::string effect_of(const Deed::Harm& harm);

// "42%". Only what is certain is given as 0% or 100%.
std::string chance_text(double chance);

}  // namespace garrison
