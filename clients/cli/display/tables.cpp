#include "clients/cli/display/tables.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "base/text.h"
#include "clients/cli/display/beliefs.h"
#include "clients/cli/display/labels.h"
#include "clients/cli/match/view_queries.h"
#include "rules/table/geometry/geometry_text.h"
#include "rules/table/sight/sightings.h"
#include "rules/table/state/timetable.h"
#include "server/report/history/stretches.h"

namespace garrison::cli {
namespace {

std::string number_or_blank(std::uint32_t number) {
  return number == 0 ? "" : std::to_string(number);
}

// "r1 Archers ×6", or "r1 Grenadiers, formed, established".
Line garrison_entry(const View& view, const Presentation& presentation, const pb::Part& part) {
  Line entry = label_of(view, part);
  if (presentation.counts_models) entry.add(fmt::format(" ×{}", part.models()), Style::kBold);
  entry.join(", ", state_of(view, presentation, part));
  const auto casualties = static_cast<int>(view.losses(UnitId{part.unit()}).casualties());
  if (casualties > 0) entry.join(", ", counted(casualties, "casualty", "casualties"));
  return entry;
}

Line garrison_in(const View& view, const Presentation& presentation, const pb::Section& section) {
  Line garrison;
  for (const pb::Part& part : view.parts()) {
    if (part.section() == section.id())
      garrison.join("; ", garrison_entry(view, presentation, part));
  }
  const bool sees_all = sees_all_of(view, kRed) && sees_all_of(view, kBlue);
  return garrison.empty() && sees_all ? Line("empty", Style::kFaint) : garrison;
}

Line sighting_in(const View& view, const Presentation& presentation, const pb::Section& section,
                 Side seen) {
  const pb::Sighting* sighting = sighting_of(view, id_of(section), seen);
  if (sighting == nullptr) return {"unknown", Style::kFaint};
  Line words;
  for (const pb::Sighting::Seen& unit : sighting->units()) {
    std::string entry = tag_of(view.layout(), UnitId{unit.unit()});
    if (presentation.counts_models && unit.at_least() > 0) {
      entry += fmt::format(" ×{}+", unit.at_least());
    }
    if (unit.earlier_turn() != 0) entry += fmt::format(" in turn {}", unit.earlier_turn());
    words.join(", ", {entry, style_of(seen)});
  }
  if (words.empty()) words = sighting->held() ? Line("held", style_of(seen)) : Line("empty");
  return words.add(fmt::format(" (turn {})", sighting->turn()), Style::kFaint);
}

// `section` may be an objective.
template <typename Place>
Line worth_of(const Place& section) {
  if (section.red_points() == section.blue_points()) return number_or_blank(section.red_points());
  return Line(std::to_string(section.red_points()), Style::kRed)
      .add("/")
      .add(std::to_string(section.blue_points()), Style::kBlue);
}

Line damage_to(const View& view, const Presentation& presentation, const pb::Section& section) {
  const auto& damage = view.get_or_blank<pb::Damage>(id_of(section));
  if (damage.fallen()) return {section.rampart() != 0 ? "breached" : "rubble", Style::kWarning};
  if (damage.points_lost() == 0) return {};
  const std::uint32_t in_all = presentation.section_details(view.layout(), section).damage_points;
  return {fmt::format("{} of {}", damage.points_lost(), in_all), Style::kWarning};
}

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

Line troops_on(const View& view, const pb::Objective& objective) {
  Line troops;
  for (const pb::Part& part : view.parts()) {
    if (!is_inside(part) && within(view.rect_of(part), from_message(objective.shape()), kTouching))
      troops.join(" ", {tag_of(view, part), style_of(part.side())});
  }
  return troops;
}

// Who is there and what has befallen it.
Line news_of(const View& view, const Presentation& presentation, const pb::Section& section) {
  Line inside;
  for (const pb::Part& part : view.parts()) {
    if (part.section() == section.id())
      inside.join(" ", {tag_of(view, part), style_of(part.side())});
  }
  return (inside.empty() ? supposed_in(view, section) : inside)
      .join("  ", damage_to(view, presentation, section))
      .join("  ", presentation.remarks_on_section(view, section).words);
}

// "#3 Mill", "#4–#8 Palisade 1–5"
std::string stretch_label(const Layout& layout, const server::SectionRun& stretch) {
  std::string tags = tag_of(layout.section(stretch.front()));
  if (stretch.size() > 1) tags += "–" + tag_of(layout.section(stretch.back()));
  return tags + " " + server::stretch_name(layout.scenario(), stretch);
}

std::vector<SectionId> sections_to_hold(const Layout& layout) {
  std::vector<SectionId> sections;
  for (const pb::Section& section : layout.scenario().sections()) {
    if (!section.plain()) sections.push_back(id_of(section));
  }
  return sections;
}

Line for_each_of(const server::SectionRun& stretch, Line figure) {
  return stretch.size() > 1 && !figure.empty() ? figure.add(" each") : figure;
}

// "6", or "3–6 each".
Line room_in(const Layout& layout, const Presentation& presentation,
             const server::SectionRun& stretch) {
  std::vector<std::uint32_t> rooms;
  for (const SectionId id : stretch)
    rooms.push_back(presentation.section_details(layout, layout.section(id)).capacity);
  const auto [least, most] = std::ranges::minmax(rooms);
  return for_each_of(stretch,
                     least == most ? number_or_blank(most) : fmt::format("{}–{}", least, most));
}

// A rampart has one line, and another for each section of which there is something to tell.
Text stretch_in_brief(const View& view, const Presentation& presentation,
                      const server::SectionRun& stretch) {
  const Layout& layout = view.layout();
  const pb::Section& first = layout.section(stretch.front());
  Text text{stretch_label(layout, stretch)};
  if (const Line worth = worth_of(first); !worth.empty())
    text[0].add(" ★", Style::kWarning).append(for_each_of(stretch, worth));
  if (stretch.size() == 1) return {text[0].join("  ", news_of(view, presentation, first))};
  for (const SectionId id : stretch) {
    const Line news = news_of(view, presentation, layout.section(id));
    if (news.empty() || news.render(false) == "?") continue;
    const int number = server::number_on_rampart(layout.scenario(), layout.section(id));
    text.push_back(Line(fmt::format("{:>4}", number)).join("  ", news));
  }
  return text;
}

Row rampart_row(const Layout& layout, const Presentation& presentation,
                const server::SectionRun& stretch) {
  const pb::Section& first = layout.section(stretch.front());
  Length length;
  Line gates;
  for (const SectionId id : stretch) {
    length += layout.rect(id).width;
    Line own = presentation.section_details(layout, layout.section(id)).openings;
    if (!own.empty()) gates.join(", ", own.add(" in " + layout.name(id)));
  }
  return {stretch_label(layout, stretch),
          "",
          to_text(length) + "×" + to_text(layout.rect(id_of(first)).depth),
          for_each_of(stretch, worth_of(first)),
          presentation.section_details(layout, first).kind,
          room_in(layout, presentation, stretch),
          gates};
}

Text unit_in_brief(const View& view, const Presentation& presentation, const pb::Unit& unit) {
  Text text;
  for (const pb::Part& part : view.parts()) {
    if (part.unit() == unit.id()) text.push_back(garrison_entry(view, presentation, part));
  }
  if (!text.empty()) return text;
  const char* remark = models_left(view, unit) > 0 ? "" : ", gone";
  return {{tag_of(view.layout(), id_of(unit)) + " " + unit.name() + remark, Style::kFaint}};
}

}  // namespace

Text garrison_table(const View& view, const Presentation& presentation, int columns) {
  const Layout& layout = view.layout();
  const std::vector<SectionId> sections = sections_to_hold(layout);
  std::map<SectionId, Row> news;
  for (const SectionId id : sections) {
    const pb::Section& section = layout.section(id);
    const auto belief_about = [&](Side seen) {
      Line belief = sighting_in(view, presentation, section, seen);
      const Line error = belief_error(view, id_of(section), seen);
      return error.empty() ? belief : belief.add(" ").append(error);
    };
    news[id] = {damage_to(view, presentation, section),
                presentation.remarks_on_section(view, section).words,
                garrison_in(view, presentation, section), belief_about(kBlue), belief_about(kRed)};
  }
  std::vector<Row> rows;
  const auto alike = [&news](SectionId a, SectionId b) { return news[a] == news[b]; };
  for (const auto& stretch : server::stretches_among(layout.scenario(), sections, alike)) {
    Row& row = rows.emplace_back(Row{stretch_label(layout, stretch),
                                     for_each_of(stretch, worth_of(layout.section(stretch[0]))),
                                     room_in(layout, presentation, stretch)});
    std::ranges::copy(news[stretch[0]], std::back_inserter(row));
  }
  for (const pb::Objective& objective : layout.scenario().objectives())
    rows.push_back({tag_of(objective) + " " + objective.name(), worth_of(objective), "", "", "",
                    troops_on(view, objective), "", ""});
  if (rows.empty()) return {"There are no buildings to hold."};
  return tabulated(
      {"Section", "Worth", "Room", "Damage", "State", "Garrison", "Red has seen", "Blue has seen"},
      rows, columns);
}

Text section_table(const Layout& layout, const Presentation& presentation, int columns) {
  std::vector<Row> rows;
  for (const pb::Section& section : layout.scenario().sections()) {
    if (section.rampart() != 0) continue;
    const Rect shape = layout.rect(id_of(section));
    const SectionDetails details = presentation.section_details(layout, section);
    rows.push_back({tag_of(section) + " " + section.name(), coordinates(shape.centre),
                    to_text(shape.width) + "×" + to_text(shape.depth), worth_of(section),
                    section.plain() ? "plain" : details.kind, number_or_blank(details.capacity),
                    details.openings});
  }
  for (const pb::Rampart& rampart : layout.scenario().ramparts())
    rows.push_back(rampart_row(layout, presentation, server::sections_along(rampart)));
  for (const pb::Objective& objective : layout.scenario().objectives()) {
    const Rect shape = from_message(objective.shape());
    rows.push_back({tag_of(objective) + " " + objective.name(), coordinates(shape.centre),
                    to_text(shape.width) + "×" + to_text(shape.depth), worth_of(objective),
                    "open ground", "", ""});
  }
  if (rows.empty()) return {};
  return tabulated({"Section", "At", "Size", "Worth", "Kind", "Room", "Openings"}, rows, columns);
}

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

Text summary(const View& view, const Presentation& presentation, Size room) {
  Text text;
  for (const auto& stretch :
       server::stretches_among(view.layout().scenario(), sections_to_hold(view.layout())))
    append(text, stretch_in_brief(view, presentation, stretch));
  for (const pb::Objective& objective : view.layout().scenario().objectives()) {
    text.push_back(Line(tag_of(objective) + " " + objective.name())
                       .add(" ★", Style::kWarning)
                       .append(worth_of(objective))
                       .join("  ", troops_on(view, objective)));
  }
  const Side first = side_of(view.role()).value_or(kRed);
  for (const Side side : {first, enemy_of(first)}) {
    text.emplace_back(view.layout().name(side), counter_style(side));
    for (const pb::Unit& unit : view.layout().scenario().units()) {
      if (unit.side() == side) append(text, unit_in_brief(view, presentation, unit));
    }
  }
  if (std::cmp_greater(text.size(), room.rows)) {
    text.resize(static_cast<std::size_t>(room.rows));
    text.back() = Line("… more under `roster`", Style::kFaint);
  }
  for (Line& line : text) line = line.cut_to(room.columns);
  return text;
}

Line state_of(const View& view, const Presentation& presentation, const pb::Part& part) {
  return Line(presentation.condition_of(part))
      .join(", ", presentation.remarks_on_part(view, part).words);
}

Line supposed_in(const View& view, const pb::Section& section) {
  if (section.plain() || has_fallen(view, id_of(section)) || view.status().turn() == 0) return {};
  Line supposed;
  for (const Side side : kSides) {
    if (sees_all_of(view, side)) continue;
    const pb::Sighting* sighting = sighting_of(view, id_of(section), side);
    if (sighting == nullptr) {
      supposed = Line("?", Style::kFaint);
    } else if (sighting->held()) {
      const bool named = sighting->units_size() == 1;
      return {(named ? tag_of(view.layout(), UnitId{sighting->units(0).unit()}) : "held") + "?",
              style_of(side)};
    }
  }
  return supposed;
}

}  // namespace garrison::cli
