#include "base/names.h"

#include "base/text.h"
#include "base/unicode.h"

namespace garrison {

std::string comparable(std::string_view name, Tolerance tolerance) {
  if (tolerance == Tolerance::kSpelling) return folded(name);
  const std::string caseless = case_folded(name);
  return folded(tolerance == Tolerance::kCase ? caseless : without_accents(caseless));
}

void NameIndex::add(const std::string& name) {
  if (names_.contains({Tolerance::kSpelling, folded(name)})) return;
  for (const Tolerance tolerance : kTolerances) {
    names_[{tolerance, comparable(name, tolerance)}].push_back(name);
  }
}

Result<std::string> NameIndex::find(std::string_view typed) const {
  for (const Tolerance tolerance : kTolerances) {
    const auto found = names_.find({tolerance, comparable(typed, tolerance)});
    if (found == names_.end()) continue;
    const std::vector<std::string>& names = found->second;
    if (names.size() == 1) return names.front();
    return refuse(pb::Refusal::CODE_MALFORMED, R"("{}" could be "{}" or "{}"; spell it exactly)",
                  typed, names[0], names[1]);
  }
  return refuse(pb::Refusal::CODE_NOT_FOUND, R"(no {} is called "{}")", what_, typed);
}

}  // namespace garrison
