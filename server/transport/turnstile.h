#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>

#include "server/transport/addresses.h"

namespace garrison::server {

// Counts a listener's connections against their quota.
class Turnstile {
 public:
  // One connection's place in the counts, which it gives up when it is destroyed.
  class Pass {
   public:
    // Counts it in all.
    explicit Pass(Turnstile& turnstile);
    Pass(const Pass&) = delete;
    Pass& operator=(const Pass&) = delete;
    ~Pass();

    // Counts it against its client too, once that is known. Only the first call counts.
    void identify(std::string client);
    [[nodiscard]] const std::string& client() const { return client_; }
    // Empty unless it is past a limit.
    [[nodiscard]] const std::string& refusal() const { return refusal_; }
    // So many are being refused that this one cannot be kept for long enough to hear why.
    [[nodiscard]] bool is_one_too_many() const;

   private:
    void leave();
    void turn_away(std::string why);

    Turnstile& turnstile_;
    std::string client_;
    std::string refusal_;
  };

  explicit Turnstile(Quota quota) : quota_(quota) {}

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
