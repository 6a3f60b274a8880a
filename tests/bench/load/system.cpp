#include "tests/bench/load/system.h"

#include <fcntl.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <fstream>
#include <stdexcept>
#include <system_error>

namespace garrison::bench {
namespace {

// As they were before this process confined itself to one.
const std::vector<int>& allowed_cores() {
  static const std::vector<int> cores = [] {
    cpu_set_t set;
    checked(sched_getaffinity(0, sizeof set, &set), "sched_getaffinity");
    std::vector<int> found;
    for (int core = 0; core < CPU_SETSIZE; ++core) {
      if (CPU_ISSET(core, &set)) found.push_back(core);
    }
    return found;
  }();
  return cores;
}

void keep_to_core(int core) {
  cpu_set_t set;
  CPU_ZERO(&set);
  CPU_SET(core, &set);
  checked(sched_setaffinity(0, sizeof set, &set), "sched_setaffinity");
}

[[noreturn]] void become(std::vector<std::string>& command, int output) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  keep_to_core(allowed_cores().front());
  dup2(output, STDOUT_FILENO);
  std::vector<char*> words(command.size() + 1);
  for (std::size_t index = 0; index < command.size(); ++index) words[index] = command[index].data();
  execvp(words[0], words.data());
  std::perror(words[0]);
  _exit(1);
}

}  // namespace

long checked(long result, const char* call) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), call);
  return result;
}

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

void Descriptor::read_into(std::string& bytes) const {
  std::array<char, 16'384> buffer;
  const long size = checked(read(number_, buffer.data(), buffer.size()), "reading from a server");
  if (size == 0) throw std::runtime_error("a server hung up");
  bytes.append(buffer.data(), size);
}

double cpu_us(clockid_t clock) {
  timespec time{};
  checked(clock_gettime(clock, &time), "clock_gettime");
  return Microseconds(std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec))
      .count();
}

void prepare_this_process() {
  keep_to_core(allowed_cores().back());
  rlimit files{};
  checked(getrlimit(RLIMIT_NOFILE, &files), "getrlimit");
  files.rlim_cur = files.rlim_max;
  checked(setrlimit(RLIMIT_NOFILE, &files), "setrlimit");
}

ServerProcess::ServerProcess(std::vector<std::string> command) {
  {
    std::array<int, 2> ends{};
    checked(pipe2(ends.data(), O_CLOEXEC), "pipe");
    output_ = Descriptor(ends[0]);
    const Descriptor theirs(ends[1]);
    pid_ = static_cast<pid_t>(checked(fork(), "fork"));
    if (pid_ == 0) become(command, theirs.number());
  }
  try {
    port_ = static_cast<std::uint16_t>(std::stoi(await_line("Listening on http://127.0.0.1:")));
  } catch (const std::exception& error) {
    kill();
    throw std::runtime_error(command.front() + " did not start: " + error.what());
  }
}

ServerProcess::~ServerProcess() {
  kill();
}

double ServerProcess::cpu_us() const {
  clockid_t clock{};
  if (clock_getcpuclockid(pid_, &clock) != 0) throw std::runtime_error("a server has died");
  return bench::cpu_us(clock);
}

double ServerProcess::resident_kib() const {
  std::ifstream status("/proc/" + std::to_string(pid_) + "/status");
  double kib = 0;
  for (std::string word; status >> word;) {
    if (word == "VmRSS:" && status >> kib) return kib;
  }
  throw std::runtime_error("a server has died");
}

void ServerProcess::collect_garbage() {
  checked(::kill(pid_, SIGUSR2), "kill");
  await_line("Collected");
}

std::string ServerProcess::await_line(const std::string& text) {
  for (std::string printed;;) {
    output_.read_into(printed);
    const std::size_t found = printed.find(text);
    if (printed.find('\n', found) != std::string::npos) return printed.substr(found + text.size());
  }
}

void ServerProcess::kill() {
  ::kill(pid_, SIGKILL);
  waitpid(pid_, nullptr, 0);
}

}  // namespace garrison::bench
