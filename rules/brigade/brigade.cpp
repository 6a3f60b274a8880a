#include "rules/brigade/brigade.h"

#include <algorithm>

#include "rules/brigade/options.h"
#include "rules/brigade/orders.h"
#include "rules/brigade/town.h"
#include "rules/brigade/turn.h"
#include "rules/table/refusal.h"
#include "rules/table/sightings.h"

namespace garrison::brigade {
namespace {

class BrigadeRules final : public RuleSet {
 public:
  explicit BrigadeRules(const Table& table)
      : house_(house_rules_of<HouseRules>(table.scenario())) {}

  [[nodiscard]] Result<pb::Part> muster(const View& view, const pb::Placement& placement,
                                        const std::vector<pb::Part>& placed) const override {
    const pb::Unit& unit = view.table().unit(UnitId{placement.unit()});
    pb::Part part;
    part.set_id(raw(part_id(id_of(unit))));
    part.set_unit(unit.id());
    part.set_side(unit.side());
    part.set_models(1);
    part.mutable_brigade()->set_morale(pb::MORALE_FORMED);
    if (placement.has_at()) {
      *part.mutable_footprint() = to_message(
          footprint_at(view, house_, part, from_message(placement.at()), placement.facing()));
      return part;
    }

    if (unit.brigade().battery())
      return refuse("B1", "{} is a battery, and cannot be in a town", unit.name());
    for (const pb::Part& other : placed) {
      if (other.section() != placement.section()) continue;
      return refuse("B5", "{} holds one brigade, and {} is there",
                    view.table().name(section_of(other)), view.name(other));
    }
    part.set_section(placement.section());
    if (!unit.brigade().starts_unestablished() || house_.moves_to_occupy == 0) {
      part.mutable_brigade()->set_occupation(house_.moves_to_occupy);
      part.mutable_brigade()->set_established(true);
    }
    return part;
  }

  // Any brigade may be in any section, but a section is the likelier to be held the more it is
  // worth.
  [[nodiscard]] std::vector<pb::Placement> suggest_garrisons(const View& view,
                                                             Random& random) const override {
    std::vector<std::uint32_t> lots;
    for (const std::uint32_t id : view.table().army(view.side()).sections()) {
      const int worth = points_for(view.table().section(SectionId{id}), view.side());
      lots.insert(lots.end(), 1 + std::min(worth, kMostLotsForWorth), id);
    }
    std::vector<std::uint32_t> infantry;
    for (const pb::Unit& unit : view.table().scenario().units()) {
      if (unit.side() == view.side() && !unit.brigade().battery()) infantry.push_back(unit.id());
    }
    random.shuffle(infantry);

    std::vector<pb::Placement> garrisons;
    for (const std::uint32_t unit : infantry) {
      if (lots.empty()) break;
      pb::Placement& placement = garrisons.emplace_back();
      placement.set_unit(unit);
      placement.set_section(random.pick(lots));
      std::erase(lots, placement.section());
    }
    return garrisons;
  }

  void begin_battle(Play& play) const override {
    begin_move(play, *this, house_, {1, play.table().scenario().first()});
  }

  [[nodiscard]] Judgement judge(const View& view, const pb::Order& order) const override {
    if (order.has_move()) return judge_move(view, house_, order.move());
    if (order.has_enter_section()) return judge_enter(view, house_, order.enter_section());
    if (order.has_leave_section()) return judge_leave(view, house_, order.leave_section());
    if (order.has_fire()) return judge_fire(view, house_, order.fire());
    if (order.has_attack()) return judge_attack(view, house_, order.attack());
    if (order.has_end_phase()) return judge_end_of_move(*this, house_);
    return refuse("B2", "a brigade can move, enter, leave, fire or attack, and nothing else");
  }

  void offer(const View& view, const pb::Part& part, Random& /*random*/,
             pb::Options& options) const override {
    offer_orders(view, house_, part, options);
  }

  void offer(const View& view, Random& /*random*/, pb::Options& options) const override {
    for (const pb::Part& part : view.parts()) {
      if (part.side() == view.side() && !is_routing(part) && !part.brigade().ordered()) {
        options.add_ready_parts(part.id());
      }
    }
    const bool attacking = !view.get_or_blank<pb::BrigadeMove>().attacks().empty();
    add_option(options, attacking ? "End the move and fight" : "End the move").mutable_end_phase();
  }

  [[nodiscard]] bool is_running(const pb::Part& part) const override { return is_routing(part); }

  void check_invariants(const Board& truth, std::vector<std::string>& broken) const override {
    for (const pb::Part& brigade : truth.parts()) {
      if (const std::string_view fault = fault_in(truth, brigade); !fault.empty()) {
        broken.push_back(fmt::format("{} {}", truth.name(brigade), fault));
      }
    }
  }

 private:
  static constexpr int kMostLotsForWorth = 5;

  [[nodiscard]] std::string_view fault_in(const Board& truth, const pb::Part& brigade) const {
    const bool awaits_morale_step = truth.find<pb::BrigadeMove>() != nullptr;
    if (is_spent(truth, house_, brigade) && !(awaits_morale_step && is_routing(brigade))) {
      return "is at its limit of casualties, yet stays on the table";
    }
    if (!is_inside(brigade)) {
      const bool counting = brigade.brigade().occupation() > 0 || brigade.brigade().established();
      return counting ? "is occupying a section from outside it" : "";
    }
    if (is_battery(truth, brigade)) return "is a battery in a town";
    if (garrison_of(truth, section_of(brigade)) != &brigade) return "shares a section";
    if (is_routing(brigade) && !awaits_morale_step) return "is routing, yet stays in its section";
    const bool named = is_named_in(truth, section_of(brigade), brigade.side(), unit_of(brigade));
    if (!truth.is_over() && truth.is_hidden(brigade) == named) {
      return "must be hidden exactly when the enemy's view does not name it";
    }
    return "";
  }

  HouseRules house_;
};

}  // namespace

std::unique_ptr<const RuleSet> make_rules(const Table& table) {
  return std::make_unique<BrigadeRules>(table);
}

}  // namespace garrison::brigade
