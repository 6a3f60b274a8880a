#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstdint>
#include <ctime>
#include <string>
#include <utility>
#include <vector>

// Descriptors, clocks and the servers' processes.
namespace garrison::bench {

using Clock = std::chrono::steady_clock;
using Microseconds = std::chrono::duration<double, std::micro>;

// A server that says nothing for this long has failed.
inline constexpr std::chrono::seconds kPatience{60};

// Passes on what a system call returned, or throws its error.
long checked(long result, const char* call);

class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  [[nodiscard]] int number() const { return number_; }
  // Waits for some bytes, and appends them. Throws if the other end has closed.
  void read_into(std::string& bytes) const;

 private:
  int number_;
};

double cpu_us(clockid_t clock);
// Takes the last core for the load, leaving the first to servers, and all the descriptors allowed.
void prepare_this_process();

// A server on loopback, with all its threads on one core. It is killed when this goes.
class ServerProcess {
 public:
  // Returns once the server has printed its port.
  explicit ServerProcess(std::vector<std::string> command);
  ServerProcess(const ServerProcess&) = delete;
  ServerProcess& operator=(const ServerProcess&) = delete;
  ~ServerProcess();

  [[nodiscard]] std::uint16_t port() const { return port_; }
  // Of all its threads, in the kernel and out of it.
  [[nodiscard]] double cpu_us() const;
  [[nodiscard]] double resident_kib() const;
  // Only for the peers, which understand the signal.
  void collect_garbage();

 private:
  // Returns the rest of the first line to hold the text.
  std::string await_line(const std::string& text);
  void kill();

  pid_t pid_ = 0;
  Descriptor output_{-1};
  std::uint16_t port_ = 0;
};

}  // namespace garrison::bench
