#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "proto/embedded_file.h"

namespace garrison::server {

// The parts of an HTTP request that matter here.
struct WebRequest {
  std::string_view method;
  std::string_view target;
  std::string_view host;
  std::string_view origin;
  std::string_view accept_encoding;
  std::string_view if_none_match;
};

struct WebResponse {
  unsigned status = 0;
  std::vector<std::pair<std::string_view, std::string>> headers;
  // A body that lives as long as the website.
  std::string_view body;
  // Sent in place of `body`, if not empty.
  std::string made_body;
};

// A page of plain text that is made for the occasion.
WebResponse plain_page(unsigned status, std::string text);

// What the server answers over plain HTTP.
class Website {
 public:
  struct Settings {
    std::span<const EmbeddedFile> files;
    // "https://example.org" and "/a". A proxy may strip the path or leave it on.
    std::string public_origin;
    std::string public_path;
    // Why the store cannot be written to, if it cannot.
    std::function<std::optional<std::string>()> fault;
    // If set, this is the site of `/metrics`, and takes no WebSockets.
    std::function<std::string()> metrics;
  };

  explicit Website(Settings settings);
  Website(const Website&) = delete;
  Website& operator=(const Website&) = delete;

  [[nodiscard]] WebResponse answer(const WebRequest& request) const;
  [[nodiscard]] bool is_websocket(const WebRequest& request) const;
  [[nodiscard]] bool is_health_check(const WebRequest& request) const;
  // Whether the request is from our own page, or from no page at all.
  [[nodiscard]] bool trusts_origin(const WebRequest& request) const;

 private:
  struct File {
    std::string_view content;
    std::string tag;
  };

  [[nodiscard]] std::string_view path_of(const WebRequest& request) const;
  [[nodiscard]] WebResponse route(const WebRequest& request) const;
  [[nodiscard]] WebResponse health() const;
  [[nodiscard]] WebResponse file_named(const std::string& name, const WebRequest& request) const;

  Settings settings_;
  // Under a public path, the page that is served as "index.html".
  std::string front_page_;
  std::map<std::string_view, File> files_;
};

}  // namespace garrison::server
