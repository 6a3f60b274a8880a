#pragma once

#include "clients/cli/connection/session.h"
#include "clients/cli/orders/moments.h"
#include "clients/cli/seat/console.h"

namespace garrison::cli {

// Tells what a session hears: in words, or as a line of JSON for each message.
class Narrator final : public Session::Listener {
 public:
  Narrator(Console& console, bool json) : console_(console), json_(json) {}

  void heard(const pb::ServerMessage& message) override;
  void noted(const std::string& sentence) override;

  // Once the session has caught up: the scenario, the seats and the last of the story so far.
  void open(const Session& session);
  // At the end of the match: the table with the fog lifted, the score, and the check on the dice.
  void close(const Session& session);

  [[nodiscard]] bool speaks_json() const { return json_; }
  [[nodiscard]] const Text& story() const { return story_; }
  [[nodiscard]] const Moments& moments() const { return moments_; }
  // Where the last thing happened.
  [[nodiscard]] std::optional<Point> spotlight() const { return spotlight_; }

 private:
  Console& console_;
  bool json_;
  bool opened_ = false;
  Text story_;
  Moments moments_;
  std::optional<Point> spotlight_;
};

// The final map, garrisons and score.
Text closing_screen(const View& view, Size screen);

}  // namespace garrison::cli
