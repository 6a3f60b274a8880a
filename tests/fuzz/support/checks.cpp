#include "tests/fuzz/support/checks.h"

#include <cstdlib>
#include <iostream>
#include <stdexcept>

namespace garrison::fuzz {

void demand(bool holds, const std::string& otherwise) {
  if (!holds) throw std::logic_error(otherwise);
}

void demand_sound(const Game& game, const State& truth) {
  for (const std::string& broken : game.broken_invariants(truth)) throw std::logic_error(broken);
}

void abort_on_protobuf_assertions() {
#if GOOGLE_PROTOBUF_VERSION < 4022000
  google::protobuf::SetLogHandler(
      [](google::protobuf::LogLevel level, const char*, int, const std::string& text) {
        if (level != google::protobuf::LOGLEVEL_FATAL) return;
        std::cerr << text << '\n';
        std::abort();
      });
#endif
}

}  // namespace garrison::fuzz
