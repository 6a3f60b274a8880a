#pragma once

#include <memory>
#include <string>

#include "garrison/v1/ruling.pb.h"
#include "rules/table/play.h"

namespace garrison::rulings {

// The umpire's hand on the true table under one rule set. It changes a thing along with whatever
// those rules keep in step with it. Ids have been checked, and invariants are checked afterwards.
class Hand {
 public:
  virtual ~Hand() = default;

  // Refuses troops that are in the middle of something which the rules have yet to settle.
  [[nodiscard]] virtual Result<> check_loose(const pb::Part& part) const = 0;

  // Records a sighting of all that the side has there.
  virtual void reveal(SectionId section, Side of) = 0;
  // With 0, removes the part. The caller accounts for the difference.
  virtual void set_models(PartId id, int models) = 0;
  // For anything but `models`. Returns what the part now is or has: "is shaken".
  virtual Result<std::string> correct(PartId id, const pb::Ruling::Correct& ruling) = 0;
  // Returns what now stands how: "the Mill has lost 3 of 10 points".
  virtual Result<std::string> correct(const pb::Ruling::CorrectDamage& ruling) = 0;
  virtual Result<> put_inside(PartId id, SectionId section) = 0;
  virtual Result<> put_in_open(PartId id, Point centre, int facing) = 0;
};

std::unique_ptr<Hand> brigade_hand(Play& play);
std::unique_ptr<Hand> skirmish_hand(Play& play);
// The one for the table's rules, if they have one.
std::unique_ptr<Hand> hand_for(Play& play);

// A public event for an addition to a unit's losses, which does not say where the unit is.
void tell_suffered(Play& play, UnitId unit, int lost, int casualties);
pb::Losses& edit_losses_of(Play& play, UnitId unit);

}  // namespace garrison::rulings
