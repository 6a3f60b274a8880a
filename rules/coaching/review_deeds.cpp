#include "rules/coaching/review_deeds.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "base/lists.h"
#include "base/text.h"
#include "rules/game/report_terms.h"
#include "rules/table/places/articles.h"

namespace garrison {
namespace {

constexpr std::size_t kMostDeedsTold = 3;
constexpr std::size_t kMostDoersNamed = 3;
// In standard deviations.
constexpr double kLeastLuckTold = 0.75;

// Gathers what was done in a stretch, and tells the few things that bear most on its cause.
class DeedTeller {
 public:
  DeedTeller(const Swing& swing, const Game& game)
      : layout_(game.layout()),
        terms_(game.rule_set().make_report_terms(layout_.scenario())),
        side_(swing.stretch.side),
        orders_first_(swing.cause != pb::Review::TurningPoint::CAUSE_DICE) {}

  void read(const PlayedStep& step, const State& before, const State& after) {
    for (const pb::Event& event : step.told.events()) {
      if (!event.rolls().empty()) last_roll_ = terms_->sentence(event);
      const Deed deed = terms_->deed(event, before);
      const UnitId loser{event.suffered().unit()};
      if (event.has_suffered() && after.losses(loser).lost() < layout_.unit(loser).models())
        continue;
      deed.kind == Deed::Kind::kOther ? read_shared(event) : read(deed, event);
    }
  }

  std::string sentences() && {
    if (told_.empty() && !orders_first_) return last_roll_;
    std::vector<const Told*> chosen;
    chosen.reserve(told_.size());
    for (const Told& one : told_) chosen.push_back(&one);
    std::ranges::stable_sort(chosen, std::greater{}, &Told::rank);
    chosen.resize(std::min(chosen.size(), kMostDeedsTold));
    std::ranges::sort(chosen);
    std::vector<std::string> all;
    all.reserve(chosen.size());
    for (const Told* one : chosen) {
      std::vector<std::string> doers = one->doers;
      if (doers.size() > kMostDoersNamed) {
        doers.resize(kMostDoersNamed);
        doers.back() = fmt::format("{} others", one->doers.size() - kMostDoersNamed + 1);
      }
      all.push_back(
          as_sentence(listed(doers) + " " + one->words + (one->harm ? effect_of(*one->harm) : "")));
    }
    return fmt::format("{}", fmt::join(all, " "));
  }

 private:
  enum Rank : std::uint8_t { kMarch, kMiss, kEntry, kHit, kNotable, kAttack, kGrave, kOwnAttack };

  struct Told {
    std::vector<std::string> doers;
    std::string words;
    Rank rank = kMarch;
    // Of all their shots.
    std::optional<Deed::Harm> harm;
  };

  Told& add(const std::string& doer, const std::string& words, Rank rank) {
    // "Was" and "were" go by the doer, so only what a side's orders did is told together.
    const bool joins = rank != kNotable && rank != kGrave;
    const auto same = std::ranges::find_if(told_, [&](const Told& one) {
      return one.words == words && (joins || contains(one.doers, doer));
    });
    if (same == told_.end()) return told_.emplace_back(Told{{doer}, words, rank});
    if (!contains(same->doers, doer)) same->doers.push_back(doer);
    return *same;
  }

  [[nodiscard]] std::string place(SectionId section) const {
    return place_with_article(layout_.name(section));
  }

  [[nodiscard]] std::string doer_of(const Deed& deed, const pb::Event& event) const {
    if (deed.unit != UnitId::kNone) return layout_.name(deed.unit);
    return event.side() != pb::SIDE_UNSPECIFIED ? army_with_article(layout_.name(event.side()))
                                                : place(deed.section);
  }

  void read(const Deed& deed, const pb::Event& event) {
    if (deed.kind == Deed::Kind::kNews) {
      if (deed.weight == Deed::Weight::kSlight) return;
      add(doer_of(deed, event), deed.words, deed.weight >= Deed::Weight::kRout ? kGrave : kNotable);
    } else if (deed.kind == Deed::Kind::kAttack || deed.kind == Deed::Kind::kShot) {
      if (deed.section == SectionId::kNone && deed.target == UnitId::kNone) return;
      const std::string words = fmt::format(
          "{} {}", deed.words,
          deed.section != SectionId::kNone ? place(deed.section) : layout_.name(deed.target));
      if (deed.kind == Deed::Kind::kAttack) {
        add(doer_of(deed, event), words, orders_first_ ? kOwnAttack : kAttack);
      } else {
        Told& fire = add(doer_of(deed, event), words, kMiss);
        const int earlier = fire.harm ? fire.harm->count : 0;
        fire.harm = deed.harm;
        fire.harm->count += earlier;
        if (deed.harm.count > 0) fire.rank = kHit;
      }
    }
  }

  void read_shared(const pb::Event& event) {
    const auto name = [this](std::uint32_t unit) { return layout_.name(UnitId{unit}); };
    if (event.has_moved() && event.side() == side_ && orders_first_) {
      if (event.moved().manner() == pb::Moved::MANNER_MARCH)
        add(name(event.moved().unit()), "moved", kMarch);
    } else if (event.has_entered() && !event.entered().sections().empty()) {
      add(name(event.entered().unit()),
          "went into " + place(SectionId{event.entered().sections(0)}), kEntry);
    } else if (event.has_left()) {
      add(name(event.left().unit()), "came out of " + place(SectionId{event.left().section()}),
          kEntry);
    } else if (event.has_halted() && event.halted().unit() != 0) {
      add(name(event.halted().unit()),
          fmt::format("found {} held", place(SectionId{event.halted().section()})), kAttack);
    } else if (event.has_exited()) {
      add(name(event.exited().unit()), "got away by the exit", kAttack);
    } else if (event.has_arrived()) {
      add(name(event.arrived().unit()), "marched on", kHit);
    } else if (event.has_dusk_tried()) {
      add("the light", event.dusk_tried().goes_on() ? "held for another turn" : "failed", kGrave);
    } else if (event.expected().state() == pb::Expected::STATE_DELAYED) {
      for (const std::uint32_t unit : event.expected().units())
        add(name(unit), "failed to appear", kHit);
    }
  }

  const Layout& layout_;
  std::unique_ptr<const ReportTerms> terms_;
  Side side_;
  bool orders_first_;
  std::vector<Told> told_;
  // For dice that did nothing that a report would tell of, such as a rally that failed.
  std::string last_roll_;
};

}  // namespace

std::string deeds_in(const Swing& swing, const Game& game, PlayRecord& record) {
  DeedTeller teller(swing, game);
  State state = record.state_at(swing.stretch.from);
  for (const PlayedStep& step : record.steps_in(swing.stretch)) {
    const State before = state;
    apply_step(step, state);
    if (step.kind == PlayedStep::Kind::kOrder) teller.read(step, before, state);
  }
  return std::move(teller).sentences();
}

std::string luckiest_dice_in(const Swing& swing, const Game& game, const PlayRecord& record) {
  const auto terms = game.rule_set().make_report_terms(game.layout().scenario());
  std::map<std::pair<Side, std::string_view>, Successes> tallies;
  for (const PlayedStep& step : record.steps_in(swing.stretch)) {
    if (step.kind != PlayedStep::Kind::kOrder) continue;
    for (const pb::Event& event : step.told.events()) {
      for (const Trial& trial : terms->trials(event)) tallies[{trial.side, trial.name}].add(trial);
    }
  }
  std::string sentence;
  double most = kLeastLuckTold;
  for (const auto& [kind, tally] : tallies) {
    const auto& [side, name] = kind;
    const double luck = tally.luck() * (side == swing.gainer() ? 1 : -1);
    if (luck <= most) continue;
    most = luck;
    sentence = fmt::format("{} ({}): {} of {}, where the average is {:.1f}.", name,
                           game.layout().name(side), tally.made, tally.tries, tally.expected);
  }
  return sentence;
}

std::string as_sentence(std::string words) {
  if (words.starts_with("the ")) words.front() = 'T';
  return words + ".";
}

}  // namespace garrison
