#pragma once

#include <string>

#include "clients/cli/prompt/lookups.h"
#include "clients/cli/prompt/panel.h"
#include "clients/cli/seat/update_printer.h"

namespace garrison::cli {

struct SeatRequest {
  server::Link link;
  // The name that is announced when the link is claimed.
  std::string name;
  bool json = false;
};

// A person at a live match, in any role: the loop that reads their lines while updates come in.
class LiveLoop : public ViewSource {
 public:
  explicit LiveLoop(const SeatRequest& request);

  // Runs until the match ends or the person leaves.
  void run();

  [[nodiscard]] const View& view() const final { return session_.view(); }
  [[nodiscard]] Text story() const final { return printer_.story(); }

 protected:
  // Called once for any number of changes, before anything is drawn or read.
  virtual void table_changed() = 0;
  // Called likewise after any update, whether or not the table has changed.
  virtual void updated() {}
  // What stands between the picture and the prompt.
  [[nodiscard]] virtual Text footer() const = 0;
  [[nodiscard]] virtual Picture picture() const { return {highlights()}; }
  virtual void take(const Words& line);
  [[nodiscard]] virtual Completion complete(const std::string& line) const;
  // Whether the match is waiting for this person, who must then have read the story first.
  [[nodiscard]] virtual bool is_awaited() const { return false; }

  // Waits for one more message. Returns false once the match is over.
  bool await_message();
  // Asks a question that Enter or "yes" agrees to. Piped input always agrees.
  bool confirm(const std::string& question, bool enter_agrees = true);
  // Prints any refusal. Returns whether the request succeeded.
  bool report(const Result<>& result);
  // Sends the act, and prints any refusal or new link. One that goes back is shown and confirmed.
  void act(const pb::Act& act) { this->act(act, session_.known().seq()); }
  // `seen_seq` is the last update that the person had seen when they chose the act.
  void act(const pb::Act& act, std::uint32_t seen_seq);
  // What is awaited, the clocks, and anything that holds play up.
  [[nodiscard]] Text status() const;

  [[nodiscard]] Console& console() { return console_; }
  [[nodiscard]] const Console& console() const { return console_; }
  [[nodiscard]] Session& session() { return session_; }
  [[nodiscard]] const Session& session() const { return session_; }
  [[nodiscard]] const UpdatePrinter& printer() const { return printer_; }
  [[nodiscard]] PromptCommands& commands() { return commands_; }
  [[nodiscard]] const PromptCommands& commands() const { return commands_; }
  // Whether pictures go into the transcript, for want of a panel.
  [[nodiscard]] bool prints_pictures() const;

 private:
  [[nodiscard]] Line why_held_up() const;
  bool confirm_going_back(const pb::Act& act);
  void add_seat_commands();
  void catch_up();
  Console::Wake wait_for(int input);
  Text panel();
  void take_line(const std::string& line);
  void end_of_input();

  Console console_;
  UpdatePrinter printer_;
  Session session_;
  PromptCommands commands_;
  int table_version_seen_ = 0;
  // The earlier table that a question is about, in place of the present one.
  std::optional<State> table_in_question_;
  std::uint32_t seq_seen_ = 0;
  // The transcript ends in something that was asked for, or in the opening words.
  bool reading_ = true;
  // The panel is one line, to leave the transcript in sight; Enter brings it back.
  bool folded_ = false;
  bool leaving_ = false;
};

}  // namespace garrison::cli
