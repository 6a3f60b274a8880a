#pragma once

#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace garrison::e2e {

using Arguments = std::vector<std::string>;

inline constexpr uid_t kNobody = 65534;

// How a run of the program ended.
struct RunResult {
  // The exit status, or minus the signal that killed it.
  int status = 0;
  std::string out;
  std::string err;
};

struct ProcessOptions {
  Arguments arguments;
  // "NAME=VALUE". Nothing else is inherited but what the sanitizers read.
  std::vector<std::string> environment;
  // The program's output is kept in files whose names begin with this.
  std::filesystem::path stem;
  // Standard input and output are a terminal of 100 by 40.
  bool in_terminal = false;
  // If set, standard output and error both go to this descriptor, or with -1 are closed.
  std::optional<int> output;
  // Under root, which ignores file modes, the program is run as `kNobody`.
  bool unprivileged = false;
};

// The real program, running. It is killed if it is still running when this object is destroyed.
class Process {
 public:
  explicit Process(const ProcessOptions& options);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  void type(const std::string& keys) const;
  void end_input();
  void signal(int number) const;
  [[nodiscard]] pid_t pid() const { return pid_; }

  // All that the program has printed so far.
  std::string out();
  [[nodiscard]] std::string err() const;
  // Waits for the text to be printed after whatever was last waited for, and returns all that was
  // printed up to its end. Throws if it never is.
  std::string await(const std::string& text);
  // Waits until its output passes the test. Throws if it never does.
  void await(const std::function<bool(const std::string&)>& test, const std::string& what);
  RunResult finish();

 private:
  bool has_ended();

  std::filesystem::path stem_;
  pid_t pid_ = 0;
  // The end of the pipe or terminal that is ours.
  int input_ = -1;
  bool in_terminal_;
  std::string screen_;
  std::size_t awaited_ = 0;
  std::optional<int> status_;
};

std::string contents_of(const std::filesystem::path& file);
std::vector<std::string> lines_of(const std::string& text);

}  // namespace garrison::e2e
