#pragma once

#include <filesystem>
#include <vector>

#include "garrison/v1/wire.pb.h"
#include "tests/bench/load/contender.h"
#include "tests/bench/load/recording.h"

namespace garrison::bench {

// `garrison serve` as it is shipped, on a store that holds the matches to be played.
class Garrison final : public Contender {
 public:
  Garrison(const std::filesystem::path& program, const std::filesystem::path& store,
           std::vector<StoredPlay> matches = {});

  // It has said hello.
  WebSocket connect();

  WebSocket take_seat(std::size_t match, std::size_t seat) override;
  [[nodiscard]] std::size_t orders_in(std::size_t match) const override;
  [[nodiscard]] Order order(std::size_t match, std::size_t number) const override;
  bool is_update(std::string_view message, const WebSocket& from) const override;

 private:
  std::vector<StoredPlay> matches_;
};

// Returns the answer, undecoded so that timing it does not time the client. Throws for a refusal.
std::string_view ask(WebSocket& socket, const pb::ClientMessage& message);
pb::ServerMessage decoded(std::string_view message);
pb::ClientMessage join_message(const std::string& match, Role role);

}  // namespace garrison::bench
