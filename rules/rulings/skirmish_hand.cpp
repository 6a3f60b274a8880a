#include <algorithm>
#include <utility>

#include "rules/rulings/hand.h"
#include "rules/skirmish/buildings.h"
#include "rules/skirmish/showing.h"
#include "rules/skirmish/structures.h"
#include "rules/skirmish/troops.h"
#include "rules/table/placing.h"
#include "rules/table/refusal.h"
#include "rules/table/text.h"

namespace garrison::rulings {
namespace {

class SkirmishHand final : public Hand {
 public:
  explicit SkirmishHand(Play& play)
      : play_(play),
        house_(house_rules_of<skirmish::HouseRules>(play.table().scenario())),
        battle_(play, house_) {}

  [[nodiscard]] Result<> check_loose(const pb::Part& part) const override {
    GARRISON_TRY(check_no_question());
    if (skirmish::models_at_openings(battle_, part) > 0 || is_assaulted(section_of(part))) {
      return refuse("S15", "{} is in the fight for a building; let that end, or rewind",
                    play_.name(part));
    }
    return {};
  }

  void reveal(SectionId section, Side of) override { skirmish::show_all(battle_, section, of); }

  void set_models(PartId id, int models) override {
    if (models == 0) {
      battle_.lose_machine(id);
      battle_.break_contacts(id);
    }
    keep_in_view(play_.part(id), models);
    skirmish::reduce(battle_.edit(id), models);
    if (models == 0) {
      play_.remove<pb::Part>(id);
    } else {
      skirmish::close_ranks(battle_, battle_.edit(id));
    }
  }

  Result<std::string> correct(PartId id, const pb::Ruling::Correct& ruling) override {
    if (!ruling.has_fleeing()) {
      return refuse("S1", "skirmishers have a count of models and are fleeing or not, no more");
    }
    if (ruling.fleeing()) {
      const pb::Part& part = play_.part(id);
      if (is_inside(part) || skirmish::has_machine(part)) {
        return refuse("S20", "only troops in the open, without a machine, can be fleeing");
      }
      disengage(id);
    }
    battle_.state(id).set_fleeing(ruling.fleeing());
    return ruling.fleeing() ? "is fleeing" : "is not fleeing";
  }

  Result<std::string> correct(const pb::Ruling::CorrectDamage& ruling) override {
    GARRISON_TRY(check_no_question());
    const Result<pb::Aim> aim = structure_named_in(ruling);
    GARRISON_TRY(aim);
    skirmish::Victims damage = skirmish::damage_to(battle_, *aim);
    const std::string name = skirmish::structure_name(battle_, *aim);
    if (std::cmp_greater(ruling.points_lost(), damage.wounds_each)) {
      return refuse("S22", "{} has only {} Damage points", name, damage.wounds_each);
    }
    damage.harm = static_cast<int>(ruling.points_lost());
    skirmish::set_damage(battle_, *aim, damage);
    return fmt::format("{} has lost {} of {} Damage points", name, damage.harm, damage.wounds_each);
  }

  Result<> put_inside(PartId id, SectionId section) override {
    const pb::Part part = play_.part(id);
    if (skirmish::is_fleeing(part) || skirmish::has_machine(part) || is_assaulted(section)) {
      return refuse("S8",
                    "no fleeing troops or machine can be put inside, nor anyone in an assault");
    }
    GARRISON_TRY(skirmish::check_room(battle_, section, part, skirmish::models_of(part)));
    battle_.put_inside(pick_up(id), section);
    // H3: going in from the open is announced, and passing between sections is not.
    if (!is_inside(part)) skirmish::show_unit(battle_, section, unit_of(part), 0);
    return {};
  }

  Result<> put_in_open(PartId id, Point centre, int facing) override {
    const pb::Part part = play_.part(id);
    if (is_inside(part) && skirmish::has_machine(part)) {
      return refuse("S23", "a machine cannot be taken down from its parapet");
    }
    const Rect footprint = skirmish::footprint_at(battle_, part, centre, facing);
    GARRISON_TRY(fits(play_, {.side = part.side(), .self = id}, footprint));
    disengage(id);
    const PartId placed = is_inside(part) ? battle_.put_in_open(pick_up(id), footprint) : id;
    battle_.move(placed, footprint, {}, pb::Moved::MANNER_UNSPECIFIED, "",
                 fmt::format("{}: now at {}.", play_.name(part), to_text(centre)));
    return {};
  }

 private:
  // A question names troops and sections, which must be as they were when it is answered.
  [[nodiscard]] Result<> check_no_question() const {
    const pb::Phase phase = play_.status().phase();
    if (phase == pb::PHASE_CHARGES || phase == pb::PHASE_MOVEMENT || phase == pb::PHASE_SHOOTING) {
      return {};
    }
    return refuse("S3", "a question must be answered first: {}", play_.status().prompt());
  }

  [[nodiscard]] bool is_assaulted(SectionId section) const {
    return section != SectionId::kNone && battle_.assault(section) != nullptr;
  }

  [[nodiscard]] Result<pb::Aim> structure_named_in(const pb::Ruling::CorrectDamage& ruling) const {
    if (!ruling.has_opening()) {
      return skirmish::named_section(battle_, ruling.section()).map(skirmish::aim_at_walls);
    }
    const auto portal = skirmish::named_outer_portal(battle_, ruling.opening());
    GARRISON_TRY(portal);
    if (skirmish::is_barred(battle_, portal->id)) return skirmish::aim_at_barrier(portal->id);
    return refuse("S22", "{} is not barred", skirmish::name_of(battle_, *portal));
  }

  void disengage(PartId id) {
    battle_.break_contacts(id);
    battle_.state(id).clear_battering();
  }

  // No more of a garrison can be seen at its openings than it has.
  void keep_in_view(const pb::Part& part, int most) {
    int seen = 0;
    for (const pb::Shooters& some : play_.all<pb::Shooters>()) {
      if (some.section() == part.section() && some.unit() == part.unit()) {
        seen += skirmish::models_of(some);
      }
    }
    if (seen > most) skirmish::take_from_view(battle_, part, seen - most);
  }

  pb::Part pick_up(PartId id) {
    disengage(id);
    keep_in_view(play_.part(id), 0);
    return battle_.take(id, skirmish::models_of(play_.part(id)));
  }

  Play& play_;
  skirmish::HouseRules house_;
  skirmish::Battle battle_;
};

}  // namespace

std::unique_ptr<Hand> skirmish_hand(Play& play) {
  return std::make_unique<SkirmishHand>(play);
}

}  // namespace garrison::rulings
