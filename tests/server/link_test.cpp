#include "server/link.h"

#include <gmock/gmock.h>

#include "server/reach.h"

namespace garrison::server {
namespace {

TEST(Link, ComesBackAsItWasWritten) {
  for (const std::string text :
       {"http://127.0.0.1:8080/#m1/red/s-_3", "https://example.org/a/b/#m1/umpire/key/K3y",
        "http://[::1]:99/#m1/spectator/s"}) {
    EXPECT_EQ(to_text(parse_link(text).value()), text);
  }
  EXPECT_EQ(parse_link(" <HTTPS://Example.org:443/a#m1/blue/key/k>\n").value(),
            (Link{"https://example.org/a", "m1", pb::ROLE_BLUE, "k", true}));
}

TEST(Link, SaysWhatIsWrongWithoutRepeatingTheSecret) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"http://host/", "no # part"},
      {"http://host/#m1/red", "cut short"},
      {"http://host/#m1/red/", "cut short"},
      {"http://host/#m1/red/hush/more", "cut short"},
      {"http://host/#m1/red/hush\x1b[2J", "altered"},
      {"http://host/#m1/green/hush", "role must be"},
      {"#m1/red/hush", "needs a host"},
      {"ftp://host/#m1/red/hush", "http://"},
      {"http://host:70000/#m1/red/hush", "port"},
      {"http://[::1/#m1/red/hush", "needs a host"},
      {"http://user@host/#m1/red/hush", "needs a host"},
      {"http://host/?q#m1/red/hush", "after its path"}};
  for (const auto& [text, cause] : cases) {
    const Result<Link> link = parse_link(text);
    ASSERT_FALSE(link) << text;
    EXPECT_THAT(link.error().text(), testing::HasSubstr(cause)) << text;
    EXPECT_THAT(link.error().text(), testing::Not(testing::HasSubstr("hush")));
  }
}

TEST(Url, HasDefaultsForWhatIsLeftOut) {
  EXPECT_EQ(parse_url("club:8080").value(), (Url{false, "club", "8080", ""}));
  EXPECT_EQ(parse_url("wss://example.org/a/").value(), (Url{true, "example.org", "443", "/a"}));
}

TEST(Reach, LoopbackIsThisMachineOnly) {
  const std::vector<Interface> lan{{"eth0", "192.168.1.5"}};
  for (const std::string host : {"127.0.0.1", "127.8.0.1", "::1"}) {
    const Reach reach = reach_of({.host = host, .port = "8080"}, lan);
    EXPECT_EQ(reach.url.host, host);
    EXPECT_TRUE(reach.this_machine_only);
  }
  EXPECT_FALSE(reach_of({.host = "10.0.0.7", .port = "8080"}, lan).this_machine_only);
  EXPECT_FALSE(is_loopback("127.example.org"));
}

TEST(Reach, AWildcardBecomesTheAddressThatOthersCanUse) {
  const std::vector<Interface> interfaces{{"docker0", "172.17.0.1"},
                                          {"eth0", "169.254.3.3"},
                                          {"wg0", "10.9.0.2"},
                                          {"wlan0", "192.168.1.5"}};
  const Reach reach = reach_of({.host = "0.0.0.0", .port = "8080"}, interfaces);
  EXPECT_EQ(to_text(reach.url), "http://192.168.1.5:8080");
  EXPECT_FALSE(reach.this_machine_only);
  EXPECT_TRUE(reach_of({.host = "::", .port = "8080"}, {}).this_machine_only);
}

}  // namespace
}  // namespace garrison::server
