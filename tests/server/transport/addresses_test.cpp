#include "server/transport/addresses.h"

#include <gmock/gmock.h>

namespace garrison::server {
namespace {

std::string client_of(const Proxies& proxies, std::string_view peer,
                      std::string_view forwarded_for) {
  return proxies.client_behind(Address::parse(peer).value(), forwarded_for).client();
}

TEST(Addresses, OneClientHasOneNameHoweverItIsWritten) {
  for (const std::string_view text : {"192.0.2.7", " 192.0.2.7:4711", "::ffff:192.0.2.7"}) {
    EXPECT_EQ(Address::parse(text).value().client(), "192.0.2.7");
  }
  for (const std::string_view text : {"2001:db8:0:1::5", "[2001:DB8:0:1:ffff::9]:443"}) {
    EXPECT_EQ(Address::parse(text).value().client(), "2001:db8:0:1::/64");
  }
  for (const std::string_view text :
       {"", "unknown", "192.0.2", "192.0.2.256", "[", "example.org"}) {
    EXPECT_FALSE(Address::parse(text)) << text;
  }
}

TEST(Addresses, HopsAreBelievedOnlyAsFarAsTheProxiesGo) {
  const Proxies proxies({"127.0.0.1", "172.16.0.0/12", "fd00::/8"});
  EXPECT_EQ(client_of(proxies, "127.0.0.1", "192.0.2.7"), "192.0.2.7");
  EXPECT_EQ(client_of(proxies, "::ffff:127.0.0.1", "192.0.2.66, 192.0.2.7, 172.31.0.1"),
            "192.0.2.7");
  EXPECT_EQ(client_of(proxies, "fd12::1", "192.0.2.7"), "192.0.2.7");
  EXPECT_EQ(client_of(proxies, "172.32.0.1", "192.0.2.7"), "172.32.0.1");
  EXPECT_EQ(client_of(proxies, "127.0.0.1", "192.0.2.66, unknown"), "127.0.0.1");
  EXPECT_EQ(client_of(proxies, "127.0.0.1", ""), "127.0.0.1");
  EXPECT_EQ(client_of(Proxies(), "127.0.0.1", "192.0.2.7"), "127.0.0.1");
}

TEST(Addresses, ABadRangeIsRefused) {
  for (const std::string range : {"proxy", "10.0.0.0/33", "10.0.0.0/", "10.0.0.0/-1", "::/129"}) {
    EXPECT_THROW(Proxies(std::vector{range}), std::invalid_argument) << range;
  }
}

TEST(Addresses, AQuotaMaySpareThisMachineAndNoOther) {
  const Quota sparing{.per_address = 5, .spares_this_machine = true};
  for (const std::string_view own : {"127.0.0.1", "::1"}) {
    EXPECT_EQ(sparing.for_client(Address::parse(own).value().client()), 0);
  }
  EXPECT_EQ(sparing.for_client("192.0.2.7"), 5);
  EXPECT_EQ(Quota{.per_address = 5}.for_client("127.0.0.1"), 5);
}

}  // namespace
}  // namespace garrison::server
