#pragma once

#include <string>
#include <string_view>

#include "base/result.h"

namespace garrison::server {

// Where a server is, in the pieces that connecting takes.
struct Url {
  bool secure = false;
  // An IPv6 address has no brackets here.
  std::string host;
  // 80 or 443 if none was given.
  std::string port;
  // "" or "/a". The WebSocket is at `path` + "/ws".
  std::string path;

  friend bool operator==(const Url&, const Url&) = default;
};

// "https://example.org/a": no default port and no final slash.
std::string to_text(const Url& url);
// "example.org:8080", for a Host header: no default port.
std::string authority_of(const Url& url);
// Takes http, https, ws and wss; a bare HOST:PORT means http.
Result<Url> parse_url(std::string_view text);

// Something to post to, on another's server.
struct Endpoint {
  // It has no path.
  Url origin;
  // "/hook?to=ann".
  std::string target;
  // "user:password", or empty.
  std::string credentials;
};

// An address without a scheme is taken for HTTPS. The refusal never repeats it.
Result<Endpoint> parse_endpoint(std::string_view text);

// Takes "user:password@" out of an address, and returns it with its escapes decoded; empty if the
// address has none.
std::string take_credentials(std::string& address);
// Where a redirect leads: `location`, read relative to the address `from`.
std::string redirect_target(std::string_view from, std::string_view location);

// Without the spaces, quotes and angle brackets that mail and chat put round a pasted address.
std::string unwrapped(std::string_view pasted);

}  // namespace garrison::server
