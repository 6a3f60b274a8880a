#include "rules/skirmish/movement/join_order.h"

#include "rules/skirmish/movement/approaches.h"
#include "rules/skirmish/movement/move_legality.h"
#include "rules/skirmish/movement/move_order.h"
#include "rules/skirmish/troops/leaders.h"
#include "rules/skirmish/troops/parts.h"
#include "rules/skirmish/troops/unit_text.h"
#include "rules/table/geometry/geometry_text.h"
#include "rules/table/rule_set/rule_set.h"

namespace garrison::skirmish {
namespace {

struct JoinAction final : SkirmishAction {
  PartId leader{};
  // None if he is leaving.
  PartId host{};
  // In the open: his way to it, and what that costs.
  std::optional<Approach> way;

  void preview(const SkirmishView& view, pb::Preview& preview) const override {
    const pb::Part& part = view.part(leader);
    if (host == PartId::kNone) {
      preview.set_summary(
          fmt::format("{} leaves {}, unseen.", view.name(part), view.name(*view.host_of(part))));
      return;
    }
    const pb::Part& troops = view.part(host);
    preview.set_summary(fmt::format(
        "{} joins {}{}, and lends them Leadership {}.", view.name(part), view.name(troops),
        holds_them_up() ? ", who can then move no farther in this turn" : "",
        view.profile(part).leadership()));
    if (!way) return;
    *preview.add_routes() = to_message(way->route);
    *preview.add_parts() = standing_with(view, part, troops);
  }

  void resolve(SkirmishResolution& resolution) const override {
    const pb::Part part = resolution.part(leader);
    pb::Event event =
        event_of("S31", part.side(), place_of(resolution, part), way ? kPublic : part.side());
    event.mutable_leader_joined()->set_leader(part.unit());
    if (host == PartId::kNone) {
      const std::string& left = resolution.name(*resolution.host_of(part));
      resolution.edit(leader).clear_host();
      resolution.tell(std::move(event), "{} leaves {}.", resolution.name(part), left);
      return;
    }
    // Any who were left with him when their troops fell come too.
    for (const PartId other : resolution.leaders_with(part)) put_with(resolution, other, host);
    if (way) walk_over(resolution, *way);
    put_with(resolution, leader, host);
    *event.mutable_at() = to_message(place_of(resolution, resolution.part(host)));
    event.mutable_leader_joined()->set_unit(resolution.part(host).unit());
    resolution.tell(std::move(event), "{} joins {}.", resolution.name(part),
                    resolution.name(resolution.part(host)));
  }

 private:
  // Troops that he has had to walk to stop there, or he would move twice in one turn.
  [[nodiscard]] bool holds_them_up() const { return way && way->cost > kTouching; }

  void walk_over(SkirmishResolution& resolution, const Approach& approach) const {
    pb::SkirmishPart& state = resolution.edit_state(leader);
    state.set_move_over(true);
    state.clear_battering();
    if (!holds_them_up()) return;
    state.mutable_counts()->set_moved(1);
    if (Length{state.spent()} + approach.cost >
        move_of(resolution.profile(resolution.part(leader))))
      state.mutable_counts()->set_ran(1);
    resolution.edit_state(host).set_move_over(true);
  }
};

Result<JoinAction> leaving(const SkirmishPosition& view, const pb::Part& leader) {
  if (view.host_of(leader) == nullptr)
    return refuse("S31", "{} is with no part", view.name(leader));
  if (in_open(leader))
    return refuse("S31", "in the open a leader leaves his part by moving away from it");
  JoinAction action;
  action.leader = id_of(leader);
  return action;
}

Result<JoinAction> joining(const SkirmishPosition& view, const pb::Part& leader,
                           const pb::Part& host) {
  if (view.profile(host).leader())
    return refuse("S31", "a leader joins troops, and not another leader");
  if (leader.host() == host.id())
    return refuse("S31", "{} is with {} already", view.name(leader), view.name(host));
  if (leader.section() != host.section()) {
    return refuse("S31", "{} must first get {}", view.name(leader),
                  in_open(host) ? "into the open" : "into " + view.name(section_of(host)));
  }
  JoinAction action;
  action.leader = id_of(leader);
  action.host = id_of(host);
  if (!in_open(leader)) return action;

  GARRISON_TRY(check_can_move(view, leader));
  if (is_fleeing(host) || is_in_combat(view, host))
    return refuse("S31", "{} {}, and cannot be joined", unit_does(view, host, "are"),
                  is_fleeing(host) ? "fleeing" : "in combat");
  const Length reach = mover_of(view, leader).allowance;
  const Rect troops = footprint_of(host);
  const Point from = footprint_of(leader).centre;
  if (!within(footprint_of(leader), troops, reach))
    return refuse("S31", "{} more than {} away", unit_does(view, host, "are"), to_text(reach));
  Approaches approaches(view, leader, reach);
  for (const pb::Face face : faces_toward(troops, from)) {
    action.way = approaches.to(nearest_on_face(troops, face, from), troops.outward(face));
    if (action.way) return action;
  }
  return approaches.too_far(view.name(host), "S31");
}

}  // namespace

Judged judge(const SkirmishView& view, const pb::JoinPart& order) {
  const Result<const pb::Part*> leader = view.own_part(order.part());
  GARRISON_TRY(leader);
  if (!view.profile(**leader).leader()) return refuse("S31", "only a leader joins other troops");
  if (order.host() == 0) return leaving(view, **leader).and_then(accept<JoinAction>);
  const Result<const pb::Part*> host = view.own_part(order.host());
  GARRISON_TRY(host);
  return joining(view, **leader, **host).and_then(accept<JoinAction>);
}

void suggest_joining(const SkirmishView& view, const pb::Part& part, pb::Options& options) {
  if (!view.profile(part).leader()) return;
  const auto offer = [&](const std::string& label, const pb::Part& about, std::uint32_t host) {
    pb::JoinPart& order =
        *add_option(options, label,
                    in_open(about) ? target_of(id_of(about)) : target_of(section_of(about)))
             .mutable_join_part();
    order.set_part(part.id());
    order.set_host(host);
  };
  for (const PartId id : view.pieces.parts_of(view.side)) {
    const pb::Part& host = view.part(id);
    if (joining(view, part, host)) offer("Join " + view.name(host), host, host.id());
  }
  if (leaving(view, part)) offer("Leave " + view.name(*view.host_of(part)), part, 0);
}

}  // namespace garrison::skirmish
