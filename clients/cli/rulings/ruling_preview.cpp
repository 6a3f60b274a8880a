#include "clients/cli/rulings/ruling_preview.h"

#include <algorithm>

namespace garrison::cli {
namespace {

Text sentences_in(const pb::RulingPreview::Told& told) {
  Text text;
  for (const std::string& line : told.lines()) text.emplace_back("“" + line + "”");
  for (const std::string& change : told.changes()) text.emplace_back(change, Style::kFaint);
  return text;
}

}  // namespace

Text describe(const pb::RulingPreview& preview, const Layout& layout, int columns) {
  if (preview.has_refusal()) return {{preview.refusal().text(), Style::kWarning}};
  const auto umpire =
      std::ranges::find(preview.told(), pb::ROLE_UMPIRE, &pb::RulingPreview::Told::role);
  if (umpire == preview.told().end()) return {};
  const Text whole = sentences_in(*umpire);
  Text text = whole;
  if (preview.depends_on_dice()) text.emplace_back("Dice decide what follows.", Style::kWarning);
  for (const pb::RulingPreview::Told& told : preview.told()) {
    if (told.role() == pb::ROLE_UMPIRE) continue;
    const std::optional<Side> side = side_of(told.role());
    Line heading(side ? layout.name(*side) : "Spectators", style_of(told.role()));
    Text share = sentences_in(told);
    if (share.empty()) {
      heading.add(": told nothing.");
    } else if (share.size() >= whole.size() &&
               std::equal(whole.begin(), whole.end(), share.begin())) {
      heading.add(": told all of it.");
      share.erase(share.begin(), share.begin() + std::ssize(whole));
    } else {
      heading.add(": told only this.");
    }
    text.push_back(heading);
    append(text, indented(share));
  }
  return wrapped(text, columns);
}

}  // namespace garrison::cli
