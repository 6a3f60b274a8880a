#include "rules/skirmish/fight.h"

#include <algorithm>
#include <map>

#include "rules/skirmish/assault.h"
#include "rules/skirmish/combat.h"
#include "rules/skirmish/nerve.h"
#include "rules/skirmish/rout.h"
#include "rules/skirmish/troops.h"
#include "rules/table/text.h"

namespace garrison::skirmish {
namespace {

std::string fighters_text(const Field& field, const Post& post) {
  if (post.square) return fmt::format("{} on {}", field.name(post.unit), to_text(*post.square));
  return field.name(post.unit);
}

Point place_of_post(const Field& field, const Combat& combat, const Post& post) {
  if (post.opening != OpeningId::kNone) return from_message(field.opening(post.opening).at());
  if (combat.section != SectionId::kNone) return field.table.rect(combat.section).centre;
  return place_of(field, field.part(post.part));
}

void land_blows(Battle& battle, const Combat& combat, Melee& melee, std::size_t striker,
                const Blows& blows) {
  const Post& from = combat.posts[striker];
  const Post& to = combat.posts[blows.foe];
  const Side side = melee.fighters[striker].side;
  const bool across = from.opening != OpeningId::kNone;
  pb::Event event = event_of(across ? "S16" : "S18", side, place_of_post(battle, combat, to));
  Cup cup = battle.cup(event);
  pb::Struck& struck = *event.mutable_struck();
  struck.set_unit(raw(from.unit));
  struck.set_target_unit(raw(to.unit));
  struck.set_section(raw(combat.section));
  struck.set_opening(raw(from.opening));
  if (from.square) *struck.mutable_from() = to_message(*from.square);
  if (to.square) *struck.mutable_to() = to_message(*to.square);
  *struck.mutable_tally() = resolve(blows.strike, side, melee.fighters[blows.foe].victims, cup);
  battle.tell(std::move(event), "{} against {}{}: {}.", fighters_text(battle, from),
              fighters_text(battle, to),
              across ? " at the " + battle.opening(from.opening).name() : "",
              wounds_text(struck.tally()));
}

Melee exchange_blows(Battle& battle, const Combat& combat) {
  Melee melee = combat.melee;
  for (const std::size_t striker : melee.striking_order()) {
    for (const Blows& blows : melee.blows_of(striker, battle.house))
      land_blows(battle, combat, melee, striker, blows);
  }
  return melee;
}

// Takes the slain off the plan and the openings.
void clear_posts(Battle& battle, const Combat& combat, const Melee& after) {
  pb::Assault& assault = battle.edit_assault(combat.section);
  for (std::size_t i = 0; i < combat.posts.size(); ++i) {
    const Post& post = combat.posts[i];
    const Victims& victims = after.fighters[i].victims;
    const bool attacking = after.fighters[i].side == assault.attacker();
    if (attacking) assault.set_attackers_slain(assault.attackers_slain() + victims.slain());
    if (!post.square) {
      pb::Group group;
      group.set_part(raw(post.part));
      pb::Front& front = front_at(assault, post.opening);
      add_models(attacking ? *front.mutable_attackers() : *front.mutable_guards(), group,
                 -victims.slain());
      continue;
    }
    auto& models = *assault.mutable_plan()->mutable_models();
    const int index = index_on(assault.plan(), *post.square);
    models[index].set_wounds(victims.wounds_carried());
    if (victims.slain() > 0) models.DeleteSubrange(index, 1);
  }
}

struct Ruin {
  Side side;
  Rect where;
};

// S21: whether friends would see a part's end as the end of a body of troops.
bool would_be_missed(const Field& field, const pb::Part& part) {
  if (in_open(part)) return true;
  // That the last of a hidden part has fallen is for its own side to know (H6).
  if (field.plan(section_of(part)) == nullptr) return false;
  // Those who got in first are only the head of the attackers who wait behind them.
  return std::ranges::none_of(attacking_parts(*field.assault(section_of(part))), [&](PartId id) {
    const pb::Part* waiting = field.find(id);
    return waiting != nullptr && waiting->unit() == part.unit();
  });
}

// Returns the parts that were wiped out.
std::vector<Ruin> remove_the_slain(Battle& battle, const Combat& combat, const Melee& after) {
  if (combat.section != SectionId::kNone) clear_posts(battle, combat, after);
  std::map<PartId, int> slain;
  for (std::size_t i = 0; i < combat.posts.size(); ++i) {
    const Victims& victims = after.fighters[i].victims;
    slain[combat.posts[i].part] += victims.slain();
    const int wounds = victims.wounds_carried() - combat.melee.fighters[i].victims.harm;
    if (wounds != 0 && !combat.posts[i].square)
      add_wounds(battle, battle.edit(combat.posts[i].part), wounds);
  }
  std::vector<Ruin> ruins;
  for (const auto& [id, models] : slain) {
    const pb::Part& part = battle.part(id);
    if (models == models_of(part) && would_be_missed(battle, part)) {
      ruins.push_back({part.side(), battle.board.rect_of(part)});
    }
    battle.lose(id, models, "S18");
  }
  return ruins;
}

struct Verdict {
  // Unspecified for a draw.
  Side winner = pb::SIDE_UNSPECIFIED;
  int margin = 0;
};

Verdict decide(Battle& battle, const Combat& combat, const Melee& after, Point at) {
  BySide<pb::Score> scores;
  for (const Side side : kSides) {
    scores[side] = combat_score(combat, after, side, battle.house);
    scores[side].set_label(battle.name(side));
  }
  const int lead = scores.red.total() - scores.blue.total();
  const Side ahead = lead >= 0 ? kRed : kBlue;
  const Verdict verdict{lead == 0 ? pb::SIDE_UNSPECIFIED : ahead, std::abs(lead)};
  pb::Event event = event_of("S19", verdict.winner, at);
  pb::RoundDecided& decided = *event.mutable_round_decided();
  decided.set_section(raw(combat.section));
  *decided.mutable_red() = scores.red;
  *decided.mutable_blue() = scores.blue;
  decided.set_winner(verdict.winner);
  const std::string where =
      combat.section != SectionId::kNone ? " at " + battle.name(combat.section) : "";
  if (lead == 0) {
    battle.tell(std::move(event), "The round{} is drawn, {} all.", where, scores.red.total());
  } else {
    battle.tell(std::move(event), "{} win the round{}, {} to {} ({}).", battle.name(ahead), where,
                scores[ahead].total(), scores[enemy_of(ahead)].total(), to_text(scores[ahead]));
  }
  return verdict;
}

void fight_in_open(Battle& battle, const std::vector<PartId>& ids) {
  std::vector<pb::Part> parts;
  parts.reserve(ids.size());
  for (const PartId id : ids) parts.push_back(battle.part(id));
  const Combat combat = combat_in_open(battle, parts);
  const Melee after = exchange_blows(battle, combat);
  std::vector<Ruin> ruins = remove_the_slain(battle, combat, after);
  const Verdict verdict = decide(battle, combat, after, footprint_of(parts.front()).centre);

  std::vector<PartId> broken;
  for (const PartId id : ids) {
    const pb::Part* part = battle.find(id);
    if (verdict.margin == 0 || part == nullptr || part->side() == verdict.winner ||
        !is_in_contact(*part))
      continue;
    if (test_nerve(battle, id, pb::NerveTested::CAUSE_LOST_COMBAT, verdict.margin)) continue;
    battle.state(id).set_fleeing(true);
    broken.push_back(id);
    ruins.push_back({part->side(), footprint_of(*part)});
  }
  for (const Ruin& ruin : ruins) spread_panic(battle, ruin.side, ruin.where);
  if (!broken.empty()) offer_pursuit(battle, broken);
}

// S16: spare models step into the places of guards who have fallen or fled, those of the same unit
// first.
void replace_guards(Battle& battle, const pb::Assault& before) {
  const SectionId section{before.section()};
  const Side side = enemy_of(before.attacker());
  bool replaced = false;
  for (const pb::Front& was : before.fronts()) {
    std::vector<PartId> parts = battle.parts_in(section, side);
    std::ranges::stable_partition(parts,
                                  [&was](PartId id) { return models_in(was.guards(), id) > 0; });
    for (const PartId id : parts) {
      pb::Front& front = front_at(battle.edit_assault(section), OpeningId{was.opening()});
      const int models = std::min(models_in(was.guards()) - models_in(front.guards()),
                                  spare_models(battle, battle.part(id)));
      if (models <= 0 || front.attackers().empty()) continue;
      add_models(*front.mutable_guards(), group_of(battle.part(id), 0), models);
      replaced = true;
    }
  }
  if (replaced) tell_fronts(battle, section, side, "S16");
}

// S19: the losers at a section who have lost enough to test.
std::vector<PartId> shaken_at(const Field& field, const pb::Assault& assault, Side losers) {
  const SectionId section{assault.section()};
  std::vector<PartId> parts = field.parts_in(section, losers);
  if (losers != assault.attacker()) {
    const bool enough = reaches_share(static_cast<int>(assault.defenders_slain()),
                                      models_of(field.board.get<pb::Muster>(section)),
                                      field.house.garrison_tests_at_percent);
    return enough ? parts : std::vector<PartId>{};
  }
  for (const PartId id : attacking_parts(assault)) parts.push_back(id);
  const bool enough = reaches_share(static_cast<int>(assault.attackers_slain()),
                                    static_cast<int>(assault.attackers_began()),
                                    field.house.attackers_test_at_percent);
  return enough ? parts : std::vector<PartId>{};
}

void test_losers_at(Battle& battle, SectionId section, Verdict verdict, std::vector<Ruin>& ruins) {
  const Side losers = enemy_of(verdict.winner);
  // With the garrison dead to a man, there is nobody to run from.
  if (!battle.holds(section, verdict.winner) &&
      battle.board.get<pb::Assault>(section).attacker() == losers)
    return;
  for (const PartId id : shaken_at(battle, battle.board.get<pb::Assault>(section), losers)) {
    if (test_nerve(battle, id, pb::NerveTested::CAUSE_LOST_COMBAT, verdict.margin)) continue;
    ruins.push_back({losers, battle.board.rect_of(battle.part(id))});
    break_at(battle, id, section);
  }
}

void fight_at(Battle& battle, SectionId section) {
  const pb::Assault before = battle.board.get<pb::Assault>(section);
  const Combat combat = combat_at(battle, before);
  if (combat.posts.empty()) return;
  const Melee after = exchange_blows(battle, combat);
  std::vector<Ruin> ruins = remove_the_slain(battle, combat, after);
  const Verdict verdict = decide(battle, combat, after, battle.table.rect(section).centre);
  // S21: the end of a whole garrison is plain to all, though that of one hidden part is not.
  if (const Side defender = enemy_of(before.attacker());
      !before.has_plan() && !battle.holds(section, defender)) {
    ruins.push_back({defender, battle.table.rect(section)});
  }
  if (verdict.winner == before.attacker() && !before.won()) {
    battle.edit_assault(section).set_won(true);
    if (!attacking_parts(battle.board.get<pb::Assault>(section)).empty()) {
      tell_turning(battle, section, pb::AssaultTurned::KIND_OPENINGS_WON);
    }
  }
  if (verdict.margin > 0) test_losers_at(battle, section, verdict, ruins);
  for (const Ruin& ruin : ruins) spread_panic(battle, ruin.side, ruin.where);
  settle_fronts(battle, section);
  if (!battle.holds(section, enemy_of(before.attacker()))) {
    take_section(battle, section);
  } else if (!before.has_plan()) {
    replace_guards(battle, before);
  }
}

}  // namespace

void list_combats(Battle& battle) {
  std::vector<pb::Target> combats;
  for (const pb::Assault& assault : battle.board.all<pb::Assault>()) {
    if (!combat_at(battle, assault).posts.empty())
      combats.push_back(target_of(SectionId{assault.section()}));
  }
  for (const pb::Part& part : battle.board.parts()) {
    if (is_in_contact(part)) combats.push_back(target_of(id_of(part)));
  }
  battle.edit_turn().mutable_combats()->Assign(combats.begin(), combats.end());
}

void fight_next(Battle& battle) {
  auto& combats = *battle.edit_turn().mutable_combats();
  const pb::Target next = combats[0];
  combats.DeleteSubrange(0, 1);
  if (battle.assault(SectionId{next.section()}) != nullptr)
    fight_at(battle, SectionId{next.section()});
  const pb::Part* part = battle.find(PartId{next.part()});
  if (part == nullptr || !is_in_contact(*part)) return;
  const std::vector<PartId> linked = linked_by_contact(battle, id_of(*part));
  combats.erase(std::remove_if(combats.begin(), combats.end(),
                               [&linked](const pb::Target& other) {
                                 return std::ranges::count(linked, PartId{other.part()}) > 0;
                               }),
                combats.end());
  fight_in_open(battle, linked);
}

}  // namespace garrison::skirmish
