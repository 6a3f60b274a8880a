#pragma once

#include "tests/server/support/fixture.h"

namespace garrison::server {

// A match on a server that has a host key.
class Keyed : public AtTheTable {
 public:
  static constexpr const char* kKey = "open-sesame-open-sesame";

  Keyed() { access().host_key = kKey; }

  AccessSettings& access() { return harness.service().environment().access; }

  static pb::ClientMessage with_key(const std::string& text, const std::string& key = kKey) {
    pb::ClientMessage message = message_from(text);
    message.set_host_key(key);
    return message;
  }

  Client visitor{harness};
};

}  // namespace garrison::server
