#pragma once

#include <google/protobuf/message.h>

#include <cstdint>
#include <string>

#include "rules/table/dice/random.h"

namespace garrison::fuzz {

// Near the old number, or at the edge of some range.
std::int64_t mutated_number(std::int64_t old, Random& random);
// Valid UTF-8 if the old text was.
std::string mutated_text(const std::string& old, Random& random);
// Sets, changes, repeats or clears one field, at any depth.
void mutate_message(google::protobuf::Message& message, Random& random);

}  // namespace garrison::fuzz
