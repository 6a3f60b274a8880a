#pragma once

#include <google/protobuf/message.h>

#include <cstdint>
#include <unordered_map>

#include "garrison/v1/update.pb.h"
#include "rules/table/vocabulary.h"

namespace garrison::server {

// Holds a match file's numbers to the ranges that stand beside their fields in the .proto files;
// ranges.proto says why. The constructor and `check` throw DamagedLog, naming the field.
class FieldRanges {
 public:
  using Field = google::protobuf::FieldDescriptor;

  struct Range {
    std::int64_t least = 0;
    std::int64_t most = 0;
  };

  // The scenario must outlive it.
  explicit FieldRanges(const pb::Scenario& scenario);

  void check(const pb::Update& update);

  // Throws std::logic_error if the field's definition gives no range.
  [[nodiscard]] Range range_for(const Field& field) const;

 private:
  void check_message(const google::protobuf::Message& message);
  void check_value(const google::protobuf::Message& message, const Field& field, int index);

  const pb::Scenario& scenario_;
  std::unordered_map<const Field*, Range> ranges_;
};

}  // namespace garrison::server
