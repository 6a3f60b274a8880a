#pragma once

#include <optional>
#include <string>

#include "server/links/url.h"

namespace garrison::cli {

// An HTTP proxy, which is asked with CONNECT for a tunnel to the server.
struct HttpsProxy {
  server::Url url;
  // The value of Proxy-Authorization; empty if the proxy's address has no user.
  std::string authorization;
};

struct ProxySettings {
  // From https_proxy and no_proxy, or else from their upper-case forms.
  static ProxySettings from_environment();

  std::string proxy;
  // Names, each with its subdomains; addresses and ranges; or "*". Commas or spaces divide them.
  std::string exceptions;
};

// Empty if the server is to be reached directly, as it is over plain HTTP or on loopback. Throws
// `BadInput` if it needs a proxy of a kind that cannot be used.
std::optional<HttpsProxy> proxy_for(const server::Url& server, const ProxySettings& settings);

}  // namespace garrison::cli
