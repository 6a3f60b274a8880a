// Makes the costliest legal requests of a real server, and times what another match waits
// meanwhile.

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <thread>

#include "server/monitoring/logging.h"
#include "server/server.h"
#include "tests/persistence/support/scratch.h"
#include "tests/server/strain/costliest.h"
#include "tests/server/support/messages.h"
#include "tests/server/wire/caller.h"

namespace garrison::server {
namespace {

using Clock = std::chrono::steady_clock;

template <typename Work>
double milliseconds_for(const Work& work) {
  const Clock::time_point began = Clock::now();
  work();
  return std::chrono::duration<double, std::milli>(Clock::now() - began).count();
}

class Strain {
 public:
  explicit Strain(std::uint16_t port) : port_(port) {}

  // Meanwhile a bystander connects, joins a match that is not in memory, asks for options and
  // commits a chat line, over and over: that takes the network thread, a reader and the writer.
  template <typename Work>
  void measure(const std::string& what, const Work& work) {
    std::atomic<bool> done = false;
    auto bystander = std::async(std::launch::async, [&] { return visit_until(done); });
    const double took = milliseconds_for([&] {
      const std::shared_ptr<void> at_the_end(nullptr, [&](void*) { done = true; });
      work();
    });
    std::vector<double> waits = bystander.get();
    std::ranges::sort(waits);
    fmt::print("{:<44}{:>10.0f}{:>8}{:>10.1f}{:>10.1f}\n", what, took, waits.size(),
               waits[waits.size() / 2], waits.back());
    std::ignore = std::fflush(stdout);
  }

  void play(const std::string& name, const std::string& file) {
    Caller red(port_);
    pb::ClientMessage create;
    create.mutable_create_match()->set_file(file);
    pb::MatchCreated created;
    measure(name + ": reading the file", [&] { created = red.require(create).match_created(); });
    measure(name + ": joining and deploying",
            [&] { deploy(created, red, name.ends_with("maze")); });
    pb::Options options;
    measure(name + ": the side's options",
            [&] { options = red.require(message_from("ask_options {}")).options(); });
    const std::uint32_t part = options.ready_parts(0);
    measure(name + ": a unit's options", [&] {
      options =
          red.require(message_from(fmt::format("ask_options {{ part: {} }}", part))).options();
    });
    const pb::Order order =
        name.ends_with("maze") ? winding_march(part) : options.options(0).order();
    pb::ClientMessage preview;
    *preview.mutable_ask_preview()->mutable_order() = order;
    measure(name + ": a preview", [&] { red.require(preview); });
    measure(name + ": an order",
            [&] { red.require(order_message("the-order", red.updates.back().seq(), order)); });
    if (name == "city") look_back_on(created, red.updates.back().seq());
  }

 private:
  std::vector<double> visit_until(const std::atomic<bool>& done) const {
    std::vector<double> waits;
    Link link;
    do {
      waits.push_back(milliseconds_for([&] {
        // Timed too, or a stall could pass unseen in it.
        if (waits.size() % 20 == 0) link = link_in(Caller(port_).create_and_sit(), pb::ROLE_RED);
        Caller caller(port_);
        caller.require(join_message(link));
        caller.require(message_from("ask_options {}"));
        caller.require(say_message(fmt::format("{:08}", waits.size()), "hi"));
      }));
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
    } while (!done);
    return waits;
  }

  void deploy(const pb::MatchCreated& created, Caller& red, bool in_the_middle) const {
    Caller blue(port_);
    for (Caller* side : {&red, &blue}) {
      side->sit(link_in(created, side == &red ? pb::ROLE_RED : pb::ROLE_BLUE));
      pb::Order order = side->require(message_from("ask_options {}")).options().options(0).order();
      if (side == &red && in_the_middle) put_first_in_the_middle(*order.mutable_deploy());
      side->require(order_message("deployment", 0, order));
    }
  }

  static void put_first_in_the_middle(pb::Deploy& deploy) {
    for (pb::Placement& placement : *deploy.mutable_placements()) {
      const auto unit = static_cast<int>(placement.unit());
      placement.set_facing(0);
      placement.mutable_at()->set_x(unit == 1 ? 7200 : 100 + (130 * unit));
      placement.mutable_at()->set_y(unit == 1 ? 7200 : 5000);
    }
  }

  // To and fro round the nearest pond, as often as one move allows: each leg is a search of its
  // own.
  static pb::Order winding_march(std::uint32_t part) {
    std::string waypoints;
    for (int i = 0; i < 13; ++i) {
      waypoints += i % 2 == 0 ? "waypoints { x: 7498 y: 7200 }" : "waypoints { x: 7582 y: 7200 }";
    }
    return message_from(
               fmt::format(
                   "ask_preview {{ order {{ move {{ part: {} to {{ x: 7200 y: 7200 }} {} }} }} }}",
                   part, waypoints))
        .ask_preview()
        .order();
  }

  // Each rewind logs the whole table again, until the umpire's share of the log is used up.
  void look_back_on(const pb::MatchCreated& created, std::uint32_t reds_seq) {
    Caller umpire(port_);
    umpire.sit(link_in(created, pb::ROLE_UMPIRE));
    measure("longest log: rewinding until refused", [&] {
      for (int id = 0;
           umpire
               .ask(message_from(fmt::format(
                   "do_act {{ id: '{:08}' act {{ ruling {{ rewind {{ to_seq: {} }} }} }} }}", id,
                   reds_seq - 1)))
               .has_accepted();
           ++id) {
        umpire.updates.clear();
      }
    });
    umpire.require(message_from("do_act { id: 'the-last-word' act { ruling { end_match {} } } }"));
    measure("longest log: replaying", [&] {
      for (std::uint32_t held = 0, last = 1; held < last;) {
        const pb::History page =
            umpire.require(history_message(created.match(), pb::ROLE_UMPIRE, "", held)).history();
        held += page.updates_size();
        last = page.last_seq();
      }
    });
    for (const bool report : {false, true}) {
      pb::ClientMessage ask = message_from(
          fmt::format("export_match {{ match: '{}' report: {} }}", created.match(), report));
      measure(report ? "longest log: its report" : "longest log: exporting", [&] {
        do {
          ask.mutable_export_match()->set_page(umpire.require(ask).match_file().next_page());
        } while (ask.export_match().page() != 0);
      });
    }
  }

  std::uint16_t port_;
};

void run_strain() {
  log_to_standard_error("error");
  const Scratch scratch;
  // Its callers read nothing while they wait for each other, and so answer no pings.
  Server server({.listen = "127.0.0.1:0",
                 .database = scratch / "strain.db",
                 .messages_per_second = 1'000'000,
                 .timeouts = {.silence = std::chrono::hours(1)},
                 .access = {.new_matches = {}}});
  const std::jthread serving([&](const std::stop_token& stop) {
    const std::stop_callback stopper(stop, [&] { server.stop(); });
    server.run();
  });
  fmt::print("{:<44}{:>10}{:>8}{:>10}{:>10}\n", "Milliseconds", "request", "visits", "median",
             "longest");
  Strain strain(server.port());
  strain.measure("nothing", [] { std::this_thread::sleep_for(std::chrono::seconds(3)); });
  strain.play("small maze", small_maze_file());
  strain.play("city", city_file());
  strain.play("maze", maze_file());
}

}  // namespace
}  // namespace garrison::server

int main() try { garrison::server::run_strain(); } catch (const std::exception& error) {
  std::ignore = std::fputs(error.what(), stderr);
  return 1;
}
