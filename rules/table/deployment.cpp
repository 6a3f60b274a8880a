#include "rules/table/deployment.h"

#include <algorithm>

#include "rules/table/movement.h"
#include "rules/table/placing.h"
#include "rules/table/refusal.h"
#include "rules/table/text.h"

namespace garrison {
namespace {

// A suggestion looks for room on a grid this fine.
constexpr Length kDeploymentGrid = inches(1);
// It leaves this much between neighbours while it can, so that they have room to turn.
constexpr Length kElbowRoom = kHalfInch;

// One side's deployment, checked as it is put together. It sees nothing of the enemy's: zones
// are far enough apart that the two cannot clash.
class Muster : public Board {
 public:
  Muster(const View& view, const RuleSet& rules)
      : Board(view.table(), {}), view_(view), rules_(rules) {}

  // The part that the placement would make, if it is legal after those added so far.
  [[nodiscard]] Result<pb::Part> check(pb::Placement placement) const {
    const UnitId unit{placement.unit()};
    if (!table().has(unit) || table().unit(unit).side() != view_.side()) {
      return refuse(pb::Refusal::CODE_NOT_FOUND, "your roster has no unit with the id {}",
                    placement.unit());
    }
    if (placement.models() == 0) placement.set_models(table().unit(unit).models());
    if (placement.models() > models_left(unit)) {
      return refuse("T8", "{} is placed more than once, or with more models than it has",
                    table().name(unit));
    }
    placement.set_facing(placement.has_facing() ? normal_angle(placement.facing()) : forward());
    GARRISON_TRY(check_place(placement));

    Result<pb::Part> part = rules_.muster(view_, placement, placed_);
    if (part && !is_inside(*part)) GARRISON_TRY(check_footprint(*part));
    return part;
  }

  void add(const pb::Part& part) {
    auto piece = std::make_shared<pb::Piece>();
    piece->set_key(key_of<pb::Part>(id_of(part)));
    *piece->mutable_part() = part;
    put(std::move(piece));
    placed_.push_back(part);
  }

  [[nodiscard]] std::uint32_t models_left(UnitId unit) const {
    std::uint32_t left = table().unit(unit).models();
    for (const pb::Part& part : placed_) {
      if (unit_of(part) == unit) left -= part.models();
    }
    return left;
  }

  [[nodiscard]] const pb::Army& army() const { return table().army(view_.side()); }
  [[nodiscard]] int forward() const { return normal_angle(bearing_of(army().home()) + 180); }
  [[nodiscard]] const std::vector<pb::Part>& placed() const { return placed_; }

  [[nodiscard]] bool is_in_a_zone(const Shape& footprint) const {
    return std::any_of(army().zones().begin(), army().zones().end(), [&](const pb::Rect& zone) {
      return Shape(from_message(zone)).contains(footprint);
    });
  }

 private:
  [[nodiscard]] Result<> check_place(const pb::Placement& placement) const {
    if (placement.has_at()) {
      GARRISON_TRY(point_on_table(table(), placement.at()));
      return {};
    }
    if (!placement.has_section()) {
      return refuse("T8", "{} needs a section or a point to stand at",
                    table().name(UnitId{placement.unit()}));
    }
    GARRISON_TRY(view_.standing_section(placement.section()));
    const auto& allowed = army().sections();
    if (std::find(allowed.begin(), allowed.end(), placement.section()) == allowed.end()) {
      return refuse("T8", "the scenario does not let your side deploy in {}",
                    table().name(SectionId{placement.section()}));
    }
    return {};
  }

  [[nodiscard]] Result<> check_footprint(const pb::Part& part) const {
    const Rect footprint = rect_of(part);
    if (!is_in_a_zone(footprint)) {
      return refuse("T8", "at {}, {} would not be wholly within your deployment zone",
                    to_text(footprint.centre), name(part));
    }
    return fits(*this, {part.side()}, footprint);
  }

  const View& view_;
  const RuleSet& rules_;
  std::vector<pb::Part> placed_;
};

class Deployment final : public Action {
 public:
  Deployment(const RuleSet& rules, Side side, std::vector<pb::Part> parts)
      : rules_(rules), side_(side), parts_(std::move(parts)) {}

  void preview(const View& /*view*/, pb::Preview& preview) const override {
    preview.set_summary("Deploy as shown. You may change it until the enemy is ready too.");
    preview.mutable_parts()->Add(parts_.begin(), parts_.end());
  }

  void resolve(Play& play) const override {
    for (const PartId earlier : play.parts_of(side_)) play.remove<pb::Part>(earlier);
    for (const pb::Part& part : parts_) {
      play.edit<pb::Part>(id_of(part)) = part;
      play.set_secrecy<pb::Part>(id_of(part), side_);
    }

    const std::string& army = play.table().name(side_);
    if (!play.awaits(side_)) {
      play.tell({.rule = "T8", .side = side_, .secret_of = side_}, army + ": deployment changed.")
          .mutable_deployed();
      return;
    }
    play.tell({"T8", side_}, army + ": deployed and ready.").mutable_deployed();
    if (play.awaits(enemy_of(side_))) {
      await_deployment(play, std::array{enemy_of(side_)});
    } else {
      show_troops_in_the_open(play);
      rules_.begin_battle(play);
    }
  }

 private:
  static void show_troops_in_the_open(Play& play) {
    for (const Side side : kSides) {
      for (const PartId id : play.parts_of(side)) {
        if (!is_inside(play.part(id))) play.set_secrecy<pb::Part>(id, kPublic);
      }
    }
  }

  const RuleSet& rules_;
  Side side_;
  std::vector<pb::Part> parts_;
};

// Where the fighting is likely to be: amid the objectives, or else the middle of the table.
Point centre_of_interest(const Table& table) {
  Point sum;
  int count = 0;
  for (const pb::Section& section : table.scenario().sections()) {
    if (section.red_points() + section.blue_points() == 0) continue;
    sum = sum + from_message(section.shape().centre());
    ++count;
  }
  if (count == 0) return {table.scenario().width() / 2, table.scenario().depth() / 2};
  return {sum.x / count, sum.y / count};
}

// The grid points of the side's zones, those nearest the fighting first. Distance to the rear
// counts for more than distance to a flank, so that the troops form a line rather than a crowd.
std::vector<Point> spots_in_zones(const Muster& muster, Random& random) {
  Point goal = centre_of_interest(muster.table());
  goal = step(goal, muster.forward() + 90, Length{random.between(-400, 400)});
  const pb::Edge home = muster.army().home();
  std::vector<std::pair<Length, Point>> ranked;
  for (const pb::Rect& message : muster.army().zones()) {
    const Rect zone = from_message(message);
    for (Length right = -zone.width / 2 + kHalfInch; right < zone.width / 2;
         right += kDeploymentGrid) {
      for (Length ahead = -zone.depth / 2 + kHalfInch; ahead < zone.depth / 2;
           ahead += kDeploymentGrid) {
        const Point spot = zone.at(right, ahead);
        const Length behind =
            muster.table().distance_to(home, goal) - muster.table().distance_to(home, spot);
        ranked.emplace_back(distance(spot, goal) + std::max(behind, -behind), spot);
      }
    }
  }
  std::stable_sort(ranked.begin(), ranked.end(),
                   [](const auto& a, const auto& b) { return a.first < b.first; });
  std::vector<Point> spots;
  spots.reserve(ranked.size());
  for (const auto& [rank, spot] : ranked) spots.push_back(spot);
  return spots;
}

// Takes the first spot where the troops fit with `room` to spare, and strikes off those that they
// then cover, so that a large roster is not tried against them again and again.
bool place_in_the_open(Muster& muster, std::vector<Point>& spots, Length room,
                       pb::Placement& placement) {
  for (const Point spot : spots) {
    *placement.mutable_at() = to_message(spot);
    const Result<pb::Part> part = muster.check(placement);
    if (!part) continue;
    Rect roomy = muster.rect_of(*part);
    roomy.width += room * 2;
    roomy.depth += room * 2;
    if (room > Length{} && !fits(muster, {part->side()}, roomy)) continue;

    muster.add(*part);
    const Shape covered = roomy;
    std::erase_if(spots, [&](Point other) { return covered.contains(other); });
    return true;
  }
  return false;
}

std::optional<pb::Deploy> fill_zones(const View& view, const RuleSet& rules, Random& random,
                                     const std::vector<pb::Placement>& garrisons, Length room) {
  Muster muster(view, rules);
  pb::Deploy order;
  for (const pb::Placement& placement : garrisons) {
    if (const Result<pb::Part> part = muster.check(placement)) {
      muster.add(*part);
      *order.add_placements() = placement;
    }
  }

  std::vector<Point> spots = spots_in_zones(muster, random);
  for (const pb::Unit& unit : view.table().scenario().units()) {
    if (unit.side() != view.side() || muster.models_left(id_of(unit)) == 0) continue;
    pb::Placement& placement = *order.add_placements();
    placement.set_unit(unit.id());
    placement.set_models(muster.models_left(id_of(unit)));
    placement.set_facing(muster.forward());
    if (!place_in_the_open(muster, spots, room, placement)) return std::nullopt;
  }
  return order;
}

}  // namespace

void await_deployment(Play& play, std::span<const Side> sides) {
  auto& status = play.edit<pb::Status>();
  status.set_phase(pb::PHASE_DEPLOYMENT);
  status.mutable_awaited()->Assign(sides.begin(), sides.end());
  status.set_prompt(sides.size() == 1 ? play.table().name(sides[0]) + " to deploy"
                                      : "Both sides to deploy");
}

Judgement judge_deployment(const View& view, const RuleSet& rules, const pb::Deploy& order) {
  Muster muster(view, rules);
  for (const pb::Placement& placement : order.placements()) {
    Result<pb::Part> part = muster.check(placement);
    GARRISON_TRY(part);
    muster.add(*part);
  }
  for (const pb::Unit& unit : view.table().scenario().units()) {
    if (unit.side() == view.side() && muster.models_left(id_of(unit)) > 0) {
      return refuse("T8", "the whole roster must be deployed, and {} is not all placed",
                    unit.name());
    }
  }
  return std::make_unique<Deployment>(rules, view.side(), muster.placed());
}

std::optional<pb::Deploy> suggest_deployment(const View& view, const RuleSet& rules,
                                             Random& random) {
  const std::vector<pb::Placement> garrisons = rules.suggest_garrisons(view, random);
  auto order = fill_zones(view, rules, random, garrisons, kElbowRoom);
  return order ? order : fill_zones(view, rules, random, garrisons, {});
}

}  // namespace garrison
