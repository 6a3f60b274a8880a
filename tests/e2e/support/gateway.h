#pragma once

#include <cstdint>
#include <future>
#include <string>

namespace garrison::e2e {

// Takes one HTTP request on loopback, and gives a set answer. Given a port on loopback, it then
// joins the client to that, as a proxy does after CONNECT.
class Gateway {
 public:
  explicit Gateway(std::string answer, std::uint16_t onward_port = 0);
  Gateway(const Gateway&) = delete;
  Gateway& operator=(const Gateway&) = delete;
  ~Gateway();

  // "127.0.0.1:PORT"
  [[nodiscard]] const std::string& address() const { return address_; }
  // To be called once, when the client has gone. Empty if none came.
  std::string request();
  // In place of that, for a client that may be yet to come. Empty if it never does.
  std::string await_request();

 private:
  int listener_;
  std::string address_;
  std::future<std::string> request_;
};

}  // namespace garrison::e2e
