#include "server/notifier/services.h"

#include <gmock/gmock.h>

#include "tests/server/support/village.h"

namespace garrison::server {
namespace {

using testing::Contains;
using testing::Pair;

// A test notification to that address, for a player whose name would be markup.
Post test_post_to(const std::string& url) {
  Harness harness;
  const Link link = link_in(harness.create(Village::under("brigade")), kRedSeat);
  Client client(harness);
  client.ask(claim_message(link, "@everyone <!channel> [a](http://b)"));
  const std::string seat =
      fmt::format("match: '{}' role: ROLE_RED key: '{}'", link.match, key_for(link));
  const std::string id =
      client.ask(message_from("set_notifications { " + seat + " add { url: '" + url + "' } }"))
          .notification_settings()
          .destinations(0)
          .id();
  client.ask(message_from("set_notifications { " + seat + " test: '" + id + "' }"));
  Post post = harness.posts.at(0);
  post.body.replace(post.body.find(link.match), link.match.size(), "MATCH");
  return post;
}

TEST(Services, DiscordIsSentNoMarkupAndMayPingNobody) {
  const Post post = test_post_to("https://discord.com/api/webhooks/1/token?thread_id=2");
  EXPECT_EQ(post.target, "/api/webhooks/1/token?thread_id=2");
  EXPECT_EQ(
      post.body,
      R"json({"content":"**The \\*village\\***\n\\@everyone \\\u003c!channel\\\u003e \\[a\\](http:\\/\\/b) (red): )json"
      R"json(this is a test. Your notices will come here.\n\u003chttp://garrison.test/#MATCH/red\u003e","allowed_mentions":{"parse":[]}})json");
}

TEST(Services, SlackIsSentItsThreeEscapes) {
  EXPECT_EQ(
      test_post_to("https://hooks.slack.com/services/T/B/token").body,
      R"json({"text":"The *village*\n@everyone &lt;!channel&gt; [a](http://b) (red): this is a test. Your notices will come here.)json"
      R"json(\nhttp://garrison.test/#MATCH/red","mrkdwn":false,"unfurl_links":false})json");
}

TEST(Services, NtfyIsSentPlainTextWithAnEncodedTitleAndAnyPassword) {
  const Post post = test_post_to("https://ann:s%40fe@ntfy.example:8443/topic");
  EXPECT_THAT(post.body, testing::StartsWith("@everyone <!channel>"));
  EXPECT_THAT(post.headers,
              testing::IsSupersetOf({Pair("Host", "ntfy.example:8443"),
                                     Pair("Title", "=?UTF-8?B?VGhlICp2aWxsYWdlKg==?="),
                                     Pair("Authorization", "Basic YW5uOnNAZmU=")}));
  EXPECT_THAT(post.headers, Contains(Pair("Click", testing::EndsWith("/red"))));
}

TEST(Services, EachAnswerHasItsVerdict) {
  using enum Verdict::Kind;
  using std::chrono::milliseconds;
  const auto verdict = [](const PostAnswer& answer,
                          pb::Destination::Service service = pb::Destination::SERVICE_DISCORD) {
    const Verdict given = verdict_on(service, answer);
    return std::pair(given.kind, given.wait.count());
  };
  EXPECT_THAT(verdict({.status = 204}), Pair(kTaken, 0));
  EXPECT_THAT(verdict({.status = 200}, pb::Destination::SERVICE_SLACK), Pair(kTaken, 1000));
  EXPECT_THAT(
      verdict({.status = 204,
               .headers = {{"x-ratelimit-remaining", "0"}, {"x-ratelimit-reset-after", "1.25"}}}),
      Pair(kTaken, 1250));
  EXPECT_THAT(verdict({.status = 429, .headers = {{"retry-after", "7"}}}), Pair(kTooMany, 7000));
  EXPECT_THAT(verdict({.status = 429, .headers = {{"retry-after", "1e99"}}}),
              Pair(kTooMany, milliseconds(limits::kNotificationLife).count()));
  for (const char* odd : {"nan", "-3", "Fri, 31 Dec 2027 23:59:59 GMT"})
    EXPECT_THAT(verdict({.status = 429, .headers = {{"retry-after", odd}}}),
                Pair(kTooMany, 60'000));
  for (const unsigned status : {301U, 400U, 401U, 403U, 404U, 410U})
    EXPECT_THAT(verdict({.status = status}), Pair(kDead, 0));
  for (const unsigned status : {0U, 408U, 500U, 503U})
    EXPECT_THAT(verdict({.status = status}), Pair(kFailedForNow, 0));
  EXPECT_THAT(verdict({.forbidden = true}), Pair(kDead, 0));
}

}  // namespace
}  // namespace garrison::server
