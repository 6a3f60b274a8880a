#include "tests/e2e/support/process.h"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <thread>

namespace garrison::e2e {
namespace {

// The limit is only so that a hang is reported with the output; no test depends on it.
constexpr std::chrono::seconds kPatience{120};
constexpr std::chrono::milliseconds kTimeBetweenLooks{5};

std::vector<char*> pointers_to(std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (std::string& string : strings) pointers.push_back(string.data());
  pointers.push_back(nullptr);
  return pointers;
}

// Opens a pipe or a terminal, and returns the program's end of it and then the test's.
std::array<int, 2> open_input(bool terminal) {
  std::array<int, 2> ends{};
  const winsize size{.ws_row = 40, .ws_col = 100};
  if ((terminal ? openpty(&ends[1], ends.data(), nullptr, nullptr, &size) : pipe(ends.data())) !=
      0) {
    throw std::system_error(errno, std::generic_category(), "cannot open the program's input");
  }
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  return ends;
}

std::vector<std::string> with_sanitizer_options(std::vector<std::string> environment) {
  for (char** entry = environ; *entry != nullptr; ++entry) {
    if (std::string_view(*entry).substr(0, 16).find("SAN_OPTIONS=") != std::string_view::npos) {
      environment.emplace_back(*entry);
    }
  }
  return environment;
}

std::string tail_of(const std::string& text) {
  constexpr std::size_t kShown = 3000;
  return text.substr(text.size() - std::min(text.size(), kShown));
}

}  // namespace

Process::Process(const ProcessOptions& options)
    : stem_(options.stem), in_terminal_(options.in_terminal) {
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
  const auto [theirs, ours] = open_input(in_terminal_);
  input_ = ours;
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, theirs, STDIN_FILENO);
  for (const auto& [descriptor, suffix] :
       {std::pair{STDOUT_FILENO, ".out"}, {STDERR_FILENO, ".err"}}) {
    posix_spawn_file_actions_addopen(&files, descriptor, (stem_.string() + suffix).c_str(),
                                     O_WRONLY | O_CREAT, S_IRUSR | S_IWUSR);
  }
  if (in_terminal_) posix_spawn_file_actions_adddup2(&files, theirs, STDOUT_FILENO);
  if (const std::optional<int> output = options.output) {
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
      *output < 0 ? posix_spawn_file_actions_addclose(&files, stream)
                  : posix_spawn_file_actions_adddup2(&files, *output, stream);
    }
  }

  Arguments arguments = options.arguments;
  arguments.insert(arguments.begin(), GARRISON_PROGRAM);
  if (options.unprivileged && geteuid() == 0) {
    const std::string id = std::to_string(kNobody);
    arguments.insert(arguments.begin(),
                     {"setpriv", "--reuid", id, "--regid", id, "--clear-groups"});
  }
  std::vector<std::string> environment = with_sanitizer_options(options.environment);
  const int error = posix_spawnp(&pid_, arguments.front().c_str(), &files, nullptr,
                                 pointers_to(arguments).data(), pointers_to(environment).data());
  posix_spawn_file_actions_destroy(&files);
  close(theirs);
  if (error != 0) throw std::system_error(error, std::generic_category(), GARRISON_PROGRAM);
}

Process::~Process() {
  if (!status_) {
    signal(SIGKILL);
    waitpid(pid_, nullptr, 0);
  }
  end_input();
}

void Process::type(const std::string& keys) const {
  if (write(input_, keys.data(), keys.size()) < 0 && errno != EPIPE) {
    throw std::system_error(errno, std::generic_category(), "cannot type");
  }
}

void Process::end_input() {
  if (input_ >= 0) close(input_);
  input_ = -1;
}

void Process::signal(int number) const {
  if (!status_) kill(pid_, number);
}

std::string Process::out() {
  if (!in_terminal_) return contents_of(stem_.string() + ".out");
  std::array<char, BUFSIZ> bytes{};
  for (pollfd terminal{.fd = input_, .events = POLLIN}; poll(&terminal, 1, 0) > 0;) {
    const ssize_t count = read(input_, bytes.data(), bytes.size());
    if (count <= 0) break;
    screen_.append(bytes.data(), static_cast<std::size_t>(count));
  }
  return screen_;
}

std::string Process::err() const {
  return contents_of(stem_.string() + ".err");
}

std::string Process::await(const std::string& text) {
  const std::size_t start = awaited_;
  await([&](const std::string& all) { return all.find(text, start) != std::string::npos; },
        "'" + text + "'");
  awaited_ = out().find(text, start) + text.size();
  return out().substr(start, awaited_ - start);
}

void Process::await(const std::function<bool(const std::string&)>& test, const std::string& what) {
  const auto deadline = std::chrono::steady_clock::now() + kPatience;
  while (true) {
    const bool last_look = has_ended() || std::chrono::steady_clock::now() > deadline;
    if (test(out())) return;
    if (last_look) {
      throw std::runtime_error("waited in vain for " + what + ", after:\n" + tail_of(out()) +
                               tail_of(err()));
    }
    std::this_thread::sleep_for(kTimeBetweenLooks);
  }
}

RunResult Process::finish() {
  await([this](const std::string& /*all*/) { return status_.has_value(); }, "the program to end");
  return {.status = status_.value_or(0), .out = out(), .err = err()};
}

bool Process::has_ended() {
  int status = 0;
  if (!status_ && waitpid(pid_, &status, WNOHANG) == pid_) {
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
  }
  return status_.has_value();
}

std::string contents_of(const std::filesystem::path& file) {
  std::ostringstream bytes;
  bytes << std::ifstream(file, std::ios::binary).rdbuf();
  return bytes.str();
}

std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

}  // namespace garrison::e2e
