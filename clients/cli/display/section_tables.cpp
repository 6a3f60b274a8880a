#include "clients/cli/display/section_tables.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "clients/cli/display/beliefs.h"
#include "clients/cli/display/labels.h"
#include "clients/cli/display/roster.h"
#include "clients/cli/match/view_queries.h"
#include "rules/table/geometry/geometry_text.h"
#include "rules/table/sight/sightings.h"
#include "server/report/history/stretches.h"

namespace garrison::cli {
namespace {

Line garrison_in(const View& view, const Presentation& presentation, const pb::Section& section) {
  Line garrison;
  for (const pb::Part& part : view.parts()) {
    if (part.section() == section.id())
      garrison.join("; ", part_in_brief(view, presentation, part));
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

// `place` is a section or an objective.
template <typename Place>
Line worth_of(const Place& place) {
  if (place.red_points() == place.blue_points()) return number_or_blank(place.red_points());
  return Line(std::to_string(place.red_points()), Style::kRed)
      .add("/")
      .add(std::to_string(place.blue_points()), Style::kBlue);
}

Line damage_to(const View& view, const Presentation& presentation, const pb::Section& section) {
  const auto& damage = view.get_or_blank<pb::Damage>(id_of(section));
  if (damage.fallen()) return {section.rampart() != 0 ? "breached" : "rubble", Style::kWarning};
  if (damage.points_lost() == 0) return {};
  const std::uint32_t in_all = presentation.section_details(view.layout(), section).damage_points;
  return {fmt::format("{} of {}", damage.points_lost(), in_all), Style::kWarning};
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

}  // namespace garrison::cli
