#include "server/transport/addresses.h"
#include "tests/e2e/support/sandbox.h"
#include "tests/server/wire/caller.h"

namespace garrison::e2e {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

class Http : public testing::Test {
 public:
  Http() { sandbox.start_server({"--public-url", "https://club.test/club/wargames"}); }

  std::string answer_to(const std::string& request) const {
    return server::SocketClient(server::port_in(sandbox.url())).exchange(request);
  }

  Sandbox sandbox;
};

TEST_F(Http, ThePublicUrlOpensWithoutItsLastSlash) {
  EXPECT_THAT(answer_to("GET /club/wargames HTTP/1.0\r\n\r\n"),
              AllOf(HasSubstr(" 308 "), HasSubstr("Location: /club/wargames/\r\n")));
  EXPECT_THAT(answer_to("GET /club/wargames/ HTTP/1.0\r\n\r\n"), HasSubstr(" 200 "));
}

TEST_F(Http, OversizedHeadersGet431) {
  std::string many;
  for (int line = 0; line < 2000; ++line) many += "A: b\r\n";
  for (const std::string& headers : {"A: " + std::string(9000, 'a') + "\r\n",
                                     "Cookie: " + std::string(1'000'000, 'a') + "\r\n", many}) {
    EXPECT_THAT(answer_to("GET / HTTP/1.1\r\n" + headers + "\r\n"),
                AllOf(StartsWith("HTTP/1.1 431 "), HasSubstr("8 KiB")));
  }
  EXPECT_THAT(answer_to("GET /healthz HTTP/1.0\r\nA: " + std::string(8000, 'a') + "\r\n\r\n"),
              HasSubstr(" 200 "));
}

TEST_F(Http, AWrongMethodGets405WithOrWithoutABody) {
  for (const std::string& request : std::vector<std::string>{
           "DELETE / HTTP/1.0\r\n\r\n", "BREW /ws HTTP/1.0\r\n\r\n",
           "POST /healthz HTTP/1.1\r\nContent-Length: 2\r\n\r\nhi",
           "POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n2\r\nhi\r\n0\r\n\r\n",
           "PUT / HTTP/1.1\r\nContent-Length: 2000000\r\n\r\n" + std::string(2'000'000, 'a')}) {
    EXPECT_THAT(answer_to(request), AllOf(HasSubstr(" 405 "), HasSubstr("Allow: GET, HEAD\r\n")))
        << request.substr(0, 60);
  }
  EXPECT_THAT(answer_to("HEAD / HTTP/1.0\r\n\r\n"),
              AllOf(HasSubstr(" 200 "), testing::EndsWith("\r\n\r\n")));
}

TEST(ComposeFiles, TrustTheirProxyOverIpv4AndIpv6AndNoPublicAddress) {
  const std::string services = contents_of(GARRISON_FIXTURES "/../../../docker/services.yaml");
  const std::string key = "GARRISON_TRUSTED_PROXY: ";
  std::string ranges = lines_of(services.substr(services.find(key) + key.size())).at(0);
  std::ranges::replace(ranges, ',', '\n');
  const server::Proxies proxies(lines_of(ranges));
  const auto trusts = [&](const char* text) {
    return proxies.has(server::Address::parse(text).value());
  };
  EXPECT_TRUE(trusts("172.18.0.3"));
  EXPECT_TRUE(trusts("fd3a:12:7::3"));
  EXPECT_FALSE(trusts("192.0.2.1"));
  EXPECT_FALSE(trusts("2001:db8::1"));
}

}  // namespace
}  // namespace garrison::e2e
