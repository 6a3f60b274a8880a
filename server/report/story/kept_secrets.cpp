#include "server/report/story/kept_secrets.h"

#include <algorithm>

#include "base/lists.h"
#include "base/text.h"
#include "rules/table/geometry/geometry_text.h"
#include "rules/table/state/deployment_places.h"
#include "rules/table/state/position.h"
#include "server/report/story/names.h"

namespace garrison::server {
namespace {

constexpr std::size_t kMostSecretsOfASide = 5;
// Troops this near to an empty section could have walked in.
constexpr Length kWithinAMove = inches(6);

std::string points_text(int points) {
  return counted(points, "point", "points");
}

// The nearest that a side's troops in the open stood to a section while it was empty, if near at
// all.
Text nearest_approach(const TurnHistory& history, const pb::Section& section, Side side) {
  const Shape shape(from_message(section.shape()));
  Text approach;
  Length nearest = kWithinAMove;
  // Whoever stood there after the last turn had no move left to make.
  for (const TurnHistory::Turn& turn : std::span(history.turns).first(history.turns.size() - 1)) {
    if (!troops_in(turn.state, id_of(section), enemy_of(side)).empty()) continue;
    for (const pb::Part& part : turn.state.parts()) {
      if (part.side() != side || is_inside(part) || history.terms->is_running(part)) continue;
      const Length gap = distance(shape, Shape(from_message(part.footprint())));
      if (gap >= nearest) continue;
      nearest = gap;
      approach = phrase("{} stood within {} of it in {}",
                        {unit_text(history, unit_of(part)),
                         to_text(inches((gap.hundredths / 100) + 1)), turn_name(turn.number)});
    }
  }
  return approach;
}

Text secret_kept(const TurnHistory& history, const pb::Section& section, Side believer) {
  const Belief belief = belief_of(history.end(), believer, id_of(section));
  const Text army = army_text(history, believer);
  const std::string place = section_name(history, id_of(section));
  if (!belief.truth.empty()) {
    if (belief.seen_held()) return {};
    const int points = points_for(section, enemy_of(believer));
    return phrase("{} never found {} in {}{}",
                  {army, troops_text(history, belief.truth), place,
                   points > 0 ? ", which scored " + points_text(points) : ""});
  }
  const int points = points_for(section, believer);
  const auto could_hide_in = deployment_sections_of(history.scenario, enemy_of(believer));
  const bool was_in_doubt =
      belief.seen_held() || (!belief.sighting && contains(could_hide_in, section.id()));
  if (points == 0 || !was_in_doubt || !troops_in(history.end(), id_of(section), believer).empty())
    return {};
  const Text approach = nearest_approach(history, section, believer);
  if (approach.empty() && !belief.seen_held()) return {};
  return phrase("{} stood empty, with {} there for the taking. {} {}{}",
                {place, points_text(points), army.capitalised(),
                 belief.seen_held() ? "still believed it held" : "never tried it",
                 approach.empty() ? Text() : ", though " + approach});
}

}  // namespace

BulletList secrets_kept_to_the_end(const TurnHistory& history) {
  BulletList list;
  for (const Side believer : kSides) {
    std::vector<const pb::Section*> sections;
    for (const pb::Section& section : history.scenario.sections()) {
      if (!has_fallen(history.end(), section)) sections.push_back(&section);
    }
    std::ranges::stable_sort(sections, std::greater{}, [believer](const pb::Section* section) {
      return points_for(*section, believer);
    });
    const std::size_t most = list.items.size() + kMostSecretsOfASide;
    for (const pb::Section* section : sections) {
      Text item;
      add_sentence(item, secret_kept(history, *section, believer));
      if (!item.empty()) list.items.push_back(std::move(item));
      if (list.items.size() == most) break;
    }
  }
  return list;
}

}  // namespace garrison::server
