#include "server/report/story/passage.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

#include "rules/table/geometry/geometry_text.h"
#include "rules/table/state/with_id.h"
#include "server/report/story/marches.h"
#include "server/report/story/names.h"
#include "server/report/story/shots.h"

namespace garrison::server {
namespace {

Interest interest_of(Deed::Weight weight) {
  using enum Interest;
  constexpr std::array kInterests{kSlight, kNotable, kRout, kLoss, kCapture};
  return kInterests.at(static_cast<std::size_t>(weight));
}

class PassageWriter {
 public:
  PassageWriter(const TurnHistory& history, std::span<const Incident* const> incidents)
      : history_(history), incidents_(incidents) {}

  // Marches, and each side's shots, are told together, where the first of them came.
  std::vector<Clause> clauses() && {
    bool marches_told = false;
    BySide<bool> shots_told;
    for (const Incident* incident : incidents_) {
      if (is_march(*incident)) {
        if (!std::exchange(marches_told, true)) add_all(marches_in(history_, incidents_));
      } else if (incident->deed.kind == Deed::Kind::kShot) {
        const Side side = incident->event->side();
        if (!std::exchange(shots_told[side], true)) add_all(shots_in(history_, incidents_of(side)));
      } else if (incident->deed.kind == Deed::Kind::kOther) {
        add_shared_event(*incident);
      } else if (incident->deed.kind == Deed::Kind::kNews) {
        add_news(*incident);
      } else if (incident->deed.kind == Deed::Kind::kAttack) {
        add_attack(incident->deed);
      }
    }
    return std::move(clauses_);
  }

 private:
  [[nodiscard]] std::vector<const Incident*> incidents_of(Side side) const {
    std::vector<const Incident*> own(incidents_.begin(), incidents_.end());
    std::erase_if(own,
                  [side](const Incident* incident) { return incident->event->side() != side; });
    return own;
  }

  void add_all(const std::vector<Clause>& clauses) {
    clauses_.insert(clauses_.end(), clauses.begin(), clauses.end());
  }

  void add(std::uint32_t unit, Text predicate, Interest interest, std::string headline = {}) {
    clauses_.push_back({{UnitId{unit}}, {}, std::move(predicate), interest, std::move(headline)});
  }

  void add_news(const Incident& incident) {
    const Deed& deed = incident.deed;
    Clause clause{
        .predicate = deed.words, .interest = interest_of(deed.weight), .headline = deed.headline};
    if (deed.unit != UnitId::kNone) {
      clause.units = {deed.unit};
    } else if (incident.event->side() != pb::SIDE_UNSPECIFIED) {
      clause.subject = army_text(history_, incident.event->side());
      last_army_news_ = &incident;
    } else {
      clause.subject = section_name(history_, deed.section);
    }
    clauses_.push_back(std::move(clause));
  }

  // An attack that led to no fight.
  void add_attack(const Deed& deed) {
    attacks_[{deed.unit, deed.section}] = clauses_.size();
    add(raw(deed.unit), phrase("{} {}", {deed.words, target_text(history_, deed)}),
        Interest::kNotable);
  }

  void add_shared_event(const Incident& incident) {
    const pb::Event& event = *incident.event;
    switch (event.kind_case()) {
      case pb::Event::kEntered:
        add_entry(event.entered());
        break;
      case pb::Event::kLeft:
        add_coming_out(event.left().unit());
        break;
      case pb::Event::kHalted:
        // A garrison that was not known of is told as a surprise.
        if (event.halted().unit() == 0 || !incident.of_target || !incident.of_target->seen_held())
          break;
        add(event.halted().unit(), "found " + place(event.halted().section()) + " held",
            Interest::kNotable);
        break;
      case pb::Event::kExited:
        add(event.exited().unit(), "got away by the exit", Interest::kRout, "Away by the exit");
        break;
      case pb::Event::kHeld:
        add_holder(event.held());
        break;
      case pb::Event::kArrived:
        add_arrival(event.arrived());
        break;
      case pb::Event::kExpected:
        add_delay(event.expected());
        break;
      case pb::Event::kDuskTried:
        clauses_.push_back({.predicate = event.dusk_tried().goes_on()
                                             ? "There was light for another turn"
                                             : "Night fell",
                            .interest = Interest::kNotable});
        break;
      // Other parts of the report tell these.
      case pb::Event::kDeployed:
      case pb::Event::kPhaseBegan:
      case pb::Event::kMoved:
      case pb::Event::kFoundEmpty:
      case pb::Event::kSuffered:
      case pb::Event::kEnded:
        break;
      default:
        if (!incident.sentence.empty())
          clauses_.push_back({.predicate = incident.sentence, .interest = Interest::kNotable});
    }
  }

  // All who came over one edge are told of together.
  void add_arrival(const pb::Arrived& first) {
    if (!edges_told_.insert(first.edge()).second) return;
    Clause clause{
        .predicate = fmt::format("marched on from the {}", compass_point(bearing_of(first.edge()))),
        .interest = Interest::kRout};
    for (const Incident* incident : incidents_) {
      const pb::Arrived& arrived = incident->event->arrived();
      if (incident->event->has_arrived() && arrived.edge() == first.edge())
        clause.units.push_back(UnitId{arrived.unit()});
    }
    const pb::Unit& unit = history_.unit(UnitId{first.unit()});
    const bool as_a_command = clause.units.size() > 1 && unit.command() != 0;
    clause.headline =
        "The arrival of " +
        (as_a_command ? with_id(history_.scenario.commands(), unit.command()).name() : unit.name());
    clauses_.push_back(std::move(clause));
  }

  void add_delay(const pb::Expected& expected) {
    if (expected.state() == pb::Expected::STATE_DUE || expected.units().empty()) return;
    Clause clause{.predicate = expected.state() == pb::Expected::STATE_BLOCKED
                                   ? "found the way on blocked"
                                   : "failed to appear",
                  .interest = Interest::kNotable};
    for (const std::uint32_t unit : expected.units()) clause.units.push_back(UnitId{unit});
    clauses_.push_back(std::move(clause));
  }

  // A unit may come out of several sections, which is told once.
  void add_coming_out(std::uint32_t unit) {
    if (!came_out_.insert(unit).second) return;
    std::vector<SectionId> sections;
    for (const Incident* incident : incidents_) {
      const pb::Left& left = incident->event->left();
      if (left.unit() == unit) add_once(sections, SectionId{left.section()});
    }
    add(unit, "came out of " + sections_text(history_, sections), Interest::kEntry);
  }

  void add_entry(const pb::Entered& entered) {
    std::vector<SectionId> sections;
    for (const std::uint32_t section : entered.sections()) sections.push_back(SectionId{section});
    if (sections.empty()) return;
    const std::string headline = "Into " + section_name(history_, sections.front());
    const auto attack = attacks_.extract({UnitId{entered.unit()}, sections.front()});
    if (attack.empty()) {
      add(entered.unit(), "went into " + sections_text(history_, sections), Interest::kEntry,
          headline);
    } else {
      Clause& clause = clauses_[attack.mapped()];
      clause.predicate += " and walked straight in";
      clause.headline = headline;
    }
  }

  void add_holder(const pb::Held& held) {
    const std::string name = place(held.section());
    if (held.by() == pb::SIDE_UNSPECIFIED) {
      clauses_.push_back(
          {.predicate = "Nobody was left in " + name, .interest = Interest::kNotable});
      return;
    }
    // After "cleared the Inn" the name would be repeated, and after "gave up" the news.
    const bool follows =
        last_army_news_ != nullptr && last_army_news_->deed.section == SectionId{held.section()};
    if (follows && last_army_news_->event->side() != held.by()) return;
    clauses_.push_back({.subject = army_text(history_, held.by()),
                        .predicate = follows ? "took possession" : "held " + name,
                        .interest = Interest::kNotable});
  }

  [[nodiscard]] std::string place(std::uint32_t section) const {
    return section_name(history_, SectionId{section});
  }

  const TurnHistory& history_;
  std::span<const Incident* const> incidents_;
  std::vector<Clause> clauses_;
  const Incident* last_army_news_ = nullptr;
  std::set<std::uint32_t> came_out_;
  std::set<pb::Edge> edges_told_;
  // Where in `clauses_` each attack on a section is.
  std::map<std::pair<UnitId, SectionId>, std::size_t> attacks_;
};

}  // namespace

Text passage_of(const TurnHistory& history, std::span<const Incident* const> incidents,
                Headline& headline) {
  const std::vector<Clause> clauses = PassageWriter(history, incidents).clauses();
  for (const Clause& clause : clauses) headline.offer(clause.headline, clause.interest);
  return paragraph_of(history, clauses);
}

BySide<Toll> toll_of(const TurnHistory& history, std::span<const Incident* const> incidents) {
  BySide<Toll> tolls;
  for (const Incident* incident : incidents) {
    // T16: casualties that troops start with are no cost of this battle.
    if (!incident->event->has_suffered() || incident->event->rule() == "T16") continue;
    const pb::Suffered& suffered = incident->event->suffered();
    Toll& toll = tolls[history.unit(UnitId{suffered.unit()}).side()];
    toll.lost += suffered.lost() - incident->given_back;
    toll.casualties += suffered.casualties();
  }
  return tolls;
}

Text cost_text(const TurnHistory& history, std::string_view subject, const BySide<Toll>& tolls) {
  Text text;
  for (const Side side : kSides) {
    const std::string toll = history.terms->toll(static_cast<int>(tolls[side].lost),
                                                 static_cast<int>(tolls[side].casualties));
    if (toll.empty()) continue;
    text += phrase("{} {} {}", {text.empty() ? Text(subject) + " cost" : ", and",
                                army_text(history, side), toll});
  }
  return text;
}

}  // namespace garrison::server
