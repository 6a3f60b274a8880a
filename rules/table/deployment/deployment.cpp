#include "rules/table/deployment/deployment.h"

#include <array>

#include "base/result.h"
#include "rules/table/deployment/partial_deployment.h"

namespace garrison {
namespace {

class Deployment final : public Action {
 public:
  Deployment(const RuleSet& rules, Side side, std::vector<pb::Part> parts)
      : rules_(rules), side_(side), parts_(std::move(parts)) {}

  void preview(const View& /*view*/, pb::Preview& preview) const override {
    preview.set_summary("Deploy as shown. You may change it until the enemy is ready too.");
    preview.mutable_parts()->Add(parts_.begin(), parts_.end());
  }

  void resolve(Resolution& resolution) const override {
    for (const PartId earlier : resolution.parts_of(side_)) resolution.remove<pb::Part>(earlier);
    for (const pb::Part& part : parts_) {
      resolution.edit<pb::Part>(id_of(part)) = part;
      resolution.set_secrecy<pb::Part>(id_of(part), side_);
    }

    const std::string& army = resolution.layout().name(side_);
    if (!resolution.awaits(side_)) {
      resolution
          .tell({.rule = "T8", .side = side_, .secret_of = side_}, army + ": deployment changed.")
          .mutable_deployed();
      return;
    }
    resolution.tell({"T8", side_}, army + ": deployed and ready.").mutable_deployed();
    if (resolution.awaits(enemy_of(side_))) {
      await_deployment(resolution, std::array{enemy_of(side_)});
    } else {
      show_troops_in_the_open(resolution);
      rules_.begin_battle(resolution);
    }
  }

 private:
  static void show_troops_in_the_open(Resolution& resolution) {
    for (const Side side : kSides) {
      for (const PartId id : resolution.parts_of(side)) {
        if (!is_inside(resolution.part(id))) resolution.set_secrecy<pb::Part>(id, kPublic);
      }
    }
  }

  const RuleSet& rules_;
  Side side_;
  std::vector<pb::Part> parts_;
};

}  // namespace

void await_deployment(Resolution& resolution, std::span<const Side> sides) {
  auto& status = resolution.edit<pb::Status>();
  status.set_phase(pb::PHASE_DEPLOYMENT);
  status.mutable_awaited()->Assign(sides.begin(), sides.end());
  status.set_prompt(sides.size() == 1 ? resolution.layout().name(sides[0]) + " to deploy"
                                      : "Both sides to deploy");
}

Judgement judge_deployment(const View& view, const RuleSet& rules, const pb::Deploy& order) {
  PartialDeployment so_far(view, rules);
  GARRISON_TRY(so_far.add_all(order));
  for (const pb::Unit& unit : view.layout().scenario().units()) {
    if (unit.side() == view.side() && so_far.models_left(id_of(unit)) > 0) {
      return refuse("T8", "the whole roster must be deployed, and {} is not all placed",
                    unit.name());
    }
  }
  return std::make_unique<Deployment>(rules, view.side(), so_far.placed());
}

}  // namespace garrison
