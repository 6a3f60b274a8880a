#pragma once

#include <gmock/gmock.h>
#include <google/protobuf/util/json_util.h>

// Under TSan protobuf's header gives a map more members than the system's library was built with.
#pragma push_macro("__SANITIZE_THREAD__")
#undef __SANITIZE_THREAD__
#include <google/protobuf/struct.pb.h>
#pragma pop_macro("__SANITIZE_THREAD__")

#include <csignal>
#include <list>
#include <string>
#include <vector>

#include "garrison/v1/wire.pb.h"
#include "rules/table/vocabulary.h"
#include "tests/e2e/support/process.h"

namespace garrison::e2e {

// A scratch folder in which the real program is run: a server, and people with keys of their own.
class Sandbox {
 public:
  Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox();

  // Starts the server on any free port the first time, and after that on the same one.
  void start_server(const Arguments& more = {});
  // Sends it the signal, and waits for it to end.
  RunResult stop_server(int signal = SIGTERM);
  [[nodiscard]] Process& server() const { return *server_; }
  [[nodiscard]] const std::string& url() const { return url_; }
  [[nodiscard]] std::string db() const { return path("garrison.db"); }
  [[nodiscard]] std::string path(const std::string& name) const { return folder_ / name; }
  // Writes a file in the folder, and returns its path.
  std::string write(const std::string& name, const std::string& content);
  // Sets a variable for every program started from now on: "NAME=VALUE".
  void set_variable(const std::string& setting) { variables_.push_back(setting); }

  Process& start(const std::string& user, const Arguments& arguments);
  // For a run that needs more set than `start` can.
  ProcessOptions options_for(const std::string& user, const Arguments& arguments);
  Process& start(const ProcessOptions& options) { return processes_.emplace_back(options); }
  Process& start_in_terminal(const std::string& user, const Arguments& arguments);
  // Runs the program to its end, with `input` as all that it reads.
  RunResult run(const std::string& user, const Arguments& arguments, const std::string& input = "");
  RunResult run(const Arguments& arguments) { return run("host", arguments); }

  // Makes a match, first starting the server if need be.
  pb::MatchCreated new_match(const std::string& scenario, const Arguments& more = {});
  // Starts a bot on a player's link, or else a watcher, with --json.
  Process& seat(const pb::MatchCreated& match, Role role, const Arguments& more = {});
  // A match that two bots have played to its end.
  pb::MatchCreated finished_match(const std::string& scenario);

 private:
  std::filesystem::path folder_;
  std::vector<std::string> variables_;
  std::list<Process> processes_;
  Process* server_ = nullptr;
  std::string url_;
};

// A field and a barn, in which red can attack blue's garrison with its first order.
extern const char* const kBarnScenario;

const std::string& link_of(const pb::MatchCreated& match, Role role);

// Parses one message. Throws if the line is anything else.
template <typename Message = google::protobuf::Struct>
Message from_json(const std::string& line) {
  Message message;
  if (!google::protobuf::util::JsonStringToMessage(line, &message).ok()) {
    throw std::runtime_error("not the JSON expected: " + line);
  }
  return message;
}

// The whole lines that hold an update. Throws if any whole line is not a server's message.
std::vector<std::string> update_lines(const std::string& output);

MATCHER(Succeeded, "exited with status 0") {
  return arg.status == 0;
}

MATCHER_P2(Failed, status, cause, "") {
  return arg.status == status && arg.err.find(cause) != std::string::npos;
}

std::ostream& operator<<(std::ostream& stream, const RunResult& result);

}  // namespace garrison::e2e
