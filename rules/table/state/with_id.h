#pragma once

#include <google/protobuf/repeated_ptr_field.h>

#include <cstdint>
#include <stdexcept>
#include <utility>

namespace garrison {

// The unit, section or opening with that id. It throws std::invalid_argument if there is none, as
// a stored match may come from a file.
template <typename Thing>
const Thing& with_id(const google::protobuf::RepeatedPtrField<Thing>& things, std::uint32_t id) {
  if (id == 0 || std::cmp_greater(id, things.size())) {
    throw std::invalid_argument("the match speaks of something that its scenario does not have");
  }
  return things[static_cast<int>(id) - 1];
}

}  // namespace garrison
