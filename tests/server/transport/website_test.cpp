#include "server/transport/website.h"

#include <gmock/gmock.h>

#include <array>

namespace garrison::server {
namespace {

using testing::HasSubstr;

class Pages : public testing::Test {
 public:
  static constexpr std::array<EmbeddedFile, 5> kFiles{{{"index.html", "<p>"},
                                                       {"app.js", "plain"},
                                                       {"app.js.gz", "packed"},
                                                       {"index.html.gz", "small"},
                                                       {"index.html.br", "smaller"}}};

  [[nodiscard]] WebResponse get(std::string_view target, WebRequest request = {}) const {
    request.method = "GET";
    request.target = target;
    return site.answer(request);
  }

  std::optional<std::string> fault;
  Website site{{.files = kFiles,
                .public_origin = "https://example.org",
                .public_path = "/a",
                .fault = [this] { return fault; }}};
};

std::string header(const WebResponse& response, std::string_view wanted) {
  for (const auto& [name, value] : response.headers) {
    if (name == wanted) return value;
  }
  return "";
}

TEST_F(Pages, TheFrontPageIsServedWithOrWithoutTheProxysPath) {
  for (const std::string_view target : {"/", "/?from=mail", "/a/", "/index.html"}) {
    EXPECT_EQ(get(target).body, "<p>") << target;
    EXPECT_EQ(header(get(target), "Content-Type"), "text/html; charset=utf-8");
  }
  EXPECT_TRUE(site.is_websocket({.target = "/a/ws"}));
  EXPECT_FALSE(site.is_websocket({.target = "/b/ws"}));
}

TEST_F(Pages, ThePublicPathWithoutItsSlashLeadsToTheFrontPage) {
  EXPECT_EQ(get("/a").status, 308);
  EXPECT_EQ(header(get("/a"), "Location"), "/a/");
  EXPECT_EQ(header(get("/a?from=mail"), "Location"), "/a/?from=mail");
  EXPECT_EQ(get("/ab").status, 404);
  EXPECT_EQ(get("/a/a").status, 404);
}

TEST_F(Pages, NothingElseIsServed) {
  EXPECT_EQ(get("/../garrison.db").status, 404);
  EXPECT_EQ(get("").status, 400);
  EXPECT_EQ(get("/ws").status, 400);
  EXPECT_EQ(site.answer({.method = "POST", .target = "/"}).status, 405);
}

TEST_F(Pages, GzipGoesOnlyToThoseWhoTakeIt) {
  const WebResponse packed = get("/app.js", {.accept_encoding = "br, gzip;q=0.5"});
  EXPECT_EQ(packed.body, "packed");
  EXPECT_EQ(header(packed, "Content-Encoding"), "gzip");
  EXPECT_THAT(header(packed, "Content-Type"), HasSubstr("javascript"));
  EXPECT_EQ(get("/app.js").body, "plain");
  EXPECT_EQ(get("/app.js", {.accept_encoding = "gzip;q=0, br;q=1"}).body, "plain");
}

TEST_F(Pages, BrotliGoesBeforeGzipWhereThereIsBoth) {
  const WebResponse packed = get("/", {.accept_encoding = "gzip, br"});
  EXPECT_EQ(packed.body, "smaller");
  EXPECT_EQ(header(packed, "Content-Encoding"), "br");
  EXPECT_EQ(get("/", {.accept_encoding = "gzip, br;q=0"}).body, "small");
}

TEST_F(Pages, AnUnchangedFileIsNotSentAgain) {
  const std::string tag = header(get("/app.js"), "ETag");
  EXPECT_EQ(get("/app.js", {.if_none_match = tag}).status, 304);
  EXPECT_EQ(get("/", {.if_none_match = tag}).status, 200);
}

TEST_F(Pages, ThePolicyIsStrictAndAHostHeaderCannotLoosenIt) {
  const auto policy = [this](std::string_view host) {
    return header(get("/", {.host = host}), "Content-Security-Policy");
  };
  EXPECT_THAT(policy("club:8080"),
              testing::AllOf(HasSubstr("default-src 'none'"), HasSubstr(" ws://club:8080 ")));
  EXPECT_THAT(policy("x; script-src *"), testing::Not(HasSubstr("*")));
}

TEST_F(Pages, HealthFollowsTheStore) {
  EXPECT_EQ(get("/healthz").status, 200);
  fault = "the disk is full";
  EXPECT_EQ(get("/healthz").status, 503);
  EXPECT_THAT(get("/healthz").made_body, HasSubstr("the disk is full"));
}

TEST_F(Pages, OnlyOurOwnPageMayConnect) {
  for (const std::string_view origin : {"", "http://club:8080", "https://example.org"}) {
    EXPECT_TRUE(site.trusts_origin({.host = "club:8080", .origin = origin})) << origin;
  }
  for (const std::string_view origin : {"null", "http://club:8081", "https://example.org.test"}) {
    EXPECT_FALSE(site.trusts_origin({.host = "club:8080", .origin = origin})) << origin;
  }
}

}  // namespace
}  // namespace garrison::server
