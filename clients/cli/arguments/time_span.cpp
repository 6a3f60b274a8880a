#include "clients/cli/arguments/time_span.h"

#include <algorithm>
#include <charconv>
#include <limits>
#include <map>

#include "clients/cli/system/failure.h"

namespace garrison::cli {

std::uint32_t seconds_in(const std::string& time, std::string_view option) {
  const std::map<std::string, std::uint32_t, std::less<>> units{
      {"s", 1}, {"m", 60}, {"h", 3600}, {"d", 86400}};
  std::uint32_t count = 0;
  const char* end = time.data() + time.size();
  const auto unit = units.find(std::string_view(std::from_chars(time.data(), end, count).ptr, end));
  if (count == 0 || unit == units.end())
    throw BadInput(std::string(option) + " takes a number and a unit, as in 90s, 45m, 2h or 14d");
  return std::min(count, std::numeric_limits<std::uint32_t>::max() / unit->second) * unit->second;
}

}  // namespace garrison::cli
