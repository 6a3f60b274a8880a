#include "server/links/url.h"

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <boost/url/grammar/digit_chars.hpp>
#include <boost/url/parse.hpp>
#include <boost/url/url.hpp>

#include <charconv>
#include <cstdint>

namespace garrison::server {
namespace {

namespace urls = boost::urls;

constexpr auto kBadUrl = pb::Refusal::CODE_MALFORMED;
constexpr std::uint16_t kHttpPort = 80;
constexpr std::uint16_t kHttpsPort = 443;

// A URL's host may hold much that no machine's name does.
bool is_plain_host(const urls::url_view& url) {
  const std::string host = url.host();
  return url.host_type() == urls::host_type::ipv6 ||
         (!host.empty() && boost::all(host, boost::is_alnum() || boost::is_any_of(".-_")));
}

}  // namespace

std::string to_text(const Url& url) {
  return fmt::format("{}://{}{}", url.secure ? "https" : "http", authority_of(url), url.path);
}

std::string authority_of(const Url& url) {
  const bool ipv6 = url.host.find(':') != std::string::npos;
  const bool default_port = url.port == std::to_string(url.secure ? kHttpsPort : kHttpPort);
  return (ipv6 ? "[" + url.host + "]" : url.host) + (default_port ? "" : ":" + url.port);
}

Result<Url> parse_url(std::string_view text) {
  std::string whole = unwrapped(text);
  if (whole.find("://") == std::string::npos) whole.insert(0, "http://");
  // Boost 1.81 ends a host such as 10.0.0.5.example.org after its fourth number. With the first
  // digit escaped, it reads the whole as a name.
  const std::size_t host_at = whole.find("://") + 3;
  if (urls::grammar::digit_chars(whole[host_at])) whole.insert(host_at, "%3");
  const auto parsed = urls::parse_uri(whole);
  if (!parsed || parsed->has_userinfo() || !is_plain_host(*parsed)) {
    return refuse(
        kBadUrl,
        "the address needs a host and may have a port, as in 192.168.1.5:8080 or example.org");
  }
  if (parsed->has_query() || parsed->has_fragment()) {
    return refuse(kBadUrl, "a server's address has nothing after its path, such as ? or #");
  }
  const urls::scheme scheme = parsed->scheme_id();
  const bool secure = scheme == urls::scheme::https || scheme == urls::scheme::wss;
  if (!secure && scheme != urls::scheme::http && scheme != urls::scheme::ws) {
    return refuse(kBadUrl, "the address must begin with http:// or https://");
  }
  // Boost 1.81's own `port_number` lets some ports above 65535 wrap round.
  std::uint16_t port = secure ? kHttpsPort : kHttpPort;
  const std::string_view digits = parsed->port();
  if (parsed->has_port() && std::from_chars(digits.begin(), digits.end(), port).ec != std::errc{}) {
    return refuse(kBadUrl, "the port must be a number from 0 to 65535");
  }
  return Url{.secure = secure,
             .host = boost::to_lower_copy(parsed->host_address()),
             .port = std::to_string(port),
             .path = boost::trim_right_copy_if(std::string(parsed->encoded_path()),
                                               boost::is_any_of("/"))};
}

Result<Endpoint> parse_endpoint(std::string_view text) {
  std::string origin = unwrapped(text);
  if (origin.find("://") == std::string::npos) origin.insert(0, "https://");
  origin.erase(std::min(origin.find('#'), origin.size()));
  const std::size_t path_at =
      std::min(origin.find_first_of("/?", origin.find("://") + 3), origin.size());
  std::string target = origin.substr(path_at);
  if (!target.starts_with('/')) target.insert(0, "/");
  origin.erase(path_at);
  std::string credentials = take_credentials(origin);
  Result<Url> url = parse_url(origin);
  GARRISON_TRY(url);
  if (!boost::istarts_with(origin, "http"))
    return refuse(kBadUrl, "the address must begin with http:// or https://");
  if (!urls::parse_origin_form(target))
    return refuse(kBadUrl, "the address has a space or another character that must be escaped");
  return Endpoint{.origin = *std::move(url),
                  .target = std::move(target),
                  .credentials = std::move(credentials)};
}

std::string take_credentials(std::string& address) {
  const std::size_t end = address.rfind('@');
  if (end == std::string::npos) return "";
  const std::size_t scheme_end = address.find("://");
  const std::size_t start = scheme_end < end ? scheme_end + 3 : 0;
  const std::string written = address.substr(start, end - start);
  address.erase(start, end + 1 - start);
  const auto escaped = urls::make_pct_string_view(written);
  return escaped ? escaped->decode() : written;
}

std::string redirect_target(std::string_view from, std::string_view location) {
  const auto base = urls::parse_uri(from);
  const auto reference = urls::parse_uri_reference(location);
  urls::url target;
  if (!base || !reference || !urls::resolve(*base, *reference, target))
    return std::string(location);
  return std::string(target.buffer());
}

std::string unwrapped(std::string_view pasted) {
  return boost::trim_copy_if(std::string(pasted), boost::is_any_of(" \t\r\n<>\"'"));
}

}  // namespace garrison::server
