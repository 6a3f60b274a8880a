#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/text.h"
#include "garrison/v1/skirmish.pb.h"
#include "rules/table/vocabulary.h"

// The profiles, weapons and structures that every scenario can name. A scenario may change them or
// add its own, and a match keeps a copy of those that it uses.
namespace garrison::skirmish {

// The profiles of S1.
std::vector<pb::Profile> stock_profiles();
// The missile weapons of S10 and the war machines of S23.
std::vector<pb::Weapon> stock_weapons();
// The structures of S22.
std::vector<pb::Structure> stock_structures();

// The entry of that name, however it is spelt: `named(stock_structures(), "stone house")`.
template <typename Entry>
std::optional<Entry> named(const std::vector<Entry>& entries, std::string_view name) {
  for (const Entry& entry : entries) {
    if (folded(entry.name()) == folded(name)) return entry;
  }
  return std::nullopt;
}

}  // namespace garrison::skirmish
