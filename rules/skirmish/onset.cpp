#include "rules/skirmish/onset.h"

#include <algorithm>

#include "rules/skirmish/fronts.h"
#include "rules/skirmish/troops.h"

namespace garrison::skirmish {
namespace {

Result<> check_fresh(const Field& view, const pb::Part& part, int models) {
  if (models > fresh_models(view, part)) {
    return refuse("S14", "{} of {} are free to charge, not {}", fresh_models(view, part),
                  view.name(part), models);
  }
  GARRISON_TRY(check_share(view, part, models));
  return check_remainder(view, part, models);
}

Result<> check_sight(const Field& view, const Start& start, const pb::Part& as,
                     const Lookout& target, const std::string& name) {
  const Lookout eye = start.sally ? lookout_of(view, start.sally->portal) : lookout_of(view, as);
  if (sees(view, eye, target)) return {};
  return refuse("S14", "{} cannot see {}{}", view.name(as), name,
                is_loose(as) ? "" : " in their front arc");
}

Result<> check_may_attack(const Field& view, const Start& start, SectionId section) {
  const pb::Assault* assault = view.assault(section);
  const Side side = start.chargers.side();
  if (assault != nullptr ? assault->attacker() != side : view.holds(section, side)) {
    return refuse("S15", "{} is your own: go in, in the movement phase", view.name(section));
  }
  if (!in_open(start.chargers)) return {};
  GARRISON_TRY(check_free_to_enter(view, start.chargers, section, models_of(start.chargers)));
  return check_sight(view, start, loosened(start.chargers), walls_of(view, section),
                     view.name(section));
}

// The openings of a section that chargers can get at.
class Targets {
 public:
  Targets(const Field& view, const Start& start) : view_(view), chargers_(start.chargers) {
    if (in_open(chargers_))
      approaches_.emplace(view, loosened(chargers_), charge_reach(view, chargers_));
  }

  // There is no way to go from the next section.
  Result<Approach> check(const Portal& portal) {
    GARRISON_TRY(check_way_through(view_, portal, chargers_.side()));
    if (is_barred(view_, portal.id)) {
      return refuse("S7", "{} is barred, and cannot be fought through", name_of(view_, portal));
    }
    if (portal.beyond != section_of(chargers_)) {
      return refuse("S15", "{} cannot be reached from where they are", name_of(view_, portal));
    }
    if (approaches_) return approaches_->check(portal, "S15");
    if (is_attacked(view_, portal.beyond, portal.id)) {
      return refuse("S15", "the enemy is already attacking through {}", name_of(view_, portal));
    }
    return Approach{};
  }

  // The nearest first.
  std::vector<Party> all(SectionId section) {
    std::vector<std::pair<Length, Portal>> found;
    for (const Portal& portal : portals_of(view_, section)) {
      if (!portal.is_way_through()) continue;
      if (const Result<Approach> way = check(portal)) found.emplace_back(way->cost, portal);
    }
    std::ranges::stable_sort(found, {}, &std::pair<Length, Portal>::first);
    std::vector<Party> parties;
    parties.reserve(found.size());
    for (const auto& [cost, portal] : found) parties.push_back({portal, 0});
    return parties;
  }

 private:
  const Field& view_;
  const pb::Part& chargers_;
  std::optional<Approaches> approaches_;
};

Result<std::vector<Party>> parties_for(const Field& view, const pb::Part& chargers,
                                       SectionId section, const Shares& named, Targets& targets) {
  if (!named.empty()) return named_parties(view, named, section);
  const std::vector<Party> all = targets.all(section);
  if (all.empty()) return refuse("S15", "no door or window of {} is in reach", view.name(section));
  return std::vector<Party>{{all.front().portal, std::max(1, most_chargers(view, chargers))}};
}

}  // namespace

int fresh_models(const Field& view, const pb::Part& part) {
  return spare_models(view, part, part.skirmish().counts().moved());
}

int most_chargers(const Field& view, const pb::Part& chargers) {
  return in_open(chargers) ? models_of(chargers)
                           : largest_share(view, chargers, fresh_models(view, chargers));
}

Result<Start> sally_of(const Field& view, const pb::Part& part, const pb::Share& sally) {
  const Result<Portal> portal = named_portal(view, section_of(part), sally.opening());
  GARRISON_TRY(portal);
  if (portal->is_inner()) return refuse("S8", "{} does not lead outside", name_of(view, *portal));
  GARRISON_TRY(check_free(view, *portal, part));
  const Result<int> models = sally.models() == 0
                                 ? std::max(1, largest_share(view, part, fresh_models(view, part)))
                                 : named_count(sally.models());
  GARRISON_TRY(models);
  GARRISON_TRY(check_fresh(view, part, *models));
  pb::Part rest = part;
  std::optional<pb::Part> outside =
      stepped_out(view, detach(rest, *models), *portal, Stance::kAttacking);
  if (!outside) return refuse("T5", "there is no room outside {}", name_of(view, *portal));
  return Start{id_of(part), *std::move(outside), Party{*portal, *models}};
}

Result<Onset> onset_at_troops(const Field& view, const Start& start, const pb::Part& enemy) {
  if (!in_open(start.chargers)) return refuse("S8", "name the opening that they charge out by");
  GARRISON_TRY(check_sight(view, start, start.chargers, lookout_of(view, enemy), view.name(enemy)));
  Onset onset;
  onset.start = start;
  onset.target = target_of(id_of(enemy));
  onset.contact = contact_with(view, start.chargers, enemy, charge_reach(view, start.chargers));
  if (!onset.contact) {
    return refuse("S14", "there is no way of {} or less to a free side of {}",
                  to_text(move_of(view.profile(start.chargers)) * view.house.charge_multiple),
                  view.name(enemy));
  }
  onset.routes.push_back(onset.contact->route);
  return onset;
}

Result<Onset> onset_at_section(const Field& view, const Start& start, SectionId section,
                               const Shares& named) {
  GARRISON_TRY(check_may_attack(view, start, section));
  Targets targets(view, start);
  Result<std::vector<Party>> parties = parties_for(view, start.chargers, section, named, targets);
  GARRISON_TRY(parties);
  Onset onset;
  onset.start = start;
  onset.target = target_of(section);
  for (const Party& party : *parties) {
    const Result<Approach> way = targets.check(party.portal);
    GARRISON_TRY(way);
    if (in_open(start.chargers)) onset.routes.push_back(way->route);
  }
  const int left_over = models_of(start.chargers) - models_in(*parties);
  if (left_over < 0) {
    return refuse("S15", "{} {} models to charge with, not {}", doing(view, start.chargers, "have"),
                  start.chargers.models(), models_in(*parties));
  }
  if (in_open(start.chargers)) {
    parties->front().models += left_over;
  } else {
    GARRISON_TRY(check_fresh(view, start.chargers, models_in(*parties)));
  }
  onset.parties = *std::move(parties);
  return onset;
}

std::vector<Party> ways_to_charge(const Field& view, const Start& start, SectionId section) {
  if (!check_may_attack(view, start, section)) return {};
  return Targets(view, start).all(section);
}

bool has_way_to_charge(const Field& view, const Start& start, SectionId section) {
  if (!check_may_attack(view, start, section)) return false;
  Targets targets(view, start);
  return std::ranges::any_of(portals_of(view, section), [&targets](const Portal& portal) {
    return portal.is_way_through() && targets.check(portal);
  });
}

}  // namespace garrison::skirmish
