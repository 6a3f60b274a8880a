#include "clients/cli/connection/https_proxy.h"

#include <gmock/gmock.h>

#include "clients/cli/system/failure.h"

namespace garrison::cli {
namespace {

bool is_proxied(const std::string& server, const std::string& exceptions = "") {
  return proxy_for(server::parse_url(server).value(), {"proxy.test:3128", exceptions}).has_value();
}

TEST(HttpsProxySettings, ApplyOnlyToHttpsAndNeverToLoopback) {
  EXPECT_TRUE(is_proxied("https://club.test"));
  for (const char* direct :
       {"http://club.test", "https://localhost", "https://127.0.0.2:8443", "https://[::1]"}) {
    EXPECT_FALSE(is_proxied(direct)) << direct;
  }
}

TEST(HttpsProxySettings, ExceptionsNameDomainsPortsAddressesAndRanges) {
  for (const char* exceptions : {"*", "club.test", ".club.test", "*.club.test", "a.test, CLUB.test",
                                 "games.club.test:443"}) {
    EXPECT_FALSE(is_proxied("https://games.club.test", exceptions)) << exceptions;
  }
  for (const char* exceptions : {"ub.test", "club.test:8443", ",", ".", "10.0.0.0/8", "a b/c"}) {
    EXPECT_TRUE(is_proxied("https://games.club.test", exceptions)) << exceptions;
  }
  EXPECT_FALSE(is_proxied("https://192.0.2.7", "192.0.2.7"));
  EXPECT_FALSE(is_proxied("https://192.0.2.7", "192.0.2.0/24"));
  EXPECT_FALSE(is_proxied("https://[2001:db8::7]", "2001:db8::7"));
  EXPECT_TRUE(is_proxied("https://192.0.2.7", "198.51.100.0/24, 192.0.2.0/99"));
}

TEST(HttpsProxySettings, AnotherKindOfProxyIsRefusedWithoutItsPassword) {
  for (const char* proxy : {"socks5://ann:hunter2@proxy.test", "https://ann:hunter2@proxy.test"}) {
    EXPECT_THAT(
        [&] { proxy_for(server::parse_url("https://club.test").value(), {.proxy = proxy}); },
        testing::ThrowsMessage<BadInput>(testing::AllOf(
            testing::HasSubstr("HTTPS_PROXY"), testing::Not(testing::HasSubstr("hunter2")))));
  }
}

}  // namespace
}  // namespace garrison::cli
