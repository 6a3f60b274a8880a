#include "tests/e2e/support/gateway.h"

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <stdexcept>

#include "clients/cli/system/descriptors.h"

namespace garrison::e2e {
namespace {

sockaddr_in on_loopback(std::uint16_t port) {
  return {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

int new_socket() {
  return socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
}

// Returns false once either end has gone.
bool copy_some(int from, int to) {
  std::array<char, BUFSIZ> bytes{};
  const ssize_t count = read(from, bytes.data(), bytes.size());
  return count > 0 &&
         send(to, bytes.data(), static_cast<std::size_t>(count), MSG_NOSIGNAL) == count;
}

void join_to(int client, std::uint16_t port) {
  const int onward = new_socket();
  const sockaddr_in address = on_loopback(port);
  bool open = connect(onward, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
  while (open) {
    open =
        cli::wait_to_read(client, onward) ? copy_some(client, onward) : copy_some(onward, client);
  }
  close(onward);
}

std::string serve_one(int listener, const std::string& answer, std::uint16_t onward_port) {
  const int client = accept4(listener, nullptr, nullptr, SOCK_CLOEXEC);
  if (client < 0) return "";
  std::string request;
  for (char next = 0; !request.ends_with("\r\n\r\n") && read(client, &next, 1) == 1;)
    request += next;
  send(client, answer.data(), answer.size(), MSG_NOSIGNAL);
  if (onward_port != 0) join_to(client, onward_port);
  close(client);
  return request;
}

}  // namespace

Gateway::Gateway(std::string answer, std::uint16_t onward_port) : listener_(new_socket()) {
  sockaddr_in bound = on_loopback(0);
  socklen_t size = sizeof bound;
  auto* name = reinterpret_cast<sockaddr*>(&bound);
  if (bind(listener_, name, size) != 0 || listen(listener_, 1) != 0 ||
      getsockname(listener_, name, &size) != 0) {
    throw std::runtime_error("cannot listen on loopback");
  }
  address_ = "127.0.0.1:" + std::to_string(ntohs(bound.sin_port));
  request_ = std::async(std::launch::async, serve_one, listener_, std::move(answer), onward_port);
}

Gateway::~Gateway() {
  if (request_.valid()) request();
  close(listener_);
}

std::string Gateway::request() {
  // This ends a wait for a client that never came.
  shutdown(listener_, SHUT_RDWR);
  return request_.get();
}

std::string Gateway::await_request() {
  request_.wait_for(std::chrono::minutes(2));
  return request();
}

}  // namespace garrison::e2e
