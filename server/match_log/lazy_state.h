#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "garrison/v1/log.pb.h"
#include "rules/table/state/state.h"

namespace garrison::server {

// The true state that a run of entries adds up to. Most pieces are replaced many times over, so
// only the latest version of each is decoded. Its methods throw DamagedLog.
class LazyState {
 public:
  void add(const pb::Entry& entry);
  const State& state();

 private:
  // Keeps the pieces in `fields` undecoded. Returns false if the fields do more than put pieces on
  // the table.
  bool defer(std::string_view fields);

  State state_;
  // Pieces that are not in `state_` yet, encoded, by key.
  std::map<std::uint32_t, std::string> latest_;
};

}  // namespace garrison::server
