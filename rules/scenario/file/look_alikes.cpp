#include "rules/scenario/file/look_alikes.h"

#include <boost/algorithm/string/trim_all.hpp>
#include <fmt/core.h>

#include "base/names.h"
#include "base/unicode.h"

namespace garrison {

bool warn_if_invisible(Fields& fields, std::string_view key, const std::string& name) {
  if (name.empty() || case_folded(name).find_first_not_of(' ') != std::string::npos) return false;
  fields.warn(key,
              fmt::format("`{}` shows nothing: it has only spaces or invisible characters", key));
  return true;
}

void LookAlikes::add(Fields& fields, std::string_view key, const std::string& name) {
  if (name.empty() || warn_if_invisible(fields, key, name)) return;
  const Earlier added{name, fmt::format("on line {}", fields.line_of(key))};
  const auto [by_letters, new_letters] =
      by_letters_.emplace(comparable(name, Tolerance::kCase), added);
  const auto [by_appearance, new_appearance] =
      by_appearance_.emplace(boost::trim_all_copy(appearance_of(name)), added);
  if (new_letters && new_appearance) return;
  const Earlier& earlier = (new_letters ? by_appearance : by_letters)->second;
  fields.warn(key, fmt::format(R"("{}" looks like "{}" {}, so players may confuse them)", name,
                               earlier.name, earlier.where));
}

void LookAlikes::add_stock(const std::string& name) {
  const Earlier added{name, "from the rulebook"};
  by_letters_.emplace(comparable(name, Tolerance::kCase), added);
  by_appearance_.emplace(appearance_of(name), added);
}

}  // namespace garrison
