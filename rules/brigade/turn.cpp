#include "rules/brigade/turn.h"

#include <fmt/core.h>

#include <algorithm>

#include "rules/brigade/melee.h"
#include "rules/brigade/morale.h"
#include "rules/brigade/town.h"
#include "rules/table/text.h"

namespace garrison::brigade {
namespace {

void end_move(Play& play, const HouseRules& house) {
  settle_move(play, house);
  for (const PartId id : play.parts_of(play.status().side())) {
    count_occupation(play, house, id);
    const pb::BrigadePart& brigade = play.part(id).brigade();
    if (brigade.ordered()) {
      edit_brigade(play, id).set_ordered(false);
      edit_brigade(play, id).set_unsettled(false);
    } else if (brigade.morale() == pb::MORALE_DISORDERED) {
      change_morale(play, id, pb::MORALE_FORMED, "B15", "has rested, and is formed again");
    }
  }
}

// A hidden brigade is never routing, and the roster shows that it is there, so this tells no
// secret.
bool all_are_routing(const Play& play, Side side) {
  const std::vector<PartId> ids = play.parts_of(side);
  return std::all_of(ids.begin(), ids.end(), [&](PartId id) { return is_routing(play.part(id)); });
}

class EndOfMove final : public Action {
 public:
  EndOfMove(const RuleSet& rules, const HouseRules& house) : rules_(rules), house_(house) {}

  void preview(const View& view, pb::Preview& preview) const override {
    const int attacks = view.get_or_blank<pb::BrigadeMove>().attacks_size();
    preview.set_summary(attacks == 0 ? "Your move ends."
                                     : fmt::format("Your move ends, with {} to be fought.",
                                                   counted(attacks, "attack", "attacks")));
  }

  void resolve(Play& play) const override {
    end_move(play, house_);
    if (const auto go = next_go(play, rules_)) begin_move(play, rules_, house_, *go);
  }

 private:
  const RuleSet& rules_;
  const HouseRules& house_;
};

}  // namespace

void begin_move(Play& play, const RuleSet& rules, const HouseRules& house, Go go) {
  for (std::optional<Go> now = go; now; now = next_go(play, rules)) {
    const std::string& army = play.table().name(now->side);
    play.begin_phase(now->turn, now->side, pb::PHASE_ORDERS, {"B2", now->side},
                     fmt::format("Turn {} of {}: {} to move.", now->turn,
                                 play.table().scenario().turns(), army));
    rally(play, house, now->side);
    if (!all_are_routing(play, now->side)) {
      play.await(now->side, army + " to give orders");
      return;
    }
  }
}

Judgement judge_end_of_move(const RuleSet& rules, const HouseRules& house) {
  return std::make_unique<EndOfMove>(rules, house);
}

}  // namespace garrison::brigade
