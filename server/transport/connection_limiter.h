#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>

#include "server/transport/addresses.h"

namespace garrison::server {

// Counts a listener's connections against their quota.
class ConnectionLimiter {
 public:
  // One connection's place in the counts, which it gives up when it is destroyed.
  class Pass {
   public:
    // Counts the connection against the limit for all.
    explicit Pass(ConnectionLimiter& limiter);
    Pass(const Pass&) = delete;
    Pass& operator=(const Pass&) = delete;
    ~Pass();

    // Counts the connection against its client's limit too, once the client is known. Only the
    // first call counts.
    void identify(std::string client);
    [[nodiscard]] const std::string& client() const { return client_; }
    // Why the connection is refused; empty unless it is past a limit.
    [[nodiscard]] const std::string& refusal() const { return refusal_; }
    // Whether so many connections are being refused that this one must be closed without being told
    // why.
    [[nodiscard]] bool is_one_too_many() const;

   private:
    void leave();
    void turn_away(std::string why);

    ConnectionLimiter& limiter_;
    std::string client_;
    std::string refusal_;
  };

  explicit ConnectionLimiter(Quota quota) : quota_(quota) {}

  [[nodiscard]] int admitted() const { return admitted_; }
  [[nodiscard]] std::uint64_t refused_ever() const { return refused_ever_; }

 private:
  Quota quota_;
  int admitted_ = 0;
  std::unordered_map<std::string, int> by_client_;
  int being_refused_ = 0;
  std::uint64_t refused_ever_ = 0;
};

}  // namespace garrison::server
