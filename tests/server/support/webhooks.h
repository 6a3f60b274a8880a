#pragma once

#include "tests/server/support/fixture.h"

// Plain webhooks, one for each seat, at a service that exists only in a harness.
namespace garrison::server {

inline std::string webhook_path(SeatId seat) {
  return fmt::format("/hook/{}{}", name_of(seat.role), seat.mate);
}

inline pb::ServerMessage add_webhook(HostedMatch& match, SeatId seat) {
  return match.ask_with_key(seat, "set_notifications",
                            "add { url: 'https://hooks.example" + webhook_path(seat) + "' }");
}

inline std::vector<Post> posts_to(const Harness& harness, SeatId seat) {
  std::vector<Post> posts;
  for (const Post& post : harness.posts) {
    if (post.target == webhook_path(seat)) posts.push_back(post);
  }
  return posts;
}

// The kind of each notification that has been posted to the seat's webhook.
inline std::vector<std::string> kinds_posted(const Harness& harness, SeatId seat) {
  constexpr std::string_view kStart = R"({"kind":")";
  std::vector<std::string> kinds;
  for (const Post& post : posts_to(harness, seat))
    kinds.push_back(
        post.body.substr(kStart.size(), post.body.find('"', kStart.size()) - kStart.size()));
  return kinds;
}

}  // namespace garrison::server
