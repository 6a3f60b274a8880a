#pragma once

#include <vector>

#include "rules/skirmish/deed.h"
#include "rules/skirmish/fronts.h"

// S15, S16: the defender's choice of who guards which opening.
namespace garrison::skirmish {

using NamedGuards = google::protobuf::RepeatedPtrField<pb::Guard>;

// The openings that can be guarded, and the models to do it with.
class GuardRoom {
 public:
  enum class Posted { kStay, kStandDown };

  GuardRoom(const Field& field, SectionId section, Side side,
            const std::vector<OpeningId>& openings, Posted posted);

  [[nodiscard]] Result<std::vector<pb::Guard>> check(const NamedGuards& guards) const;
  // One model for every opening before a second for any, the best fighters first.
  [[nodiscard]] std::vector<pb::Guard> suggest() const;
  void describe(pb::Option& option) const;

 private:
  struct Gap {
    OpeningId opening;
    int room;
  };

  const Field& field_;
  SectionId section_;
  std::vector<Gap> gaps_;
  std::vector<pb::Group> spare_;
};

// "2 Spearmen at the door and 1 of the Archers at the window", or "no guards"
std::string guards_text(const Field& field, const std::vector<pb::Guard>& guards);

}  // namespace garrison::skirmish
