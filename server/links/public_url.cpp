#include "server/links/public_url.h"

#include <boost/url/ipv4_address.hpp>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>

#include <algorithm>
#include <array>
#include <memory>
#include <string_view>

namespace garrison::server {
namespace {

// These stand for all of the machine's addresses.
bool is_wildcard(const std::string& host) {
  return host == "0.0.0.0" || host == "::";
}

// Ranks an interface: the lower, the likelier that the club's other machines are on it.
int remoteness(const Interface& interface) {
  constexpr auto kVirtual = std::to_array<std::string_view>(
      {"docker", "br-", "veth", "virbr", "vmnet", "vbox", "lxc", "lxd", "cni", "podman"});
  constexpr auto kTunnels =
      std::to_array<std::string_view>({"tun", "tap", "wg", "tailscale", "zt"});
  const auto begins_name = [&](std::string_view start) {
    return interface.name.starts_with(start);
  };
  if (std::ranges::any_of(kVirtual, begins_name)) return 3;
  // An address that the machine gave itself, for want of a network.
  if (interface.address.starts_with("169.254.")) return 2;
  return std::ranges::any_of(kTunnels, begins_name) ? 1 : 0;
}

}  // namespace

std::vector<Interface> network_interfaces() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> owner(first, freeifaddrs);
  std::vector<Interface> interfaces;
  for (const ifaddrs* one = first; one != nullptr; one = one->ifa_next) {
    const bool usable = (one->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
    std::array<char, INET_ADDRSTRLEN> address{};
    if (usable && one->ifa_addr != nullptr && one->ifa_addr->sa_family == AF_INET &&
        getnameinfo(one->ifa_addr, sizeof(sockaddr_in), address.data(), address.size(), nullptr, 0,
                    NI_NUMERICHOST) == 0) {
      interfaces.push_back({.name = one->ifa_name, .address = address.data()});
    }
  }
  return interfaces;
}

PublicUrl public_url_for(const Url& listening, std::span<const Interface> interfaces) {
  Url url = listening;
  if (is_wildcard(url.host)) {
    const auto best = std::ranges::min_element(interfaces, {}, remoteness);
    url.host = best != interfaces.end() ? best->address : "127.0.0.1";
  }
  return {.url = url, .this_machine_only = is_loopback(url.host)};
}

bool is_loopback(const std::string& host) {
  const auto ipv4 = boost::urls::parse_ipv4_address(host);
  return (ipv4 && ipv4->is_loopback()) || host == "::1" || host == "localhost";
}

}  // namespace garrison::server
