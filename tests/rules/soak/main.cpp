// soak MATCHES [FIRST_SEED] [SCENARIO]: random matches over the stock scenarios in turn, checked
// after every order, then a tally of every kind of order and event.

#include <fmt/core.h>

#include <span>

#include "rules/scenario/stock.h"
#include "tests/rules/support/fixture.h"
#include "tests/rules/support/random_play.h"

namespace garrison {
namespace {

int soak(std::span<char*> arguments) {
  const std::uint64_t matches = arguments.size() > 1 ? std::stoull(arguments[1]) : 1000;
  const std::uint64_t first_seed = arguments.size() > 2 ? std::stoull(arguments[2]) : 1;
  std::vector<std::shared_ptr<const Game>> games;
  for (const StockScenario& stock : stock_scenarios()) {
    if (arguments.size() <= 3 || stock.name == arguments[3]) games.push_back(game_from(stock.file));
  }
  if (games.empty()) throw std::invalid_argument("there is no such stock scenario");

  Tally tally;
  int failures = 0;
  for (std::uint64_t seed = first_seed; seed < first_seed + matches; ++seed) {
    try {
      play_at_random(*games[seed % games.size()], seed, tally);
    } catch (const std::logic_error& error) {
      fmt::print("FAILED {}\n", error.what());
      ++failures;
    }
  }
  for (const std::string& kind : kinds_of_order())
    fmt::print("order {:<20} {:>9}\n", kind, tally.orders[kind]);
  for (const std::string& kind : kinds_of_event())
    fmt::print("event {:<20} {:>9}\n", kind, tally.events[kind]);
  fmt::print("{} matches, {} failed\n", matches, failures);
  return failures == 0 ? 0 : 1;
}

}  // namespace
}  // namespace garrison

int main(int count, char** arguments) {
  try {
    return garrison::soak({arguments, static_cast<std::size_t>(count)});
  } catch (const std::exception& error) {
    std::fprintf(stderr, "soak: %s\n", error.what());
    return 2;
  }
}
