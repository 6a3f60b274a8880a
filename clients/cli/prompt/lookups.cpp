#include "clients/cli/prompt/lookups.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "clients/cli/display/labels.h"
#include "clients/cli/display/match_setup.h"
#include "clients/cli/display/roster.h"
#include "clients/cli/display/section_tables.h"
#include "clients/cli/match/view_queries.h"
#include "clients/cli/parsing/name_lookup.h"
#include "clients/cli/registry/terminal_entries.h"
#include "rules/table/geometry/geometry_text.h"

namespace garrison::cli {
namespace {

constexpr Length kCloseUp = inches(24);
constexpr std::uint32_t kLinesOfLog = 20;
// The line typed, the status and the prompt take these rows.
constexpr int kRowsBesideAnswer = 4;

using Lookup = std::function<Text(Words&, const ViewSource&, Size)>;

Rect read_place(Words& words, const View& view) {
  return expect_place(words, view, terminal_entry_for(view.layout()).landmarks_of(view.layout()));
}

Text look_at_map(Words& words, const ViewSource& source, Size room) {
  Highlights highlights = source.highlights();
  highlights.focus.reset();
  if (!words.done()) {
    const Point centre = read_place(words, source.view()).centre;
    const Length across = std::max(words.accept_length().value_or(kCloseUp), inches(6));
    highlights.window = window_around(source.view().layout(), centre, across);
  }
  return draw_map(source.view(), presentation_of(source.view()), room, highlights);
}

Text look_at_roster(Words& /*words*/, const ViewSource& source, Size room) {
  return roster_table(source.view(), presentation_of(source.view()), room.columns);
}

Text look_at_sections(Words& /*words*/, const ViewSource& source, Size room) {
  return garrison_table(source.view(), presentation_of(source.view()), room.columns);
}

Length gap_between(const Rect& a, const Rect& b) {
  const auto is_point = [](const Rect& rect) { return rect.width == Length{}; };
  if (is_point(b)) return is_point(a) ? distance(a.centre, b.centre) : distance(Shape(a), b.centre);
  return is_point(a) ? distance(Shape(b), a.centre) : distance(Shape(a), Shape(b));
}

Text measure(Words& words, const ViewSource& source, Size /*room*/) {
  const View& view = source.view();
  const pb::Part* chosen = view.find<pb::Part>(PartId{source.highlights().options.part()});
  words.accept({"from"});
  const bool from_chosen = chosen != nullptr && words.peek() == "to";
  const Rect from = from_chosen ? ground_under(view.layout(), *chosen) : read_place(words, view);
  words.accept({"to", ","});
  const Rect to = read_place(words, view);
  return {Line(to_text(gap_between(from, to)), Style::kBold)
              .add(fmt::format(" edge to edge; {} {} from {} to {}",
                               to_text(distance(from.centre, to.centre)),
                               compass_point(bearing(from.centre, to.centre)),
                               coordinates(from.centre), coordinates(to.centre)))};
}

Text look_at_briefing(Words& /*words*/, const ViewSource& source, Size /*room*/) {
  const pb::Scenario& scenario = source.view().layout().scenario();
  Text text = introduction(scenario);
  append(text, house_rules(scenario));
  append(text, briefings(source.view()));
  return text;
}

Text look_at_log(Words& words, const ViewSource& source, Size /*room*/) {
  Text story = source.story();
  if (words.accept({"all"})) return story;
  const std::size_t count =
      std::min<std::size_t>(words.accept_number().value_or(kLinesOfLog), story.size());
  return {story.end() - static_cast<std::ptrdiff_t>(count), story.end()};
}

}  // namespace

void add_lookups(PromptCommands& commands, Console& console, const ViewSource& source) {
  const auto add = [&](std::string_view name, std::string_view usage, std::string_view help,
                       const Lookup& lookup, std::string_view example = "") {
    const auto run = [&console, &source, lookup](Words& words) {
      const Size size = console.size();
      console.print(words.read_some_way([&](Words& way) {
        Text answer = lookup(way, source, {size.columns, size.rows - kRowsBesideAnswer});
        way.finish();
        return answer;
      }));
    };
    commands.add({"Looking", name, usage, help, run, example});
  };
  add("map", "\nPLACE [INCHES]", "Draw the whole table, or a close-up so many inches wide",
      look_at_map, "map church 18");
  for (const LookupForm& form : terminal_entry_for(source.view().layout()).lookups) {
    const auto look = [&form](Words& words, const ViewSource& shown, Size room) {
      return form.look(words, shown.view(), room);
    };
    add(form.name, form.usage, form.help, look, form.example);
  }
  add("sections", "", "List the garrisons, and what each side has seen", look_at_sections);
  add("roster", "", "List both sides' troops", look_at_roster);
  add("measure", "[PLACE] to PLACE", "Measure between troops, sections or positions", measure,
      "measure r1 to 12,6");
  add("briefing", "", "Read the scenario and briefing again", look_at_briefing);
  add("log", "[LINES | all]", "Read the story again", look_at_log);
}

}  // namespace garrison::cli
