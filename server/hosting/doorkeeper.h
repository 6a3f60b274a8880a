#pragma once

#include <string>
#include <unordered_map>

#include "server/hosting/allowance.h"
#include "server/hosting/environment.h"
#include "server/hosting/request.h"

namespace garrison::server {

// Holds requests to the server's `Access`.
class Doorkeeper {
 public:
  explicit Doorkeeper(Environment& environment) : environment_(environment) {}

  Result<> check_is_host(const Request& request);
  Result<> check_may_create(const Request& request);
  // Checks the rates again, for others may have been quicker, and counts a match against them.
  Result<> count_new_match(const Request& request);

 private:
  // An allowance for each address that has used any of its own lately.
  class Accounts {
   public:
    [[nodiscard]] bool has_one(const std::string& address, Rate rate, std::int64_t now_ms) const;
    void use_one(const std::string& address, Rate rate, std::int64_t now_ms);

   private:
    std::unordered_map<std::string, Allowance> allowances_;
    std::size_t tidy_at_ = 0;
  };

  [[nodiscard]] Result<> check_rates(const std::string& address) const;

  Environment& environment_;
  Allowance new_matches_;
  Accounts new_matches_by_address_;
  Accounts wrong_keys_;
};

}  // namespace garrison::server
