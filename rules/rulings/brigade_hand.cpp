#include <algorithm>

#include "rules/brigade/town.h"
#include "rules/rulings/hand.h"
#include "rules/table/placing.h"
#include "rules/table/refusal.h"
#include "rules/table/sightings.h"
#include "rules/table/text.h"
#include "rules/table/troops.h"

namespace garrison::rulings {
namespace {

class BrigadeHand final : public Hand {
 public:
  explicit BrigadeHand(Play& play)
      : play_(play), house_(house_rules_of<brigade::HouseRules>(play.table().scenario())) {}

  [[nodiscard]] Result<> check_loose(const pb::Part& part) const override {
    const auto& move = play_.get_or_blank<pb::BrigadeMove>();
    const auto involves_it = [&](const pb::Attack& attack) {
      return attack.part() == part.id() || attack.target().part() == part.id();
    };
    if (std::ranges::any_of(move.attacks(), involves_it) || is_attacked(section_of(part)) ||
        std::ranges::count(move.hit(), part.id()) + std::ranges::count(move.broken(), part.id()) >
            0) {
      return refuse("B2", "{} has a combat or a test to come; let the move end, or rewind",
                    play_.name(part));
    }
    return {};
  }

  void reveal(SectionId section, Side of) override {
    sight_empty(play_, section, of);
    for (const PartId id : play_.parts_in(section, of)) brigade::show_garrison(play_, id);
  }

  void set_models(PartId id, int models) override {
    if (models > 0) {
      play_.edit<pb::Part>(id).set_models(models);
      return;
    }
    forget_where_it_was(play_.part(id));
    play_.remove<pb::Part>(id);
  }

  Result<std::string> correct(PartId id, const pb::Ruling::Correct& ruling) override {
    if (ruling.has_casualties()) return set_casualties(play_.part(id), ruling.casualties());
    const pb::Morale morale = ruling.morale();
    if (morale == pb::MORALE_UNSPECIFIED || !pb::Morale_IsValid(morale)) {
      return refuse("B1", "a brigade is formed, disordered, shaken or routing");
    }
    if (morale == pb::MORALE_ROUTING && is_inside(play_.part(id))) {
      return refuse("B1", "a routing brigade cannot stay in a section; move it out first");
    }
    brigade::edit_brigade(play_, id).set_morale(morale);
    return fmt::format("is {}", brigade::word_for(morale));
  }

  Result<std::string> correct(const pb::Ruling::CorrectDamage& /*ruling*/) override {
    return refuse("B5", "buildings take no damage under the brigade rules");
  }

  Result<> put_inside(PartId id, SectionId section) override {
    const pb::Part& part = play_.part(id);
    const std::string& name = play_.table().name(section);
    if (is_attacked(section) || brigade::garrison_of(play_, section) != nullptr) {
      return refuse("B5", "{} is held, or is being attacked", name);
    }
    if (brigade::is_routing(part)) return refuse("B1", "a routing brigade cannot hold a section");
    if (play_.is_hidden(part)) {
      play_.edit<pb::Part>(id).set_section(raw(section));
      return {};
    }
    brigade::occupy(play_, house_, id, section, nullptr, "",
                    fmt::format("{} is now in {}.", play_.name(part), name));
    pb::BrigadePart& state = brigade::edit_brigade(play_, id);
    state.set_unsettled(state.ordered());
    return {};
  }

  Result<> put_in_open(PartId id, Point centre, int facing) override {
    const pb::Part& part = play_.part(id);
    const Rect footprint = brigade::footprint_at(play_, house_, part, centre, facing);
    GARRISON_TRY(fits(play_, {.side = part.side(), .self = id}, footprint));
    forget_where_it_was(part);
    brigade::edit_brigade(play_, id).set_occupation(0);
    brigade::edit_brigade(play_, id).set_established(false);
    move_part(play_, id, footprint, {}, pb::Moved::MANNER_UNSPECIFIED, "",
              fmt::format("{} now stands at {}.", play_.name(part), to_text(centre)));
    return {};
  }

 private:
  [[nodiscard]] bool is_attacked(SectionId section) const {
    return section != SectionId::kNone &&
           std::ranges::any_of(
               play_.get_or_blank<pb::BrigadeMove>().attacks(),
               [&](const pb::Attack& a) { return a.target().section() == raw(section); });
  }

  // Only a garrison that was known to be there is known to have gone.
  void forget_where_it_was(const pb::Part& part) {
    if (is_inside(part) && !play_.is_hidden(part))
      sight_empty(play_, section_of(part), part.side());
  }

  Result<std::string> set_casualties(const pb::Part& part, std::uint32_t casualties) {
    const int before = brigade::casualties_of(play_, part);
    const int now = static_cast<int>(std::min<std::uint32_t>(casualties, INT16_MAX));
    edit_losses_of(play_, unit_of(part)).set_casualties(now);
    if (brigade::is_spent(play_, house_, part)) {
      return refuse("B1", "so many would destroy {}; set its models to 0 instead",
                    play_.name(part));
    }
    tell_suffered(play_, unit_of(part), 0, now - before);
    return "has " + counted(now, "casualty", "casualties");
  }

  Play& play_;
  brigade::HouseRules house_;
};

}  // namespace

std::unique_ptr<Hand> brigade_hand(Play& play) {
  return std::make_unique<BrigadeHand>(play);
}

}  // namespace garrison::rulings
