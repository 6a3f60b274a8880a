#include "clients/cli/seat/lookups.h"

#include <fmt/core.h>

#include <algorithm>

#include "clients/cli/display/ground_plan.h"
#include "clients/cli/display/labels.h"
#include "clients/cli/display/sheets.h"
#include "clients/cli/display/story.h"
#include "clients/cli/orders/things.h"
#include "rules/table/text.h"

namespace garrison::cli {
namespace {

constexpr Length kCloseUp = inches(24);
constexpr std::uint32_t kLinesOfLog = 20;
// For the line typed, the status and the prompt.
constexpr int kRowsBesideAnswer = 4;

using Lookup = Text (*)(Words&, const Scene&, Size);

Text look_at_map(Words& words, const Scene& scene, Size room) {
  Marks marks = scene.marks();
  marks.focus.reset();
  if (!words.done()) {
    const Point centre = expect_place(words, scene.view()).centre;
    const Length across = std::max(words.accept_length().value_or(kCloseUp), inches(6));
    marks.window = window_around(scene.view().table(), centre, across);
  }
  return draw_map(scene.view(), room, marks);
}

Text look_at_plan(Words& words, const Scene& scene, Size room) {
  const View& view = scene.view();
  const auto assaults = pieces_of(view, &pb::Piece::assault);
  const SectionId section{words.done() && assaults.size() == 1
                              ? assaults.front()->section()
                              : expect_thing(words, sections_of(view.table()), "a section").id};
  return draw_ground_plan(view, section, room.columns);
}

Text look_at_roster(Words& /*words*/, const Scene& scene, Size room) {
  return roster_sheet(scene.view(), room.columns);
}

Text look_at_profiles(Words& /*words*/, const Scene& scene, Size room) {
  return profile_sheet(scene.view().table(), room.columns);
}

Text look_at_sections(Words& /*words*/, const Scene& scene, Size room) {
  return garrison_sheet(scene.view(), room.columns);
}

Length gap_between(const Rect& a, const Rect& b) {
  const auto is_point = [](const Rect& rect) { return rect.width == Length{}; };
  if (is_point(b)) return is_point(a) ? distance(a.centre, b.centre) : distance(Shape(a), b.centre);
  return is_point(a) ? distance(Shape(b), a.centre) : distance(Shape(a), Shape(b));
}

Text measure(Words& words, const Scene& scene, Size /*room*/) {
  const View& view = scene.view();
  const pb::Part* chosen = view.find<pb::Part>(PartId{scene.marks().options.part()});
  words.accept({"from"});
  const bool from_chosen = chosen != nullptr && words.peek() == "to";
  const Rect from = from_chosen ? ground_under(view.table(), *chosen) : expect_place(words, view);
  words.accept({"to", ","});
  const Rect to = expect_place(words, view);
  return {Line(to_text(gap_between(from, to)), Ink::kBold)
              .add(fmt::format(" edge to edge; {} {} from {} to {}",
                               to_text(distance(from.centre, to.centre)),
                               compass_point(bearing(from.centre, to.centre)),
                               coordinates(from.centre), coordinates(to.centre)))};
}

Text look_at_briefing(Words& /*words*/, const Scene& scene, Size /*room*/) {
  const pb::Scenario& scenario = scene.view().table().scenario();
  Text text = introduction(scenario);
  append(text, house_rules(scenario));
  append(text, briefings(scene.view()));
  return text;
}

Text look_at_log(Words& words, const Scene& scene, Size /*room*/) {
  Text story = scene.story();
  if (words.accept({"all"})) return story;
  const std::size_t count =
      std::min<std::size_t>(words.accept_number().value_or(kLinesOfLog), story.size());
  return {story.end() - static_cast<std::ptrdiff_t>(count), story.end()};
}

}  // namespace

void add_lookups(Verbs& verbs, Console& console, const Scene& scene) {
  const auto add = [&](std::string_view name, std::string_view usage, std::string_view help,
                       Lookup lookup, std::string_view example = "") {
    const auto run = [&console, &scene, lookup](Words& words) {
      const Size size = console.size();
      const Text answer = lookup(words, scene, {size.columns, size.rows - kRowsBesideAnswer});
      words.finish();
      console.print(answer);
    };
    verbs.add({"Looking", name, usage, help, run, example});
  };
  add("map", "\nPLACE [INCHES]", "Draw the whole table, or a close-up so many inches wide",
      look_at_map, "map church 18");
  if (is_skirmish(scene.view().table())) {
    add("plan", "SECTION", "Draw a section's ground plan, with its openings", look_at_plan,
        "plan #2");
    add("profiles", "", "List each unit's characteristics and weapons", look_at_profiles);
  }
  add("sections", "", "List the garrisons, and what each side has seen", look_at_sections);
  add("roster", "", "List both sides' troops", look_at_roster);
  add("measure", "[PLACE] to PLACE", "Measure between troops, sections or positions", measure,
      "measure r1 to 12,6");
  add("briefing", "", "Read the scenario and briefing again", look_at_briefing);
  add("log", "[LINES | all]", "Read the story again", look_at_log);
}

}  // namespace garrison::cli
