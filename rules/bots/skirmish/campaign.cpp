#include "rules/bots/skirmish/campaign.h"

#include <algorithm>

#include "rules/bots/skirmish/brawls.h"
#include "rules/bots/skirmish/prospects.h"
#include "rules/bots/skirmish/shooting.h"
#include "rules/skirmish/fronts.h"
#include "rules/skirmish/structures.h"
#include "rules/skirmish/troops.h"

namespace garrison::skirmish::bot {
namespace {

// A prize is worth this much less for each turn of waiting, in which anything may happen.
constexpr double kPatience = 0.62;
// Troops in the open do not stand still to be charged.
constexpr double kChanceToCatch = 0.3;
// Troops who are well placed stay there unless a move gains this much, or they would dither.
constexpr Worth kWorthStirringFor = 0.6;
// The share that a garrison loses by being caught outside by a much stronger enemy.
constexpr double kLostInTheOpen = 0.7;
// A target seldom stays in sight for longer.
constexpr int kTurnsOfShooting = 4;

double after_waiting(int turns) {
  double share = 1;
  for (int turn = 1; turn < turns; ++turn) share *= kPatience;
  return share;
}

// The section that the part is in or attacking, or the rubble that it stands on.
SectionId post_of(const Appraisal& now, const pb::Part& part) {
  if (!in_open(part)) return section_of(part);
  for (const Site& site : now.sites()) {
    if (site.stake() > 0 && !now.stands(site.id) &&
        overlap(footprint_of(part), now.table.shape(site.id))) {
      return site.id;
    }
  }
  return section_attacked_by(now, part);
}

bool is_tied_down(const Appraisal& now, const pb::Part& part) {
  return has_machine(part) || is_in_contact(part) ||
         (!in_open(part) &&
          (now.assault(section_of(part)) != nullptr || models_at_openings(now, part) > 0));
}

// Hands out errands one at a time, always the one that adds most to those already given.
class Staff {
 public:
  explicit Staff(const Appraisal& now) : now_(now), contingents_(now.sites().size()) {
    for (const pb::Part* part : now.troops()) {
      const SectionId post = post_of(now, *part);
      if (post != SectionId::kNone) commit(post, *part, models_of(*part), 0);
      if (is_tied_down(now, *part)) continue;
      const Worth shooting =
          worth_of_shooting(now, *part) * std::min(now.turns_left(now.side), kTurnsOfShooting);
      idle_.push_back({part, post, inroads_for(now, *part), shooting});
    }
  }

  std::optional<Errand> next_errand() {
    best_ = {};
    for (const Idler& idler : idle_) {
      const int all = models_of(*idler.part);
      const int spare = all - least_share(now_, *idler.part);
      consider(idler, all);
      if (!in_open(*idler.part) && spare >= least_share(now_, *idler.part)) consider(idler, spare);
    }
    if (best_.part == nullptr) return std::nullopt;

    const auto idler = std::ranges::find(idle_, best_.part, &Idler::part);
    if (idler->post != SectionId::kNone) commit(idler->post, *best_.part, -best_.models, 0);
    if (best_.kind == Errand::Kind::kOccupy)
      commit(best_.section, *best_.part, best_.models, best_.inroad.turns);
    idle_.erase(idler);
    return best_;
  }

 private:
  struct Idler {
    const pb::Part* part;
    SectionId post;
    std::vector<std::optional<Inroad>> inroads;
    // What it would shoot if it stayed.
    Worth shooting;
  };

  void commit(SectionId section, const pb::Part& part, int models, int turns) {
    Contingent& ours = contingents_[raw(section) - 1];
    ours = ours.with(now_, now_.site(section), unit_of(part), models, turns);
  }

  [[nodiscard]] Worth change_at(const Site& site, const pb::Part& part, int models,
                                int turns) const {
    const Contingent& ours = contingents_[raw(site.id) - 1];
    return prospect_of(now_, site, ours.with(now_, site, unit_of(part), models, turns)) -
           prospect_of(now_, site, ours);
  }

  void consider(const Idler& idler, int models) {
    const pb::Part& part = *idler.part;
    Errand errand{.part = &part, .models = models};
    errand.gain = -idler.shooting * models / models_of(part);
    if (idler.post != SectionId::kNone)
      errand.gain += change_at(now_.site(idler.post), part, -models, 0) - kWorthStirringFor;

    for (const Site& site : now_.sites()) {
      const std::optional<Inroad>& inroad = idler.inroads[raw(site.id) - 1];
      if (inroad && site.id != idler.post) consider_occupying(errand, site, *inroad);
      if (in_open(part) && now_.profile(part).size() != pb::SIZE_MAN)
        consider_wrecking(errand, site);
    }
    consider_leaving(errand);
    if (!in_open(part)) return;
    for (const pb::Part* enemy : now_.enemies()) consider_hunting(errand, *enemy);
  }

  void consider_occupying(Errand errand, const Site& site, const Inroad& inroad) {
    if (inroad.turns > now_.turns_left(now_.side)) return;
    if (now_.holds(site.id, now_.side) && now_.assault(site.id) == nullptr) {
      errand.models = largest_share(now_, *errand.part,
                                    std::min(errand.models, room_for(now_, site.id, *errand.part)));
      if (errand.models == 0) return;
    }
    errand.section = site.id;
    errand.inroad = inroad;
    if (inroad.way_out && !inroad.way_out->is_inner())
      errand.gain -= risk_of_coming_out(errand, site);
    weigh(errand, change_at(site, *errand.part, errand.models, inroad.turns), inroad.turns);
  }

  void consider_wrecking(Errand errand, const Site& site) {
    const Worth worth = worth_of_wrecking(now_, site);
    if (worth <= 0) return;
    const pb::Part& part = *errand.part;
    const pb::Aim walls = aim_at_walls(site.id);
    if (damage_in_a_turn(now_, part, walls) <= 0) return;
    const int turns = turns_to_reach(part, now_.table.shape(site.id)) - 1 +
                      must(now_.turns_to_wreck(walls, &part));
    if (turns > now_.turns_left(now_.side)) return;
    errand.kind = Errand::Kind::kWreck;
    errand.section = site.id;
    weigh(errand, worth + site.chance_held * site.ours, turns);
  }

  void consider_hunting(Errand errand, const pb::Part& enemy) {
    const int turns = turns_to_reach(*errand.part, footprint_of(enemy));
    if (turns > now_.turns_left(now_.side)) return;
    errand.kind = Errand::Kind::kHunt;
    errand.quarry = &enemy;
    weigh(errand, worth_of_charging(now_, *errand.part, enemy) * (turns > 1 ? kChanceToCatch : 1),
          turns);
  }

  void consider_leaving(Errand errand) {
    const pb::Part& part = *errand.part;
    if (!can_reach_exit(now_, part)) return;
    errand.kind = Errand::Kind::kExit;
    errand.inroad.way_out = way_out_toward(now_, part, exit_point_for(now_, part));
    if (in_open(part) || errand.inroad.way_out)
      weigh(errand, now_.exit_worth_of(unit_of(part)) * errand.models, 1);
  }

  // Troops who can walk straight into another house run none.
  [[nodiscard]] Worth risk_of_coming_out(const Errand& errand, const Site& site) const {
    const UnitId unit = unit_of(*errand.part);
    const double danger =
        std::max(now_.site(section_of(*errand.part)).threat.might, site.threat.might);
    const double exposed = errand.inroad.turns > 1 ? 1 : site.chance_held;
    return now_.price_of(unit) * errand.models * exposed * kLostInTheOpen * now_.caution() *
           danger / (danger + now_.force_of(unit, errand.models).might);
  }

  [[nodiscard]] int turns_to_reach(const pb::Part& part, const Shape& goal) const {
    return turns_lost(now_, part) +
           turns_to_cover(distance(footprint_of(part), goal), now_.stride_of(part));
  }

  void weigh(Errand errand, Worth prize, int turns) {
    errand.gain += prize * after_waiting(turns);
    if (errand.gain > best_.gain) best_ = errand;
  }

  const Appraisal& now_;
  std::vector<Contingent> contingents_;
  std::vector<Idler> idle_;
  Errand best_;
};

}  // namespace

std::vector<Errand> plan_errands(const Appraisal& now) {
  Staff staff(now);
  std::vector<Errand> errands;
  while (const std::optional<Errand> errand = staff.next_errand()) errands.push_back(*errand);
  return errands;
}

SectionId section_attacked_by(const Appraisal& now, const pb::Part& part) {
  for (const pb::Assault& assault : now.view.all<pb::Assault>()) {
    if (attackers_of(assault, id_of(part)) > 0) return SectionId{assault.section()};
  }
  return SectionId::kNone;
}

}  // namespace garrison::skirmish::bot
