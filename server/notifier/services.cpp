#include "server/notifier/services.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "base/crypto.h"
#include "base/json.h"
#include "proto/limits.h"
#include "server/links/url.h"
#include "server/notifications/push_crypto.h"

namespace garrison::server {
namespace {

std::string as_json(const pb::Notification& notification) {
  return fmt::format(R"({{"kind":{},"match":{},"title":{},"role":{},"text":{},"url":{}}})",
                     json_string(notification.kind()), json_string(notification.match()),
                     json_string(notification.title()), json_string(notification.role()),
                     json_string(notification.text()), json_string(notification.url()));
}

// Names are players' own text, and must make no link, heading or mention.
std::string escaped_for_discord(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    if (std::string_view(R"(\*_~`|<>[]#@/)").find(letter) != std::string_view::npos)
      escaped += '\\';
    escaped += letter;
  }
  return escaped;
}

// The angle brackets keep Discord from fetching the page for a preview.
std::string for_discord(const pb::Notification& notification) {
  const std::string content =
      fmt::format("**{}**\n{}\n<{}>", escaped_for_discord(notification.title()),
                  escaped_for_discord(notification.text()), notification.url());
  return fmt::format(R"({{"content":{},"allowed_mentions":{{"parse":[]}}}})", json_string(content));
}

// In Slack, angle brackets make mentions even where formatting is off.
std::string for_slack(const pb::Notification& notification) {
  std::string text;
  for (const char letter :
       fmt::format("{}\n{}\n{}", notification.title(), notification.text(), notification.url()))
    text += letter == '&'   ? "&amp;"
            : letter == '<' ? "&lt;"
            : letter == '>' ? "&gt;"
                            : std::string(1, letter);
  return fmt::format(R"({{"text":{},"mrkdwn":false,"unfurl_links":false}})", json_string(text));
}

void set_content_type(Post& post, std::string type) {
  std::ranges::find(post.headers, "Content-Type", &decltype(post.headers)::value_type::first)
      ->second = std::move(type);
}

// The title is encoded as RFC 2047 has it, since a header is not safe for any text.
void fill_for_ntfy(Post& post, const pb::Notification& notification) {
  post.body = notification.text() + "\n" + notification.url();
  set_content_type(post, "text/plain; charset=utf-8");
  post.headers.emplace_back("Title", "=?UTF-8?B?" + to_base64(notification.title()) + "?=");
  post.headers.emplace_back("Click", notification.url());
}

void add_push_headers(Post& post, const std::string& origin, const PushSigner& signer) {
  // A token may last a day at most, and this leaves room for a clock that is wrong.
  constexpr std::chrono::seconds kTokenLife = std::chrono::hours(12);
  // Apple refuses a token that names nobody to contact.
  const std::string contact = signer.public_url.starts_with("https://")
                                  ? std::string(signer.public_url)
                                  : "mailto:host@garrison.invalid";
  const std::string claims =
      fmt::format(R"({{"aud":{},"exp":{},"sub":{}}})", json_string(origin),
                  (signer.time_ms / 1000) + kTokenLife.count(), json_string(contact));
  set_content_type(post, "application/octet-stream");
  post.headers.emplace_back("Content-Encoding", "aes128gcm");
  post.headers.emplace_back(
      "TTL", std::to_string(std::chrono::seconds(limits::kNotificationLife).count()));
  post.headers.emplace_back("Urgency", "high");
  post.headers.emplace_back("Authorization", push_authorization(signer.seed, claims));
}

// Nothing unless the header is a number of seconds, which may have a fraction.
std::optional<std::chrono::milliseconds> seconds_in_header(const PostAnswer& answer,
                                                           const std::string& name) {
  const auto found = answer.headers.find(name);
  if (found == answer.headers.end()) return std::nullopt;
  const std::string& text = found->second;
  double seconds = -1;
  std::from_chars(text.data(), text.data() + text.size(), seconds);
  if (!std::isfinite(seconds) || seconds < 0) return std::nullopt;
  const std::chrono::duration<double> longest = limits::kNotificationLife;
  return std::chrono::ceil<std::chrono::milliseconds>(
      std::min(std::chrono::duration<double>(seconds), longest));
}

std::chrono::milliseconds wait_after_taking(pb::Destination::Service service,
                                            const PostAnswer& answer) {
  // Slack takes one a second, and Discord says when it will take no more.
  if (service == pb::Destination::SERVICE_SLACK) return std::chrono::seconds(1);
  const auto left = answer.headers.find("x-ratelimit-remaining");
  if (left == answer.headers.end() || left->second != "0") return {};
  return seconds_in_header(answer, "x-ratelimit-reset-after").value_or(std::chrono::seconds(1));
}

}  // namespace

Post post_for(const pb::Destination& to, const pb::Notification& notification,
              const PushSigner& signer) {
  const Endpoint endpoint = parse_endpoint(to.url()).value();

  Post post{.secure = endpoint.origin.secure,
            .host = endpoint.origin.host,
            .port = endpoint.origin.port,
            .target = endpoint.target,
            .headers = {{"Host", authority_of(endpoint.origin)},
                        {"User-Agent", "Garrison"},
                        {"Content-Type", "application/json"}}};
  if (!endpoint.credentials.empty())
    post.headers.emplace_back("Authorization", "Basic " + to_base64(endpoint.credentials));
  switch (to.service()) {
    case pb::Destination::SERVICE_DISCORD:
      post.body = for_discord(notification);
      break;
    case pb::Destination::SERVICE_SLACK:
      post.body = for_slack(notification);
      break;
    case pb::Destination::SERVICE_NTFY:
      fill_for_ntfy(post, notification);
      break;
    case pb::Destination::SERVICE_PUSH:
      post.body = encrypt_push(as_json(notification), to.public_key(), to.auth_secret());
      add_push_headers(post, to_text(endpoint.origin), signer);
      break;
    default:
      post.body = as_json(notification);
  }
  return post;
}

Verdict verdict_on(pb::Destination::Service service, const PostAnswer& answer) {
  using enum Verdict::Kind;
  if (answer.status == 0)
    return {.kind = answer.forbidden ? kDead : kFailedForNow, .why = answer.failure};
  const unsigned kind = answer.status / 100;
  if (kind == 2) return {.kind = kTaken, .wait = wait_after_taking(service, answer)};
  const std::string why = fmt::format("it answered with HTTP status {}{}", answer.status,
                                      kind == 3 ? ", a redirect, which is not followed" : "");
  const std::optional<std::chrono::milliseconds> asked = seconds_in_header(answer, "retry-after");
  if (answer.status == 429)
    return {.kind = kTooMany,
            .wait = std::max<std::chrono::milliseconds>(asked.value_or(std::chrono::minutes(1)),
                                                        std::chrono::seconds(1)),
            .why = why};
  // Sending the same again cannot mend a request that is refused, and Discord bars those who try.
  const bool is_final = kind == 3 || (kind == 4 && answer.status != 408);
  return {.kind = is_final ? kDead : kFailedForNow,
          .wait = asked.value_or(std::chrono::seconds(0)),
          .why = why};
}

}  // namespace garrison::server
