#pragma once

#include <cstdint>
#include <vector>

#include "garrison/v1/skirmish_event.pb.h"
#include "rules/skirmish/buildings/openings.h"
#include "rules/skirmish/buildings/plan_grid.h"
#include "rules/skirmish/movement/parties.h"
#include "rules/skirmish/state/skirmish_position.h"

// S17: one side's steps on a ground plan, checked one after another.
namespace garrison::skirmish {

// Models of one part that come in, or go out, by one opening.
struct Transfer {
  PartId part{};
  Party party;
  int wounds = 0;
};

class PlanSteps {
 public:
  PlanSteps(const SkirmishPosition& view, Side side, const pb::Assault& assault);

  // Where the model on a square, or one that could come in, can go from here.
  [[nodiscard]] Result<pb::Leeway::Mover> mover_on(Square square) const;
  [[nodiscard]] Result<pb::Leeway::Mover> mover_from(const pb::Arrival& arrival) const;
  // Every part and opening by which models might come in. `mover_from` may still refuse some.
  [[nodiscard]] std::vector<pb::Arrival> arrivals() const;

  // Checks and adds one step. A step that is refused changes nothing.
  Result<> take(const pb::Advance::Step& step);
  // S2, S6: checks what can be judged only once every step is known.
  [[nodiscard]] Result<> check_whole() const;

  [[nodiscard]] const Floor& floor() const { return floor_; }
  // The assault after the steps, with its guards as they will then be.
  [[nodiscard]] pb::Assault outcome() const;
  [[nodiscard]] const pb::Advanced& steps() const { return steps_; }
  [[nodiscard]] const std::vector<Transfer>& coming() const { return coming_; }
  [[nodiscard]] const std::vector<Transfer>& going() const { return going_; }

 private:
  [[nodiscard]] Result<int> waiting_attackers(const pb::Part& part,
                                              const SectionOpening& opening) const;
  [[nodiscard]] Result<int> reinforcements(const pb::Part& part,
                                           const SectionOpening& opening) const;
  [[nodiscard]] Result<> check_way_out(const pb::Part& part, const SectionOpening& opening) const;
  Result<> bring_in(const pb::Arrival& arrival, Square to);
  Result<> walk(Square from, Square to);
  Result<> take_out(Square from, std::uint32_t out_by);

  const SkirmishPosition& view_;
  Side side_;
  SectionId section_;
  const pb::Assault& before_;
  pb::Assault after_;
  Floor floor_;
  // The room that the side has left in the section, in men.
  int room_;
  pb::Advanced steps_;
  std::vector<Transfer> coming_;
  std::vector<Transfer> going_;
};

}  // namespace garrison::skirmish
