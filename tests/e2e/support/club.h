#pragma once

#include <gmock/gmock.h>
#include <google/protobuf/util/json_util.h>

// Under TSan protobuf's header gives a map more members than the system's library was built with.
#pragma push_macro("__SANITIZE_THREAD__")
#undef __SANITIZE_THREAD__
#include <google/protobuf/struct.pb.h>
#pragma pop_macro("__SANITIZE_THREAD__")

#include <list>
#include <string>
#include <vector>

#include "garrison/v1/wire.pb.h"
#include "rules/table/vocabulary.h"
#include "tests/e2e/support/process.h"

namespace garrison::e2e {

// A scratch folder in which the real program is run: a server, and people with keys of their own.
class Club {
 public:
  Club();
  Club(const Club&) = delete;
  Club& operator=(const Club&) = delete;
  ~Club();

  // The first time on any free port, and after that on the same one.
  void start_server(const Arguments& more = {});
  [[nodiscard]] Process& server() const { return *server_; }
  [[nodiscard]] const std::string& url() const { return url_; }
  [[nodiscard]] std::string db() const { return path("club.db"); }
  [[nodiscard]] std::string path(const std::string& name) const { return folder_ / name; }
  // Returns its path.
  std::string write(const std::string& name, const std::string& content);
  // For every program started from now on: "NAME=VALUE".
  void set_variable(const std::string& setting) { variables_.push_back(setting); }

  Process& start(const std::string& user, const Arguments& arguments);
  Process& start_in_terminal(const std::string& user, const Arguments& arguments);
  // To its end, with that as its whole input.
  Ending run(const std::string& user, const Arguments& arguments, const std::string& input = "");
  Ending run(const Arguments& arguments) { return run("host", arguments); }

  // Starts the server if need be.
  pb::MatchCreated new_match(const std::string& scenario, const Arguments& more = {});
  // A bot for a player's link, or else a watcher; with --json.
  Process& seat(const pb::MatchCreated& match, Role role, const Arguments& more = {});
  // A match that two bots have played to its end.
  pb::MatchCreated finished_match(const std::string& scenario);

 private:
  Launch launch(const std::string& user, const Arguments& arguments);

  std::filesystem::path folder_;
  std::vector<std::string> variables_;
  std::list<Process> processes_;
  Process* server_ = nullptr;
  std::string url_;
};

// A field and a barn, in which red can attack blue's garrison with its first order.
extern const char* const kBarnScenario;

const std::string& link_of(const pb::MatchCreated& match, Role role);

// Throws if the line is anything else.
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

std::ostream& operator<<(std::ostream& stream, const Ending& ending);

}  // namespace garrison::e2e
