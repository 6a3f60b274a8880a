#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "tests/fuzz/support/script.h"
#include "tests/fuzz/targets/targets.h"
#include "tests/server/support/hosted_match.h"

namespace garrison::fuzz {

inline constexpr std::string_view kHostKey = "the host's key";

// One opening of each scenario has a team, whose second player never stirs.
bool has_team(std::size_t start);
// In another the computer, which never stirs either, plays the side that is not awaited.
bool has_computer(std::size_t start);

// A real server and store. Its ids and keys are the same every time, so a script can hold them.
class Stage {
 public:
  explicit Stage(std::size_t start);

  server::HostedMatch& match() { return match_; }

  void perform(const Script::Line& line);
  Reach finish();

 private:
  void set_up_server();
  void bring_up_to_date(pb::ClientMessage& message, const server::Client& sender);
  void join_as_another(const pb::ClientMessage& message);
  void restart();
  void settle();
  void check_answer(const pb::ServerMessage& answer);

  server::Harness harness_;
  server::HostedMatch match_;
  server::Client stranger_{harness_};
  std::vector<std::pair<server::Client*, std::uint32_t>> awaited_;
  Reach reach_ = Reach::kRefused;
};

}  // namespace garrison::fuzz
