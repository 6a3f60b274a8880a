#include "clients/cli/connection/https_proxy.h"

#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>
#include <openssl/evp.h>

#include <algorithm>
#include <vector>

#include "clients/cli/system/environment.h"
#include "clients/cli/system/failure.h"
#include "server/links/public_url.h"
#include "server/transport/addresses.h"

namespace garrison::cli {
namespace {

std::string either_variable(const char* first, const char* second) {
  const std::string value = environment(first);
  return value.empty() ? environment(second) : value;
}

bool is_in_range(const std::string& host, const std::string& range) {
  const std::optional<server::Address> address = server::Address::parse(host);
  try {
    return address && server::Proxies({range}).has(*address);
  } catch (const std::invalid_argument&) {
    return false;
  }
}

bool is_excepted(const server::Url& server, std::string exception) {
  if (exception == "*") return true;
  exception.erase(0, exception.find_first_not_of("*."));
  const Result<server::Url> named = server::parse_url("https://" + exception);
  if (!named || !named->path.empty()) return is_in_range(server.host, exception);
  const bool names_port = exception.ends_with(":" + named->port);
  return (!names_port || named->port == server.port) &&
         (server.host == named->host || server.host.ends_with("." + named->host));
}

std::string basic_authorization(const std::string& credentials) {
  const std::vector<unsigned char> plain(credentials.begin(), credentials.end());
  std::vector<unsigned char> coded(EVP_ENCODE_LENGTH(plain.size()));
  const int size = EVP_EncodeBlock(coded.data(), plain.data(), static_cast<int>(plain.size()));
  return "Basic " + std::string(coded.begin(), coded.begin() + size);
}

}  // namespace

ProxySettings ProxySettings::from_environment() {
  return {.proxy = either_variable("https_proxy", "HTTPS_PROXY"),
          .exceptions = either_variable("no_proxy", "NO_PROXY")};
}

std::optional<HttpsProxy> proxy_for(const server::Url& server, const ProxySettings& settings) {
  if (settings.proxy.empty() || !server.secure || server::is_loopback(server.host)) return {};
  std::vector<std::string> exceptions;
  boost::split(exceptions, settings.exceptions, boost::is_any_of(", "));
  const auto excepts_it = [&server](const std::string& one) { return is_excepted(server, one); };
  if (std::ranges::any_of(exceptions, excepts_it)) return {};

  std::string address = settings.proxy;
  const std::string credentials = server::take_credentials(address);
  const Result<server::Url> url = server::parse_url(address);
  if (!url || url->secure) {
    throw BadInput(
        "HTTPS_PROXY cannot be used, since it is not of the form http://[USER:PASSWORD@]HOST:PORT; "
        "to do without it, add " +
        server.host + " to NO_PROXY");
  }
  return HttpsProxy{.url = *url,
                    .authorization = credentials.empty() ? "" : basic_authorization(credentials)};
}

}  // namespace garrison::cli
