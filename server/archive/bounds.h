#pragma once

#include <google/protobuf/message.h>

#include <cstdint>
#include <unordered_map>

#include "garrison/v1/update.pb.h"
#include "rules/table/vocabulary.h"

namespace garrison::server {

// The rules and the maps trust their numbers, for the scenario reader and the rules made them. A
// match file's may be a forger's, so they are held to wide bounds before anything computes with
// them. Both calls throw DamagedLog, naming the field.
class Bounds {
 public:
  // The scenario must outlive it.
  explicit Bounds(const pb::Scenario& scenario);

  void check(const pb::Update& update);

 private:
  using Field = google::protobuf::FieldDescriptor;
  struct Range {
    std::int64_t least = 0;
    std::int64_t most = 0;
  };

  void check_message(const google::protobuf::Message& message);
  void check_value(const google::protobuf::Message& message, const Field& field, int index);
  [[nodiscard]] Range range_for(const Field& field) const;

  const pb::Scenario& scenario_;
  std::unordered_map<const Field*, Range> ranges_;
};

}  // namespace garrison::server
