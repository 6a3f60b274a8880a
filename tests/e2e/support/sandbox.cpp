#include "tests/e2e/support/sandbox.h"

#include <algorithm>
#include <cstdlib>
#include <fstream>

namespace garrison::e2e {
namespace {

Arguments joined(Arguments some, const Arguments& more) {
  some.insert(some.end(), more.begin(), more.end());
  return some;
}

RunResult must_succeed(RunResult result) {
  if (result.status != 0) throw std::runtime_error(testing::PrintToString(result));
  return result;
}

}  // namespace

const char* const kBarnScenario = R"(
title = "The barn"
rules = "brigade"
table = [24, 24]
turns = 2
first = "red"
sections = [{ name = "Great Barn", at = [12, 12], size = [4, 4], points = 2 }]

[red]
name = "Raiders"
home = "south"
zone = { from = [0, 0], to = [24, 7] }
units = [{ name = "First Foot", class = "A" }, { name = "Second Foot", class = "B" }]

[blue]
name = "Farmers"
home = "north"
briefing = "The silver is under the floor."
zone = { from = [0, 20], to = [24, 24] }
sections = ["Great Barn"]
units = [{ name = "Yeomen", class = "C" }]
)";

Sandbox::Sandbox() {
  std::string pattern = std::filesystem::temp_directory_path() / "garrison-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
  folder_ = pattern;
}

Sandbox::~Sandbox() {
  processes_.clear();
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

void Sandbox::start_server(const Arguments& more) {
  const std::string port = url_.empty() ? "0" : url_.substr(url_.rfind(':') + 1);
  server_ = &start("host", joined({"serve", "--listen", "127.0.0.1:" + port, "--db", db()}, more));
  server_->await("Listening on ");
  url_ = lines_of(server_->await("\n")).at(0);
}

RunResult Sandbox::stop_server(int signal) {
  server_->signal(signal);
  return server_->finish();
}

std::string Sandbox::write(const std::string& name, const std::string& content) {
  std::ofstream(path(name), std::ios::binary) << content;
  return path(name);
}

Process& Sandbox::start(const std::string& user, const Arguments& arguments) {
  return processes_.emplace_back(options_for(user, arguments));
}

Process& Sandbox::start_in_terminal(const std::string& user, const Arguments& arguments) {
  ProcessOptions in_terminal = options_for(user, arguments);
  in_terminal.in_terminal = true;
  return processes_.emplace_back(in_terminal);
}

RunResult Sandbox::run(const std::string& user, const Arguments& arguments,
                       const std::string& input) {
  Process& process = start(user, arguments);
  process.type(input);
  process.end_input();
  return process.finish();
}

pb::MatchCreated Sandbox::new_match(const std::string& scenario, const Arguments& more) {
  if (server_ == nullptr) start_server();
  return from_json<pb::MatchCreated>(
      must_succeed(run(joined({"new", scenario, "--server", url_, "--json"}, more))).out);
}

Process& Sandbox::seat(const pb::MatchCreated& match, Role role, const Arguments& more) {
  const Arguments command =
      side_of(role) ? Arguments{"play", "--bot", "random", "--seed", std::to_string(role)}
                    : Arguments{"watch"};
  Process& process = start(std::string(name_of(role)),
                           joined(joined(command, {link_of(match, role), "--json"}), more));
  process.end_input();
  return process;
}

pb::MatchCreated Sandbox::finished_match(const std::string& scenario) {
  pb::MatchCreated match = new_match(scenario);
  Process& red = seat(match, pb::ROLE_RED);
  must_succeed(seat(match, pb::ROLE_BLUE).finish());
  must_succeed(red.finish());
  return match;
}

ProcessOptions Sandbox::options_for(const std::string& user, const Arguments& arguments) {
  return {.arguments = arguments,
          .environment = joined(
              {"HOME=" + path(user), "XDG_STATE_HOME=" + path(user + "/state"), "TERM=xterm"},
              variables_),
          .stem = path("process-" + std::to_string(processes_.size()))};
}

const std::string& link_of(const pb::MatchCreated& match, Role role) {
  const pb::Links& links = match.links();
  if (side_of(role)) return role == pb::ROLE_RED ? links.red() : links.blue();
  return role == pb::ROLE_UMPIRE ? links.umpire() : links.spectator();
}

std::vector<std::string> update_lines(const std::string& output) {
  std::vector<std::string> lines = lines_of(output.substr(0, output.rfind('\n') + 1));
  std::erase_if(lines, [](const std::string& line) {
    return !from_json<pb::ServerMessage>(line).has_update();
  });
  return lines;
}

std::ostream& operator<<(std::ostream& stream, const RunResult& result) {
  constexpr std::size_t kShown = 3000;
  return stream << "status " << result.status << "\n"
                << result.out.substr(result.out.size() - std::min(result.out.size(), kShown))
                << result.err;
}

}  // namespace garrison::e2e
