#include "clients/cli/display/scores_and_odds.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "rules/table/dice/odds.h"

namespace garrison::cli {
namespace {

constexpr int kBarColumns = 20;

Line score_line(const pb::Score& score, const Line& label) {
  Line line = label;
  if (!score.label_has_result()) line.add(": ").add(std::to_string(score.total()), Style::kBold);
  if (!score.modifiers().empty()) line.add(" (" + to_text(score) + ")");
  return line;
}

}  // namespace

Text score_lines(const Layout& layout, const pb::Outcome& outcome) {
  // A match that was set aside has no result, and a score would look like one.
  if (outcome.cause() == pb::Outcome::CAUSE_SET_ASIDE) return {};
  return {score_line(outcome.red(), {layout.name(kRed), Style::kRed}),
          score_line(outcome.blue(), {layout.name(kBlue), Style::kBlue})};
}

Text describe(const pb::Preview& preview, int columns) {
  if (preview.has_refusal()) return {{preview.refusal().text(), Style::kWarning}};
  Text text{{preview.summary(), Style::kBold}};
  for (const pb::Score& score : preview.scores()) {
    text.push_back(score_line(score, "  " + score.label()));
  }
  for (const pb::Odds& odds : preview.odds()) append(text, indented(describe(odds, columns - 2)));
  for (const std::string& assumption : preview.assumptions()) {
    text.emplace_back("  " + assumption, Style::kFaint);
  }
  return text;
}

Text describe(const pb::Odds& odds, int columns) {
  std::vector<Row> rows;
  for (const pb::Odds::Chance& chance : odds.chances()) {
    const auto length = std::lround(std::clamp(chance.probability(), 0.0, 1.0) * kBarColumns);
    rows.push_back(
        {chance.outcome(), fmt::format("{:>6}", percent(chance.probability())),
         Line(std::vector(static_cast<std::size_t>(length), Glyph{U'■', Style::kTyped}))});
  }
  Text text;
  if (!odds.label().empty()) text.emplace_back(odds.label());
  append(text, indented(in_columns(rows, columns - 2)));
  return text;
}

std::string percent(double probability) {
  constexpr double kFinest = 0.001;
  if (probability <= 0) return "0.0%";
  if (probability >= 1) return "100.0%";
  if (probability < kFinest) return "<0.1%";
  if (probability > 1 - kFinest) return ">99.9%";
  return fmt::format("{:.1f}%", probability * 100);
}

}  // namespace garrison::cli
