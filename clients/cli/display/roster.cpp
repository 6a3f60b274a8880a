#include "clients/cli/display/roster.h"

#include <fmt/format.h>

#include <utility>

#include "base/text.h"
#include "clients/cli/display/labels.h"
#include "clients/cli/match/view_queries.h"
#include "rules/table/state/timetable.h"

namespace garrison::cli {
namespace {

std::int64_t models_left(const View& view, const pb::Unit& unit) {
  const pb::Losses& losses = view.losses(id_of(unit));
  return std::int64_t{unit.models()} - losses.lost() - losses.exited();
}

// What has become of those of the unit's models that the view does not show.
std::string absence_of(const View& view, const pb::Unit& unit, std::int64_t unseen) {
  const pb::Losses& losses = view.losses(id_of(unit));
  if (unseen <= 0) return losses.exited() > 0 ? "left by the exit" : "destroyed";
  if (const pb::Reinforcement* coming = reinforcement_of(view, unit)) {
    return coming->due_since() != 0 ? "due to march on" : "arrives " + when_and_where(*coming);
  }
  for (const pb::SetUp& start : timetable_of(view, unit.side()).set_ups()) {
    if (start.unit() != unit.id()) continue;
    return start.has_section() ? "starts in " + view.layout().name(SectionId{start.section()})
                               : "starts at " + coordinates(from_message(start.at()));
  }
  if (view.status().phase() != pb::PHASE_DEPLOYMENT) {
    return view.layout().scenario().least_protocol() > 0 ? "indoors, or yet to come"
                                                         : "indoors, unseen";
  }
  return sees_all_of(view, unit.side()) ? "not yet deployed" : "unseen";
}

void add_roster_rows(const View& view, const Presentation& presentation, const pb::Unit& unit,
                     std::vector<Row>& rows) {
  const pb::Losses& losses = view.losses(id_of(unit));
  const std::uint32_t lost = presentation.counts_models ? losses.lost() : losses.casualties();
  const std::size_t first = rows.size();
  const auto add = [&](Line label, std::int64_t models, Line place, Line condition) {
    const bool is_first = rows.size() == first;
    rows.push_back({std::move(label), is_first ? presentation.unit_kind(unit) : "",
                    is_first && unit.command() != 0
                        ? tag_of(view.layout().command(CommandId{unit.command()}))
                        : "",
                    presentation.counts_models ? std::to_string(models) : "",
                    is_first ? number_or_blank(lost) : "", std::move(place), std::move(condition)});
  };
  std::int64_t unseen = models_left(view, unit);
  for (const pb::Part& part : view.parts()) {
    if (part.unit() != unit.id()) continue;
    add(label_of(view, part), part.models(), whereabouts(view.layout(), part),
        state_of(view, presentation, part));
    unseen -= part.models();
  }
  if (unseen > 0 || rows.size() == first) {
    add(label_of(view.layout(), id_of(unit)), unseen,
        {absence_of(view, unit, unseen), Style::kFaint}, {});
  }
}

}  // namespace

Text roster_table(const View& view, const Presentation& presentation, int columns) {
  std::vector<Row> rows;
  for (const pb::Unit& unit : view.layout().scenario().units())
    add_roster_rows(view, presentation, unit, rows);
  const char* losses = presentation.counts_models ? "Lost" : "Casualties";
  Text text = tabulated({"Unit", "Kind", "In", "Models", losses, "Where", "State"}, rows, columns);
  std::vector<Row> commands;
  for (const pb::Command& command : view.layout().scenario().commands()) {
    commands.push_back({{tag_of(command) + " " + command.name(), style_of(command.side())},
                        presentation.command_status(view, id_of(command))});
  }
  if (commands.empty()) return text;
  text.emplace_back();
  append(text, tabulated({"Command", "General"}, commands, columns));
  return text;
}

Line state_of(const View& view, const Presentation& presentation, const pb::Part& part) {
  return Line(presentation.condition_of(part))
      .join(", ", presentation.remarks_on_part(view, part).words);
}

Line part_in_brief(const View& view, const Presentation& presentation, const pb::Part& part) {
  Line entry = label_of(view, part);
  if (presentation.counts_models) entry.add(fmt::format(" ×{}", part.models()), Style::kBold);
  entry.join(", ", state_of(view, presentation, part));
  const auto casualties = static_cast<int>(view.losses(UnitId{part.unit()}).casualties());
  if (casualties > 0) entry.join(", ", counted(casualties, "casualty", "casualties"));
  return entry;
}

Text unit_in_brief(const View& view, const Presentation& presentation, const pb::Unit& unit) {
  Text text;
  for (const pb::Part& part : view.parts()) {
    if (part.unit() == unit.id()) text.push_back(part_in_brief(view, presentation, part));
  }
  if (!text.empty()) return text;
  const char* remark = models_left(view, unit) > 0 ? "" : ", gone";
  return {{tag_of(view.layout(), id_of(unit)) + " " + unit.name() + remark, Style::kFaint}};
}

}  // namespace garrison::cli
