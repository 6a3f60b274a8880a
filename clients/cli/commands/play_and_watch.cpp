#include <fmt/core.h>

#include <memory>

#include "base/bytes.h"
#include "base/crypto.h"
#include "base/unicode.h"
#include "clients/cli/commands/commands.h"
#include "clients/cli/seat/bot_seat.h"
#include "clients/cli/seat/player.h"
#include "clients/cli/seat/watcher.h"

namespace garrison::cli {
namespace {

constexpr int kLongestDelayMs = 3'600'000;

struct SeatArguments {
  std::string link;
  std::string name;
  bool json = false;
  std::string bot;
  std::optional<std::uint64_t> seed;
  int delay_ms = 0;
};

std::vector<Parameter> seat_parameters(SeatArguments& arguments) {
  return {
      {.name = "LINK", .into = &arguments.link, .help = "As given, in quotes", .required = true},
      {.name = "--name",
       .into = &arguments.name,
       .help = "What the others are told when you claim the link",
       .value = "NAME"},
      json_flag(&arguments.json)};
}

SeatRequest request_from(const SeatArguments& arguments) {
  if (!count_characters(arguments.name)) throw BadInput("--name must be UTF-8 text");
  return {.link = or_fail(server::parse_link(arguments.link)),
          .name = plain_line(arguments.name),
          .json = arguments.json};
}

void play_seat(const SeatArguments& arguments) {
  SeatRequest request = request_from(arguments);
  if (!side_of(request.link.role)) {
    throw BadInput(fmt::format("that is the {}'s link; open it with `garrison watch`",
                               name_of(request.link.role)));
  }
  if (arguments.bot.empty()) {
    Player(request).run();
    return;
  }
  if (request.name.empty()) request.name = fmt::format("the {} bot", arguments.bot);
  const std::uint64_t seed = arguments.seed.value_or(big_endian(random_bytes(8)));
  play_with_bot(request, *make_bot(arguments.bot, seed),
                std::chrono::milliseconds(arguments.delay_ms));
}

void watch_seat(const SeatArguments& arguments) {
  const SeatRequest request = request_from(arguments);
  if (side_of(request.link.role)) {
    throw BadInput(
        fmt::format("that is {}'s link; open it with `garrison play`", name_of(request.link.role)));
  }
  Watcher(request).run();
}

}  // namespace

Command play_command() {
  const auto arguments = std::make_shared<SeatArguments>();
  const std::vector<std::string_view> bots = bot_names();
  std::vector<Parameter> parameters = seat_parameters(*arguments);
  parameters.insert(parameters.end(), {{.name = "--bot",
                                        .into = &arguments->bot,
                                        .help = "Let a bot play the seat",
                                        .choices = {bots.begin(), bots.end()}},
                                       {.name = "--seed",
                                        .into = &arguments->seed,
                                        .help = "For the bot's choices, not the dice",
                                        .value = "N"},
                                       {.name = "--delay",
                                        .into = &arguments->delay_ms,
                                        .help = "How long the bot waits before each order",
                                        .value = "MS",
                                        .range = Parameter::Range{0, kLongestDelayMs}}});
  return {.name = "play",
          .summary = "Take a player's seat until the match ends",
          .parameters = parameters,
          .run = [arguments] { play_seat(*arguments); }};
}

Command watch_command() {
  const auto arguments = std::make_shared<SeatArguments>();
  return {.name = "watch",
          .summary = "Follow a match as its umpire or a spectator",
          .parameters = seat_parameters(*arguments),
          .run = [arguments] { watch_seat(*arguments); }};
}

}  // namespace garrison::cli
