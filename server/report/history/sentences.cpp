#include "server/report/history/sentences.h"

#include <fmt/core.h>

#include "rules/table/geometry/geometry_text.h"
#include "rules/table/places/place_names.h"

namespace garrison::server {
namespace {

// Only the point that is in the data is looked for, and only where the server wrote it: at the end,
// or before a ruling's reason. A name or a reason that looks like a point stays as it is.
std::string with_landmark(std::string text, const pb::Scenario& scenario, const pb::Point& message,
                          std::string_view after = {}) {
  const Point point = from_message(message);
  for (const std::string_view lead : {" to ", " at "}) {
    const std::string ending = fmt::format("{}{}.{}", lead, to_text(point), after);
    if (!text.ends_with(ending)) continue;
    const PlaceName place = name_place(scenario, point);
    text.resize(text.size() - ending.size());
    return fmt::format("{} {}.{}", text, lead == " to " ? "to " + place.noun : place.where(),
                       after);
  }
  return text;
}

}  // namespace

std::string sentence_of(const pb::Event& event, const pb::Scenario& scenario,
                        const ReportTerms& terms) {
  if (!event.has_moved()) return terms.sentence(event);
  const auto& route = event.moved().route().points();
  const std::string text = with_landmark(event.text(), scenario, event.at());
  return route.empty() ? text : with_landmark(text, scenario, *route.rbegin());
}

std::string sentence_of(const pb::Notice& notice, const pb::Scenario& scenario) {
  const pb::Ruling& ruling = notice.act().ruling();
  if (!ruling.move_part().has_at()) return notice.text();
  return with_landmark(notice.text(), scenario, ruling.move_part().at(),
                       ruling.reason().empty() ? "" : " Reason: " + ruling.reason());
}

}  // namespace garrison::server
