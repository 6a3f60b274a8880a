#include "server/report/chapters/luck.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "server/report/story/names.h"

namespace garrison::server {
namespace {

// The one event that strayed farthest from what was expected.
struct Stroke {
  double luck = 0;
  const Incident* incident = nullptr;
  std::uint32_t turn = 0;
};

struct Luck {
  std::vector<Successes> kinds;
  Successes all{"In all"};
  Stroke best;
  Stroke worst;

  void add(const Trial& trial) {
    auto kind = std::ranges::find(kinds, trial.name, &Successes::name);
    if (kind == kinds.end()) kind = kinds.insert(kind, {trial.name});
    kind->add(trial);
    all.add(trial);
  }
};

BySide<Luck> luck_of(const TurnHistory& history) {
  BySide<Luck> luck;
  for (const TurnHistory::Turn& turn : history.turns) {
    for (const Incident* incident : turn.incidents()) {
      const Side side = incident->event->side();
      Successes own;
      for (const Trial& trial : history.terms->trials(*incident->event)) {
        luck[trial.side].add(trial);
        if (trial.side == side) own.add(trial);
      }
      if (own.luck() > luck[side].best.luck) luck[side].best = {own.luck(), incident, turn.number};
      if (own.luck() < luck[side].worst.luck)
        luck[side].worst = {own.luck(), incident, turn.number};
    }
  }
  return luck;
}

std::string_view verdict_on(const Successes& all) {
  if (!all.says_anything()) return "Too few dice were thrown to speak of luck.";
  if (all.luck() >= 2) return "The dice were remarkably kind.";
  if (all.luck() >= 1) return "The dice were kind.";
  if (all.luck() <= -2) return "The dice were remarkably cruel.";
  return all.luck() <= -1 ? "The dice were unkind." : "The dice ran about true.";
}

Paragraph stroke_of(std::string_view title, const Stroke& stroke) {
  // A single roll strays this far if its chance was one in five.
  constexpr double kWorthTelling = 2;
  if (std::abs(stroke.luck) < kWorthTelling) return {};
  return {Text(fmt::format("{}, {}:", title, turn_name(stroke.turn)), Text::Style::kStrong) + " " +
              stroke.incident->sentence,
          Paragraph::Tone::kNote};
}

Group part_of_luck(const TurnHistory& history, Side side, const Luck& luck) {
  Table table{Table::Kind::kNumbers, {"", "Tries", "Made", "Expected"}};
  const auto add_row = [&table](const Successes& row, Text::Style style) {
    const auto cell = [style](std::string words) { return Cell{Text(std::move(words), style)}; };
    table.rows.push_back({cell(std::string(row.name)), cell(std::to_string(row.tries)),
                          cell(std::to_string(row.made)),
                          cell(fmt::format("{:.1f}", row.expected))});
  };
  std::vector<Successes> kinds = luck.kinds;
  std::ranges::stable_sort(kinds, std::greater{}, &Successes::tries);
  for (const Successes& kind : kinds) add_row(kind, Text::Style::kPlain);
  if (kinds.size() > 1) add_row(luck.all, Text::Style::kStrong);
  Group part{Group::Kind::kPart, history.army(side).name(), side};
  return part.add(Paragraph{verdict_on(luck.all)})
      .add(table)
      .add(stroke_of("Best", luck.best))
      .add(stroke_of("Worst", luck.worst));
}

}  // namespace

Group luck_chapter(const TurnHistory& history) {
  const BySide<Luck> luck = luck_of(history);
  Group chapter{Group::Kind::kChapter, "The dice"};
  if (luck.red.kinds.empty() && luck.blue.kinds.empty())
    return chapter.add(Paragraph{"Nothing was decided by the dice."});
  Group columns{Group::Kind::kColumns};
  for (const Side side : kSides) columns.add(part_of_luck(history, side, luck[side]));
  return chapter.add(columns);
}

Text luck_in_short(const TurnHistory& history) {
  const BySide<Luck> luck = luck_of(history);
  const double variance = luck.red.all.variance + luck.blue.all.variance;
  if (variance < 2) return {};
  const double lead = (luck.red.all.surplus() - luck.blue.all.surplus()) / std::sqrt(variance);
  const Side lucky = lead > 0 ? kRed : kBlue;
  // The chapter on the dice must bear this out, for one side or the other.
  const bool shows = luck[lucky].all.luck() >= 1 || luck[enemy_of(lucky)].all.luck() <= -1;
  if (std::abs(lead) < 1 || !shows) return "Over the whole match the dice fell evenly";
  const bool lost = history.end().status().outcome().winner() == enemy_of(lucky);
  return phrase("the dice favoured {}{}", {army_text(history, lucky), lost ? ", to no avail" : ""});
}

}  // namespace garrison::server
