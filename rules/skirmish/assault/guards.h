#pragma once

#include <string>
#include <vector>

#include "garrison/v1/advice.pb.h"
#include "rules/skirmish/state/skirmish_position.h"

// S15, S16: the defender's choice of who guards which opening.
namespace garrison::skirmish {

using NamedGuards = google::protobuf::RepeatedPtrField<pb::Guard>;

// The openings that can be guarded, and the models that are free to guard them.
class GuardChoice {
 public:
  // Whether the guards who are posted already keep their places, or are free to be posted again.
  enum class Posted { kStay, kStandDown };

  GuardChoice(const SkirmishPosition& position, SectionId section, Side side,
              const std::vector<OpeningId>& openings, Posted posted);

  [[nodiscard]] Result<std::vector<pb::Guard>> check(const NamedGuards& guards) const;
  // The suggested guards: one model for every opening before a second for any, the best fighters
  // first.
  [[nodiscard]] std::vector<pb::Guard> suggest() const;
  // Tells the option's player how the suggested guards may be changed.
  void describe(pb::Option& option) const;

 private:
  struct Gap {
    OpeningId opening;
    bool by_ladder = false;
    int posted = 0;
    // S30: the most further ranks that the weapon of any guard there has.
    std::uint32_t ranks = 0;
  };

  [[nodiscard]] std::uint32_t ranks_of(std::uint32_t unit) const;
  // How many more can be posted there, if one of them has a weapon of so many ranks.
  [[nodiscard]] int room_in(const Gap& gap, std::uint32_t ranks = 0) const;

  const SkirmishPosition& position_;
  SectionId section_;
  std::vector<Gap> gaps_;
  std::vector<pb::Group> spare_;
};

// "2 Spearmen at the door and 1 of the Archers at the window", or "no guards"
std::string guards_text(const SkirmishPosition& position, const std::vector<pb::Guard>& guards);
void add_guards(pb::Assault& assault, const std::vector<pb::Guard>& guards);

}  // namespace garrison::skirmish
