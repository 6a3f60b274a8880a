#include "rules/skirmish/report/deeds.h"

#include <fmt/core.h>

#include "base/text.h"
#include "rules/skirmish/state/skirmish_position.h"
#include "rules/table/places/articles.h"
#include "rules/table/state/with_id.h"

namespace garrison::skirmish {
namespace {

class DeedReader {
 public:
  DeedReader(const pb::Scenario& scenario, const pb::Event& event, const Pieces& before)
      : scenario_(scenario), event_(event), before_(before) {}

  [[nodiscard]] Deed read() const {
    switch (event_.kind_case()) {
      case pb::Event::kCharged:
        return charge(event_.charged());
      case pb::Event::kVolleyed:
        return volley(event_.volleyed());
      case pb::Event::kBattered:
        return shot(event_.battered().unit(), "battered", event_.battered().aim(),
                    event_.battered().tally());
      case pb::Event::kStruck:
        return {.kind = Deed::Kind::kFighting,
                .unit = UnitId{event_.struck().unit()},
                .target = UnitId{event_.struck().target_unit()},
                .section = SectionId{event_.struck().section()}};
      case pb::Event::kRoundDecided:
        return {.kind = Deed::Kind::kFighting,
                .section = SectionId{event_.round_decided().section()}};
      case pb::Event::kFrightened:
      case pb::Event::kMerged:
      case pb::Event::kReacted:
      case pb::Event::kManned:
      case pb::Event::kPlanDrawn:
      case pb::Event::kAdvanced:
      case pb::Event::kMachineLost:
        return Deed::detail();
      default:
        return read_news();
    }
  }

 private:
  using Weight = Deed::Weight;

  [[nodiscard]] Deed read_news() const {
    switch (event_.kind_case()) {
      case pb::Event::kDivided:
        return passage(event_.divided());
      case pb::Event::kWithdrew:
        return news_at(event_.withdrew().section(), event_.withdrew().unit(), Weight::kNotable,
                       "drew back from");
      case pb::Event::kAssaultTurned:
        return turning_point(event_.assault_turned());
      case pb::Event::kMisfired:
        return event_.misfired().result() == pb::Misfired::RESULT_DESTROYED
                   ? Deed::news(event_.misfired().unit(), Weight::kLoss, "blew up", "A misfire")
                   : Deed::news(event_.misfired().unit(), Weight::kNotable, "misfired");
      case pb::Event::kNerveTested:
        return test(event_.nerve_tested());
      case pb::Event::kDrivenOut:
        return news_at(event_.driven_out().section(), event_.driven_out().unit(), Weight::kRout,
                       event_.driven_out().opening() != 0 ? "abandoned" : "found no way out of");
      case pb::Event::kPursued:
        return pursuit(event_.pursued());
      case pb::Event::kBarrierChanged:
        return barrier(event_.barrier_changed().barrier());
      case pb::Event::kCollapsed:
        return collapse(event_.collapsed());
      case pb::Event::kLadderChanged:
        return ladders(event_.ladder_changed());
      case pb::Event::kFireChanged:
        return fire(event_.fire_changed());
      case pb::Event::kLeaderJoined:
        return event_.leader_joined().unit() == 0
                   ? Deed::detail()
                   : Deed::news(event_.leader_joined().leader(), Weight::kSlight,
                                "joined " + unit(event_.leader_joined().unit()).name());
      case pb::Event::kSpellCast:
        return spell(event_.spell_cast());
      case pb::Event::kScried:
        return news_at(event_.scried().section(), 0, Weight::kNotable, "saw by magic into");
      case pb::Event::kMoved:
        return forced_move(event_.moved());
      case pb::Event::kSuffered:
        return loss(event_.suffered());
      default:
        return {};
    }
  }

  // The section's name follows the words.
  [[nodiscard]] Deed news_at(std::uint32_t section, std::uint32_t unit, Weight weight,
                             std::string_view words, std::string_view headline = {}) const {
    Deed deed = Deed::news(unit, weight, fmt::format("{} {}", words, place(section)));
    deed.section = SectionId{section};
    if (!headline.empty()) deed.headline = fmt::format("{} {}", headline, place(section));
    return deed;
  }

  [[nodiscard]] const pb::Unit& unit(std::uint32_t id) const {
    return with_id(scenario_.units(), id);
  }
  [[nodiscard]] std::string place(std::uint32_t section) const {
    return place_with_article(with_id(scenario_.sections(), section).name());
  }
  [[nodiscard]] const pb::Opening& opening(std::uint32_t id) const {
    return with_id(scenario_.openings(), id);
  }

  [[nodiscard]] Deed charge(const pb::DeclaredCharge& charge) const {
    return {.kind = Deed::Kind::kAttack,
            .unit = UnitId{charge.chargers().unit()},
            .target = unit_in_id(PartId{charge.target().part()}),
            .section = SectionId{charge.target().section()},
            .from = section_charged_from(charge.chargers()),
            .words = "charged"};
  }

  // Those who charge out of a section are a new part by the time that the charge is told.
  [[nodiscard]] SectionId section_charged_from(const pb::Group& chargers) const {
    if (const auto* part = before_.find<pb::Part>(PartId{chargers.part()}))
      return section_of(*part);
    return SectionId::kNone;
  }

  [[nodiscard]] Deed volley(const pb::Volleyed& volleyed) const {
    Deed deed = shot(volleyed.unit(), event_.rule() == "S34" ? "threw a spell at" : "shot at",
                     volleyed.aim(), volleyed.tally());
    deed.from = SectionId{volleyed.section()};
    deed.shot_from = from_message(volleyed.from());
    return deed;
  }

  [[nodiscard]] Deed shot(std::uint32_t by, std::string_view verb, const pb::Aim& aim,
                          const pb::Tally& tally) const {
    Deed deed{.kind = Deed::Kind::kShot, .unit = UnitId{by}, .words = std::string(verb)};
    const int wounds = static_cast<int>(tally.wounds());
    if (aim.has_walls() || aim.has_barrier()) {
      deed.section = SectionId{section_of_aim(aim)};
      if (aim.has_barrier()) deed.words += fmt::format(" the {} of", opening(aim.barrier()).name());
      deed.harm = {wounds, "doing", "point of damage", "points of damage"};
      return deed;
    }
    const auto& shooters = before_.get_or_blank<pb::Shooters>(ShootersId{aim.shooters()});
    deed.target = aim.has_part() ? unit_in_id(PartId{aim.part()}) : UnitId{shooters.unit()};
    deed.section = SectionId{shooters.section()};
    const bool tough =
        deed.target != UnitId::kNone && unit(raw(deed.target)).skirmish().wounds() > 1;
    deed.harm = tough ? Deed::Harm{wounds, "causing", "wound", "wounds"}
                      : Deed::Harm{wounds, "killing", "", ""};
    return deed;
  }

  [[nodiscard]] Deed passage(const pb::Divided& divided) const {
    if (event_.rule() != "S5" || divided.openings_size() != 1) return Deed::detail();
    const pb::Opening& doorway = opening(divided.openings(0).opening());
    if (doorway.leads_to() == 0) return Deed::detail();
    return Deed::news(divided.unit(), Weight::kSlight,
                      fmt::format("slipped unseen between {} and {}", place(doorway.section()),
                                  place(doorway.leads_to())));
  }

  [[nodiscard]] Deed turning_point(const pb::AssaultTurned& turned) const {
    const std::uint32_t section = turned.section();
    switch (turned.kind()) {
      case pb::AssaultTurned::KIND_OPENINGS_WON:
        return news_at(section, 0, Weight::kNotable, "won the way into");
      case pb::AssaultTurned::KIND_BROKEN_INTO:
        return news_at(section, 0, Weight::kRout, "broke into", "The storming of");
      case pb::AssaultTurned::KIND_TAKEN:
        return news_at(section, 0, Weight::kCapture, "cleared", "The fall of");
      default:
        return news_at(section, 0, Weight::kRout, "gave up the assault on", "The defence of");
    }
  }

  [[nodiscard]] Deed test(const pb::NerveTested& test) const {
    if (test.cause() == pb::NerveTested::CAUSE_RALLY)
      return test.passed() ? Deed::news(test.unit(), Weight::kNotable, "rallied") : Deed::detail();
    if (test.cause() == pb::NerveTested::CAUSE_FEAR)
      return test.passed() ? Deed::detail()
                           : Deed::news(test.unit(), Weight::kNotable, "took fright");
    const bool panic = test.cause() == pb::NerveTested::CAUSE_PANIC;
    if (test.passed())
      return panic ? Deed::detail() : Deed::news(test.unit(), Weight::kSlight, "stood firm");
    return Deed::news(test.unit(), Weight::kRout, panic ? "panicked" : "broke",
                      "The flight of " + unit(test.unit()).name());
  }

  [[nodiscard]] Deed pursuit(const pb::Pursued& pursued) const {
    if (pursued.caught().empty())
      return Deed::news(pursued.unit(), Weight::kSlight, "gave chase in vain");
    std::vector<std::string> names;
    for (const std::uint32_t id : pursued.caught()) names.push_back(unit(id).name());
    return Deed::news(pursued.unit(), Weight::kRout, "ran down " + listed(names));
  }

  [[nodiscard]] Deed barrier(const pb::Barrier& barrier) const {
    const pb::Opening& door = opening(barrier.opening());
    if (event_.rule() == "S7" && door.kind() == pb::Opening::KIND_GATEWAY)
      return news_at(door.section(), 0, Weight::kRout, fmt::format("took the {} of", door.name()),
                     "A way through");
    if (!barrier.broken() || event_.rule() != "S24") return Deed::detail();
    return news_at(door.section(), 0, Weight::kRout, fmt::format("lost the {} of", door.name()),
                   "A way into");
  }

  [[nodiscard]] Deed collapse(const pb::Collapsed& collapsed) const {
    int buried = 0;
    int survivors = 0;
    for (const pb::Collapsed::Buried& troops : collapsed.buried()) {
      buried += static_cast<int>(troops.models());
      survivors += static_cast<int>(troops.survivors());
    }
    std::string words = "came down, with nobody inside";
    if (buried > 0) {
      words = fmt::format("came down on the {} inside, and {} crawled out", buried,
                          survivors == 0 ? "none" : std::to_string(survivors));
    }
    if (collapsed.breach()) {
      words = buried == 0
                  ? "was breached, with nobody there"
                  : fmt::format("was breached, which slew {} of the {} there",
                                buried == survivors ? "none" : std::to_string(buried - survivors),
                                buried);
    }
    Deed deed = Deed::news(
        0, Weight::kCapture, words,
        (collapsed.breach() ? "The breach in " : "The collapse of ") + place(collapsed.section()));
    deed.section = SectionId{collapsed.section()};
    return deed;
  }

  [[nodiscard]] Deed ladders(const pb::LadderChanged& change) const {
    const std::string some = change.openings_size() == 1 ? "a ladder" : "ladders";
    if (change.kind() == pb::LadderChanged::KIND_SET)
      return news_at(change.section(), change.unit(), Weight::kNotable,
                     fmt::format("set {} against", some), "The ladders at");
    if (change.kind() != pb::LadderChanged::KIND_THROWN_DOWN) return Deed::detail();
    return news_at(change.section(), 0, Weight::kNotable, fmt::format("threw down {} at", some));
  }

  [[nodiscard]] std::uint32_t section_of_aim(const pb::Aim& aim) const {
    return aim.has_barrier() ? opening(aim.barrier()).section() : aim.walls();
  }

  [[nodiscard]] Deed fire(const pb::FireChanged& change) const {
    const std::uint32_t section = section_of_aim(change.aim());
    const std::string door = change.aim().has_barrier()
                                 ? fmt::format(" the {} of", opening(change.aim().barrier()).name())
                                 : "";
    if (change.kind() == pb::FireChanged::KIND_LIT)
      return news_at(section, change.unit(), Weight::kRout, "set light to" + door,
                     "The burning of");
    if (change.kind() == pb::FireChanged::KIND_PUT_OUT)
      return news_at(section, change.unit(), Weight::kNotable, "put out the fire at" + door);
    if (change.spread_to().empty()) return Deed::detail();
    Deed deed = Deed::news(0, Weight::kNotable, "spread its fire");
    deed.section = SectionId{section};
    return deed;
  }

  // A spell that hits is told by the volley that follows it.
  [[nodiscard]] Deed spell(const pb::SpellCast& cast) const {
    if (cast.result() == pb::SpellCast::RESULT_MISCAST)
      return Deed::news(cast.unit(), Weight::kNotable, "was hurt by his own " + cast.spell());
    const auto& spells = unit(cast.unit()).skirmish().spells();
    const bool hits = std::ranges::any_of(spells, [&](const pb::Spell& known) {
      return known.name() == cast.spell() && known.effect() == pb::Spell::EFFECT_HITS;
    });
    return cast.result() == pb::SpellCast::RESULT_CAST && !hits
               ? Deed::news(cast.unit(), Weight::kSlight, "cast " + cast.spell())
               : Deed::detail();
  }

  [[nodiscard]] Deed forced_move(const pb::Moved& moved) const {
    if (moved.manner() == pb::Moved::MANNER_RUN)
      return Deed::news(moved.unit(), Weight::kNotable, "fled");
    return moved.manner() == pb::Moved::MANNER_RETIRE ? Deed::detail() : Deed{};
  }

  // It is told only if it leaves nobody.
  [[nodiscard]] Deed loss(const pb::Suffered& suffered) const {
    const pb::Unit& loser = unit(suffered.unit());
    const bool one = loser.models() == 1 || loser.skirmish().weapon().has_machine();
    return Deed::news(suffered.unit(), Weight::kLoss,
                      event_.rule() == "S20" ? "took no further part"
                                             : fmt::format("{} wiped out", one ? "was" : "were"),
                      "The end of " + loser.name());
  }

  const pb::Scenario& scenario_;
  const pb::Event& event_;
  const Pieces& before_;
};

}  // namespace

Deed deed_of(const pb::Scenario& scenario, const pb::Event& event, const Pieces& before) {
  return DeedReader(scenario, event, before).read();
}

}  // namespace garrison::skirmish
