#include "server/report/story/beliefs.h"

#include <fmt/core.h>

#include <algorithm>

#include "server/report/maps/belief_maps.h"
#include "server/report/story/names.h"

namespace garrison::server {
namespace {

constexpr std::size_t kMostBeliefRows = 6;
// Past this, beliefs are given only in words: a long match would be little but these maps.
constexpr int kMostPairsOfMaps = 16;

Text believed_text(const TurnHistory& history, const Belief& belief) {
  const pb::Sighting& sighting = belief.sighting.value();
  const Text when(" as of " + turn_name(sighting.turn()), Text::Style::kQuiet);
  if (belief.seen_empty()) return "Empty" + when;
  return (sighting.units().empty() ? "Held by somebody" : seen_text(history, sighting)) + when;
}

Table table_of_beliefs(const TurnHistory& history, std::span<const Belief> wrong) {
  Table table{Table::Kind::kWords, {"Place", "They believed", "In truth"}};
  for (const Belief& belief : wrong) {
    table.rows.push_back({{Text(history.section(belief.section).name())},
                          {believed_text(history, belief)},
                          {belief.truth.empty() ? "Empty" : troops_text(history, belief.truth)}});
  }
  return table;
}

Picture titled(Picture picture, std::string name, const std::string& title) {
  picture.name = std::move(name);
  picture.description = "Map: " + title;
  picture.caption = Text(title + '.', Text::Style::kStrong) + (picture.caption.empty() ? "" : " ") +
                    picture.caption;
  return picture;
}

// A large table would be unreadable at half the width, so there the turn's map serves as the truth.
Block maps_of(BeliefMaps maps, const std::string& stem, const std::string& army) {
  constexpr int kWidestInAColumn = 560;
  Picture believed =
      titled(std::move(maps.believed), stem + "-believed", fmt::format("As {} knew it", army));
  if (believed.drawing.width > kWidestInAColumn) {
    believed.caption += " The map before this one shows it as it was.";
    return believed;
  }
  return Group{Group::Kind::kColumns,
               "",
               {},
               {believed, titled(std::move(maps.truth), stem + "-truth", "As it was")}};
}

}  // namespace

Group BeliefTeller::tell(const State& state, Side believer, const std::string& name) {
  std::vector<Belief> wrong = wrong_beliefs(history_.scenario, state, believer);
  std::ranges::stable_sort(wrong, std::greater{}, &Belief::error);
  Mistakes mistakes;
  for (const Belief& belief : wrong) {
    if (belief.is_badly_wrong()) mistakes.emplace_back(belief.section, belief.error());
  }
  if (mistakes == last_told_[believer]) return {};
  last_told_[believer] = mistakes;

  const std::string army = army_name(history_, believer);
  Group part{Group::Kind::kPart, fmt::format("What {} believed", army), believer};
  if (mistakes.empty()) {
    part.add(Paragraph{phrase("By now {} knew every place that the enemy held.",
                              {army_text(history_, believer)})});
  } else if (++pairs_of_maps_ <= kMostPairsOfMaps) {
    part.add(maps_of(belief_maps(history_, state, wrong),
                     fmt::format("{}-{}", name, class_of(believer)), army));
  }
  std::vector<SectionId> unfound;
  for (const Belief& belief : wrong) {
    if (!belief.sighting) unfound.push_back(belief.section);
  }
  if (!unfound.empty())
    part.add(Paragraph{
        phrase("They did not know that the enemy held {}.", {sections_text(history_, unfound)})});
  std::erase_if(wrong, [](const Belief& belief) { return !belief.sighting; });
  const std::size_t rows = wrong.size() > kMostBeliefRows + 1 ? kMostBeliefRows : wrong.size();
  part.add(table_of_beliefs(history_, std::span(wrong).first(rows)));
  if (rows < wrong.size()) {
    part.add(Paragraph{fmt::format("They were mistaken about {} more places.", wrong.size() - rows),
                       Paragraph::Tone::kNote});
  }
  return part;
}

}  // namespace garrison::server
