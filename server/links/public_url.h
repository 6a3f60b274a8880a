#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "server/links/url.h"

// Working out what links must begin with for others to be able to use them.
namespace garrison::server {

// An IPv4 address of this machine that is up and is not loopback.
struct Interface {
  std::string name;
  std::string address;
};

std::vector<Interface> network_interfaces();

struct PublicUrl {
  Url url;
  bool this_machine_only = false;
};

// For a server bound to `listening`, whose host is a numeric address.
PublicUrl public_url_for(const Url& listening, std::span<const Interface> interfaces);
bool is_loopback(const std::string& host);

}  // namespace garrison::server
