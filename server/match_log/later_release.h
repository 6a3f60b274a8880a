#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

#include "base/result.h"
#include "garrison/v1/log.pb.h"

// Telling a later release's match from a damaged one. Stored messages change only by gaining fields
// and values, so whatever is well sealed but unknown here must come from a later release.
namespace garrison::server {

// Thrown for a match that a later release has written to. Nothing is wrong with such a match, and
// nothing may be written to it.
class LaterRelease : public std::runtime_error {
 public:
  // `sign` is what gave it away: "it has version 3 of the rules".
  explicit LaterRelease(std::string_view sign, std::string where = "");

  // For a stored match. It does not say where the sign is, which could show a secret order's kind.
  [[nodiscard]] Refused refusal() const;
  // For a match file, which holds no secret.
  [[nodiscard]] Refused detailed_refusal() const;

 private:
  std::string where_;
};

// This release's value of `Entry.fields_known`.
std::uint32_t fields_known();

// Each of these throws LaterRelease. They are for messages whose seals have been checked.

// Looks at what the entry says of its maker, which is cheap enough for every entry that is read.
void demand_known_maker(const pb::Entry& entry);
// Looks at the entry's maker and at every field, those of its updates included.
void demand_known(const pb::Entry& entry);
// Looks at the rule set, the house rules and every field.
void demand_known(const pb::Header& header);
// Looks at every field, and at every value of an enum.
void demand_known_fields(const google::protobuf::Message& message);

}  // namespace garrison::server
