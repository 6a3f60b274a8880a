#include "server/report/chapters/turns.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

#include "base/lists.h"
#include "rules/table/places/articles.h"
#include "rules/table/places/place_names.h"
#include "rules/table/state/deployment_places.h"
#include "rules/table/state/position.h"
#include "server/report/history/stretches.h"
#include "server/report/maps/siege_works.h"
#include "server/report/maps/turn_map.h"
#include "server/report/story/beliefs.h"
#include "server/report/story/fight_account.h"
#include "server/report/story/names.h"
#include "server/report/story/passage.h"
#include "server/report/story/surprises.h"

namespace garrison::server {
namespace {

constexpr std::string_view kHowToReadTheMaps =
    "Each map shows the truth at the end of its turn. A white label marks a garrison that the "
    "enemy had not found. Arrows are marches, broken arrows retreats, and dotted ones shots that "
    "did harm. Troops in outline are running, and numbers mark the fights. Where a side's belief "
    "is set beside the truth, it knew nothing of the grey buildings, and was wrong about those "
    "edged in gold.";

// All of a side's troops on a rampart, unit by unit.
std::vector<Belief::Troops> troops_along(const State& state, const pb::Rampart& rampart,
                                         Side side) {
  std::map<UnitId, int> models;
  for (const SectionId section : sections_along(rampart)) {
    for (const auto& [unit, there] : troops_in(state, section, side)) models[unit] += there;
  }
  std::vector<Belief::Troops> troops;
  troops.reserve(models.size());
  for (const auto& [unit, in_all] : models) troops.push_back({unit, in_all});
  return troops;
}

Text dispositions_of(const TurnHistory& history, const State& state, Side side) {
  std::vector<Text> garrisons;
  std::vector<SectionId> left_empty;
  for (const pb::Section& section : history.scenario.sections()) {
    const std::vector<Belief::Troops> troops = troops_in(state, id_of(section), side);
    if (!troops.empty()) {
      if (section.rampart() != 0) continue;
      garrisons.push_back(troops_text(history, troops) + " in " +
                          section_name(history, id_of(section)));
    } else if (contains(deployment_sections_of(history.scenario, side), section.id())) {
      left_empty.push_back(id_of(section));
    }
  }
  for (const pb::Rampart& rampart : history.scenario.ramparts()) {
    if (const auto troops = troops_along(state, rampart, side); !troops.empty())
      garrisons.push_back(troops_text(history, troops) + " along " +
                          place_with_article(rampart.name()));
  }
  std::vector<UnitId> outside;
  std::vector<Point> places;
  for (const pb::Part& part : state.parts()) {
    if (part.side() != side || is_inside(part)) continue;
    add_once(outside, unit_of(part));
    places.push_back(from_message(part.footprint().centre()));
  }
  Text text;
  if (!garrisons.empty())
    add_sentence(text, phrase("{} hid {}", {army_text(history, side), list_of(garrisons, 8)}));
  if (!garrisons.empty() && !left_empty.empty())
    add_sentence(text, phrase("That left {} empty", {sections_text(history, left_empty)}));
  if (places.empty()) return text;
  const auto [west, east] = std::ranges::minmax(places, {}, &Point::x);
  const auto [south, north] = std::ranges::minmax(places, {}, &Point::y);
  const bool across = east.x - west.x >= north.y - south.y;
  const PlaceName first = name_place(history.scenario, across ? west : south);
  const PlaceName last = name_place(history.scenario, across ? east : north);
  add_sentence(
      text,
      phrase("{} formed up {}",
             {garrisons.empty() ? army_text(history, side) : units_text(history, outside),
              first.noun == last.noun ? first.where()
                                      : fmt::format("from {} to {}", first.noun, last.noun)}));
  return text;
}

class TurnTeller {
 public:
  explicit TurnTeller(const TurnHistory& history) : history_(history), beliefs_(history) {}

  // A fork has no deployment of its own.
  Group opening() {
    const TurnHistory::Turn& first = history_.turns.front();
    const bool deployed = first.number == 0;
    const State& state = deployed ? first.state : history_.start;
    Group chapter{Group::Kind::kChapter, deployed ? "Deployment" : "The position at the start"};
    chapter.add(map_of(state, {}, {}, "start", "at the start"))
        .add(Paragraph{std::string(kHowToReadTheMaps) + key_to_siege_works(history_),
                       Paragraph::Tone::kNote});
    if (deployed) {
      for (const Side side : kSides) chapter.add(Paragraph{dispositions_of(history_, state, side)});
      for (const Incident* incident : first.incidents()) add_if_ruling(chapter, *incident);
    }
    for (const Side side : kSides) chapter.add(beliefs_.tell(state, side, "start"));
    return chapter;
  }

  Group chapter_of(const TurnHistory::Turn& turn) {
    const std::string last_headline = std::exchange(headline_, {}).words;
    fights_.clear();
    eventful_.clear();
    Group story;
    for (const TurnHistory::Go& go : turn.goes) tell_go(story, go, turn.state);
    story.add(deadlocks());
    const std::vector<const Incident*> incidents = turn.incidents();
    if (story.blocks.empty()) story.add(Paragraph{"Both sides held their ground."});
    Text cost;
    add_sentence(cost, cost_text(history_, "The turn", toll_of(history_, incidents)));
    story.add(Paragraph{cost, Paragraph::Tone::kNote});

    const std::string name = fmt::format("turn-{}", turn.number);
    Group chapter{Group::Kind::kChapter, fmt::format("Turn {}", turn.number)};
    if (!headline_.words.empty()) chapter.title += ": " + headline_.words;
    const bool can_go_on =
        headline_.interest <= Interest::kFight && last_headline.starts_with("The ");
    if (!last_headline.empty() && headline_.words == last_headline)
      chapter.title += can_go_on ? " goes on" : ", again";
    chapter.add(map_of(turn.state, incidents, fights_, name, "after " + turn_name(turn.number)));
    std::ranges::move(story.blocks, std::back_inserter(chapter.blocks));
    for (const Side side : kSides) chapter.add(beliefs_.tell(turn.state, side, name));
    return chapter;
  }

 private:
  Picture map_of(const State& state, std::span<const Incident* const> incidents,
                 std::span<const FightMark> fights, std::string name, std::string_view when) const {
    Picture map = turn_map(history_, state, incidents, fights);
    map.name = std::move(name);
    map.description = fmt::format("Map: the table {}", when);
    return map;
  }

  static void add_if_ruling(Group& story, const Incident& incident) {
    if (incident.is_ruling) story.add(Paragraph{incident.sentence, Paragraph::Tone::kRuling});
  }

  // A ruling stands by itself, between what came before it and what came after.
  void tell_passages(Group& story, std::span<const Incident* const> incidents) {
    while (!incidents.empty()) {
      const auto ruling = std::ranges::find_if(incidents, &Incident::is_ruling);
      story.add(Paragraph{passage_of(history_, {incidents.begin(), ruling}, headline_)});
      if (ruling == incidents.end()) return;
      add_if_ruling(story, **ruling);
      incidents = {ruling + 1, incidents.end()};
    }
  }

  // Both rounds at one place have one mark on the map.
  int number_of(const Fight& fight) {
    const Rect place = fight.section != SectionId::kNone
                           ? from_message(history_.section(fight.section).shape())
                           : Rect{fight.at, inches(2), inches(2)};
    const auto marked = std::ranges::find(fights_, place, &FightMark::place);
    if (marked != fights_.end()) return marked->number;
    return fights_.emplace_back(FightMark{static_cast<int>(fights_.size()) + 1, place}).number;
  }

  Paragraph deadlocks() {
    std::vector<Text> places;
    for (const auto& [place, eventful] : eventful_) {
      if (!eventful) places.emplace_back(place);
    }
    if (places.empty()) return {};
    headline_.offer("Deadlock", Interest::kEntry);
    return {phrase("The fighting {} went on, and nobody fell.", {list_of(places)})};
  }

  void tell_go(Group& story, const TurnHistory::Go& go, const State& state) {
    const SortedGo sorted = sorted_by_fight(go);
    tell_passages(story, sorted.before);
    for (Group& aside : surprises_in(history_, go, state, headline_)) story.add(std::move(aside));
    for (const Fight& fight : sorted.fights) {
      const bool uneventful = is_uneventful(history_, fight);
      if (!uneventful) story.add(fight_account(history_, fight, number_of(fight), headline_));
      eventful_[place_of_fight(history_, fight)] |= !uneventful;
    }
    tell_passages(story, sorted.after);
  }

  const TurnHistory& history_;
  BeliefTeller beliefs_;
  Headline headline_;
  std::vector<FightMark> fights_;
  // Whether anything came of the turn's fighting at each place.
  std::map<std::string, bool> eventful_;
};

}  // namespace

std::vector<Group> turn_chapters(const TurnHistory& history) {
  TurnTeller teller(history);
  std::vector<Group> chapters{teller.opening()};
  for (const TurnHistory::Turn& turn : history.turns) {
    if (turn.number > 0) chapters.push_back(teller.chapter_of(turn));
  }
  return chapters;
}

}  // namespace garrison::server
