#include "server/link.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cstdint>
#include <vector>

#include "rules/table/refusal.h"

namespace garrison::server {
namespace {

constexpr auto kBadLink = pb::Refusal::CODE_WRONG_LINK;
constexpr auto kBadUrl = pb::Refusal::CODE_MALFORMED;

bool only_alphanumeric_or(std::string_view others, std::string_view text) {
  return std::ranges::all_of(text, [others](char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 ||
           others.find(c) != std::string_view::npos;
  });
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return lower;
}

// Links are pasted from mail and chat, which wrap them in these.
std::string_view unwrapped(std::string_view text) {
  constexpr std::string_view kWrapping = " \t\r\n<>\"'";
  text.remove_prefix(std::min(text.find_first_not_of(kWrapping), text.size()));
  return text.substr(0, text.find_last_not_of(kWrapping) + 1);
}

std::vector<std::string_view> between_slashes(std::string_view text) {
  std::vector<std::string_view> fields;
  for (std::size_t slash = 0; slash != std::string_view::npos; text.remove_prefix(slash + 1)) {
    slash = text.find('/');
    fields.push_back(text.substr(0, slash));
  }
  return fields;
}

std::string_view default_port(bool secure) {
  return secure ? "443" : "80";
}

Result<> read_port(std::string_view text, Url& url) {
  std::uint16_t port = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), port);
  if (error != std::errc{} || end != text.end()) {
    return refuse(kBadUrl, "the port must be a number from 0 to 65535");
  }
  url.port = std::to_string(port);
  return {};
}

Result<> read_authority(std::string_view text, Url& url) {
  const bool bracketed = text.starts_with('[');
  const std::size_t end = text.find(bracketed ? ']' : ':');
  const std::string_view host = bracketed ? text.substr(1, end - 1) : text.substr(0, end);
  if (host.empty() || (bracketed && end == std::string_view::npos) ||
      !only_alphanumeric_or(bracketed ? ":." : ".-_", host)) {
    return refuse(kBadUrl, "the address needs a host, as in 192.168.1.5:8080 or example.org");
  }
  url.host = lower_case(host);
  url.port = default_port(url.secure);
  text.remove_prefix(host.size() + (bracketed ? 2 : 0));
  if (text.empty()) return {};
  return read_port(text.starts_with(':') ? text.substr(1) : std::string_view{}, url);
}

}  // namespace

bool is_token(std::string_view text) {
  return !text.empty() && only_alphanumeric_or("-_", text);
}

std::string to_text(const Url& url) {
  const bool ipv6 = url.host.find(':') != std::string::npos;
  return fmt::format("{}://{}{}{}", url.secure ? "https" : "http",
                     ipv6 ? "[" + url.host + "]" : url.host,
                     url.port == default_port(url.secure) ? "" : ":" + url.port, url.path);
}

Result<Url> parse_url(std::string_view text) {
  text = unwrapped(text);
  Url url;
  if (const std::size_t end = text.find("://"); end != std::string_view::npos) {
    const std::string scheme = lower_case(text.substr(0, end));
    url.secure = scheme == "https" || scheme == "wss";
    if (!url.secure && scheme != "http" && scheme != "ws") {
      return refuse(kBadUrl, "the address must begin with http:// or https://");
    }
    text.remove_prefix(end + 3);
  }
  const std::size_t slash = std::min(text.find('/'), text.size());
  GARRISON_TRY(read_authority(text.substr(0, slash), url));
  const std::string_view path = text.substr(slash);
  if (!only_alphanumeric_or("/-._~%", path)) {
    return refuse(kBadUrl, "a server's address has nothing after its path, such as ? or #");
  }
  url.path = path.substr(0, path.find_last_not_of('/') + 1);
  return url;
}

std::string to_text(const Link& link) {
  return fmt::format("{}/#{}/{}/{}{}", link.base, link.match, name_of(link.role),
                     link.is_private ? "key/" : "", link.secret);
}

Result<Link> parse_link(std::string_view text) {
  text = unwrapped(text);
  const std::size_t mark = text.find('#');
  if (mark == std::string_view::npos) {
    return refuse(kBadLink, "the link has no # part; copy all of it, and put it in quotes");
  }
  const Result<Url> url = parse_url(text.substr(0, mark));
  if (!url) return refuse(kBadLink, "the link names no server: {}", url.error().text());

  const std::vector<std::string_view> fields = between_slashes(text.substr(mark + 1));
  const bool is_private = fields.size() == 4 && fields[2] == "key";
  if ((fields.size() != 3 && !is_private) || !std::ranges::all_of(fields, is_token)) {
    return refuse(kBadLink, "the link is cut short or altered; it should end #MATCH/ROLE/SECRET");
  }
  const std::optional<Role> role = role_named(fields[1]);
  if (!role) return refuse(kBadLink, "the link's role must be red, blue, umpire or spectator");
  return Link{.base = to_text(*url),
              .match = std::string(fields.front()),
              .role = *role,
              .secret = std::string(fields.back()),
              .is_private = is_private};
}

}  // namespace garrison::server
