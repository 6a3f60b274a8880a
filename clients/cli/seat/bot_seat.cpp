#include "clients/cli/seat/bot_seat.h"

namespace garrison::cli {
namespace {

void listen_for(Session& session, std::chrono::milliseconds delay) {
  const auto end = std::chrono::steady_clock::now() + delay;
  while (delay.count() > 0 && !session.view().is_over()) {
    session.wait(kNoDescriptor, delay);
    delay = std::chrono::ceil<std::chrono::milliseconds>(end - std::chrono::steady_clock::now());
  }
}

bool is_to_play(const View& view) {
  return !view.is_over() && view.awaits(view.side());
}

void give_one_order(Session& session, const Game& game, Bot& bot) {
  const std::uint32_t seen = session.known().seq();
  const Result<> result =
      session.give(bot.choose(game, game.view(session.view(), session.view().role())), seen);
  // If the table has moved on meanwhile, the bot simply thinks again.
  if (result || session.known().seq() != seen) return;
  const pb::Refusal::Code code = result.error().code();
  if (code == pb::Refusal::CODE_PAUSED) {
    session.wait();
  } else if (code != pb::Refusal::CODE_STALE) {
    throw Failure("the server refused the bot's order: " + result.error().text());
  }
}

}  // namespace

void play_with_bot(const SeatRequest& request, Bot& bot, std::chrono::milliseconds delay) {
  Console console(request.json ? Console::Use::kBesideJson : Console::Use::kPrintOnly);
  Narrator narrator(console, request.json);
  Session session(request.link, request.name, narrator);
  narrator.open(session);
  const std::shared_ptr<const Game> game = or_fail(Game::load(session.view().table().scenario()));
  while (!session.view().is_over()) {
    if (!is_to_play(session.view())) {
      session.wait();
      continue;
    }
    listen_for(session, delay);
    if (is_to_play(session.view())) give_one_order(session, *game, bot);
  }
  narrator.close(session);
}

}  // namespace garrison::cli
