#include "server/links/link.h"

#include <gmock/gmock.h>

#include "server/links/public_url.h"

namespace garrison::server {
namespace {

TEST(Link, ComesBackAsItWasWritten) {
  for (const std::string text :
       {"http://127.0.0.1:8080/#m1/red/s-_3", "https://example.org/a/b/#m1/umpire/key/K3y",
        "http://[::1]:99/#m1/spectator/s", "http://10.0.0.5.example.org:8080/#m1/red/s",
        "https://1.2.3.4-a.example/#m1/red/s", "http://1.2.3.4x/#m1/red/s",
        "http://9club/#m1/red/s", "http://example.org//a/../b/#m1/red/s",
        "http://[::ffff:1.2.3.4]/#m1/red/s"}) {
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
      {"http://host:65536/#m1/red/hush", "port"},
      {"http://host:99999/#m1/red/hush", "port"},
      {"http://host:655360/#m1/red/hush", "port"},
      {"http://host:/#m1/red/hush", "port"},
      {"http://host:x/#m1/red/hush", "port"},
      {"http://[::1/#m1/red/hush", "needs a host"},
      {"http://a%2fb.org/#m1/red/hush", "needs a host"},
      {"http://1@host/#m1/red/hush", "needs a host"},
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
  EXPECT_EQ(parse_url("[::]:0").value(), (Url{false, "::", "0", ""}));
  EXPECT_EQ(parse_url("my_host:65535/a%20b").value(), (Url{false, "my_host", "65535", "/a%20b"}));
  EXPECT_EQ(parse_url("wss://example.org/a/").value(), (Url{true, "example.org", "443", "/a"}));
}

TEST(PublicUrl, LoopbackIsThisMachineOnly) {
  const std::vector<Interface> lan{{"eth0", "192.168.1.5"}};
  for (const std::string host : {"127.0.0.1", "127.8.0.1", "::1"}) {
    const PublicUrl reach = public_url_for({.host = host, .port = "8080"}, lan);
    EXPECT_EQ(reach.url.host, host);
    EXPECT_TRUE(reach.this_machine_only);
  }
  EXPECT_FALSE(public_url_for({.host = "10.0.0.7", .port = "8080"}, lan).this_machine_only);
  EXPECT_FALSE(is_loopback("127.example.org"));
}

TEST(PublicUrl, AWildcardBecomesTheAddressThatOthersCanUse) {
  const std::vector<Interface> interfaces{{"docker0", "172.17.0.1"},
                                          {"eth0", "169.254.3.3"},
                                          {"wg0", "10.9.0.2"},
                                          {"wlan0", "192.168.1.5"}};
  const PublicUrl reach = public_url_for({.host = "0.0.0.0", .port = "8080"}, interfaces);
  EXPECT_EQ(to_text(reach.url), "http://192.168.1.5:8080");
  EXPECT_FALSE(reach.this_machine_only);
  EXPECT_TRUE(public_url_for({.host = "::", .port = "8080"}, {}).this_machine_only);
}

}  // namespace
}  // namespace garrison::server
