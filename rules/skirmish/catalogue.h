#pragma once

#include <vector>

#include "garrison/v1/skirmish.pb.h"
#include "rules/table/text.h"

// The profiles, weapons and structures that every scenario can name. A scenario may change them or
// add its own, and a match keeps a copy of those that it uses.
namespace garrison::skirmish {

// S1.
std::vector<pb::Profile> stock_profiles();
// S10, S23.
std::vector<pb::Weapon> stock_weapons();
// S22.
std::vector<pb::Structure> stock_structures();

// named(stock_structures(), "stone house")
template <typename Entry>
std::optional<Entry> named(const std::vector<Entry>& entries, std::string_view name) {
  for (const Entry& entry : entries) {
    if (folded(entry.name()) == folded(name)) return entry;
  }
  return std::nullopt;
}

}  // namespace garrison::skirmish
