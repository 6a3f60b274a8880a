#include "server/hosting/computer.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "rules/bots/bot.h"
#include "rules/table/refusal.h"
#include "rules/table/text.h"
#include "server/hosting/match.h"
#include "server/hosting/orders.h"
#include "server/logging.h"

namespace garrison::server {
namespace {

// Then it waits for something to happen, such as a player's return, rather than spin on a full
// disk.
constexpr int kTriesAtOneMove = 3;
constexpr std::size_t kComputerIdBytes = 16;

// It sits in the audience like any client, and what it does passes the same checks. A frame only
// wakes it: it reads its view from the record.
class Computer final : public Peer, public std::enable_shared_from_this<Computer> {
 public:
  Computer(Environment& environment, const std::shared_ptr<Match>& match, Role role,
           std::unique_ptr<Bot> bot)
      : environment_(environment),
        match_(match),
        bot_(std::move(bot)),
        watcher_{.peer = this, .role = role, .caught_up = true} {}

  // Whoever holds this holds the computer.
  WatcherPtr watcher() { return {shared_from_this(), &watcher_}; }

  void send(std::string_view /*frame*/) override {
    tries_ = 0;
    act_soon();
  }
  void when_drained(std::function<void()> task) override { environment_.post(std::move(task)); }
  void close(CloseCode /*code*/, std::string_view /*reason*/) override {}

  // Does the next thing that its seat has to do, if there is one.
  void act() {
    const std::shared_ptr<Match> match = match_.lock();
    if (!match || busy_ || watcher_.dismissed || tries_ >= kTriesAtOneMove) return;
    const Ledger& ledger = match->record().ledger;
    if (ledger.ended()) return;
    const pb::MatchInfo& info = ledger.info();
    if (seat_of(info, watcher_.role).nonce().empty()) {
      shake_the_dice();
    } else if (info.paused()) {
      return;
    } else if (info.has_take_back()) {
      agree_to_take_back(ledger.progress(watcher_.role).seq);
    } else if (may_order(ledger)) {
      think(*match);
    }
  }

 private:
  [[nodiscard]] bool may_order(const Ledger& ledger) const {
    return has_both_nonces(ledger.info()) && ledger.state().awaits(side_of(watcher_.role).value());
  }

  void act_soon() {
    environment_.post([weak = weak_from_this()] {
      if (const auto self = weak.lock()) self->act();
    });
  }

  void shake_the_dice() {
    pb::ClientMessage message;
    message.mutable_add_nonce()->set_nonce(environment_.random_bytes(kComputerIdBytes));
    submit(std::move(message));
  }

  void agree_to_take_back(std::uint32_t seen_seq) {
    pb::ClientMessage message;
    pb::DoAct& act = *message.mutable_do_act();
    act.set_id(environment_.random_bytes(kComputerIdBytes));
    act.set_seen_seq(seen_seq);
    act.mutable_act()->mutable_answer_take_back()->set_agree(true);
    submit(std::move(message));
  }

  // The other thread is given the game, the bot and the view, and nothing that changes meanwhile.
  void think(const Match& match) {
    const Record& record = match.record();
    busy_ = true;
    Thought thought = [weak = weak_from_this(), post = environment_.post, game = record.game,
                       bot = bot_, view = record.view(watcher_.role),
                       seen_seq = record.ledger.progress(watcher_.role).seq,
                       id = record.ledger.info().id()](const std::stop_token& /*stop*/) {
      if (weak.expired()) return;
      std::optional<pb::Order> order;
      try {
        order = bot->choose(*game, view);
      } catch (const std::exception& error) {
        log_error("match {}: the computer found no order: {}", id, error.what());
      }
      post([weak, order, seen_seq] {
        if (const auto self = weak.lock()) order ? self->give(*order, seen_seq) : self->rest();
      });
    };
    match.is_costly() ? environment_.think_aside(match.lane(), std::move(thought))
                      : environment_.think(match.lane(), std::move(thought));
  }

  void give(const pb::Order& order, std::uint32_t seen_seq) {
    pb::ClientMessage message;
    pb::GiveOrder& give = *message.mutable_give_order();
    give.set_id(environment_.random_bytes(kComputerIdBytes));
    give.set_seen_seq(seen_seq);
    *give.mutable_order() = order;
    submit(std::move(message));
  }

  // The answer goes nowhere. If the message changed anything, its update resets `tries_`.
  void submit(pb::ClientMessage message) {
    const std::shared_ptr<Match> match = match_.lock();
    if (!match) return;
    busy_ = true;
    const auto finish = [weak = weak_from_this()](Request* answered) {
      const std::unique_ptr<Request> owned(answered);
      if (const auto self = weak.lock()) self->rest();
    };
    auto request = std::make_unique<Request>(std::weak_ptr<Session>(), std::move(message));
    match->submit(RequestPtr(request.release(), finish), watcher());
  }

  void rest() {
    busy_ = false;
    ++tries_;
    act_soon();
  }

  Environment& environment_;
  std::weak_ptr<Match> match_;
  std::shared_ptr<Bot> bot_;
  Watcher watcher_;
  // It is thinking, or waiting for an answer.
  bool busy_ = false;
  int tries_ = 0;
};

}  // namespace

Result<pb::Computer> choose_computer(const pb::CreateMatch& create) {
  const pb::Computer& asked = create.computer();
  if (asked.side() != kRed && asked.side() != kBlue) {
    return refuse(pb::Refusal::CODE_MALFORMED, "the computer plays red or blue");
  }
  // It plays only while someone is there, and must not lose on time meanwhile.
  if (create.clock_seconds() > 0) {
    return refuse(pb::Refusal::CODE_MALFORMED, "a match against the computer has no clocks");
  }
  const std::vector<std::string_view> known = bot_names();
  const std::vector<std::string> names(known.begin(), known.end());
  const std::string wanted = asked.bot().empty() ? std::string(kBestBot) : folded(asked.bot());
  if (std::ranges::count(names, wanted) == 0) {
    return refuse(pb::Refusal::CODE_NOT_FOUND, "the computer's bots are {}", listed(names));
  }
  pb::Computer computer;
  computer.set_side(asked.side());
  computer.set_bot(wanted);
  return computer;
}

void seat_computers(Environment& environment, const std::shared_ptr<Match>& match) {
  const Record& record = match->record();
  for (const Side side : kSides) {
    const Role role = role_of(side);
    const std::string& name = seat_of(record.ledger.info(), role).bot();
    if (name.empty() || record.ledger.ended()) continue;
    // A seed of its own each time that it sits down, or it would make the same draws again.
    Random random = private_random(record, record.view(role),
                                   fmt::format("computer at {}", record.ledger.progress(role).seq));
    std::unique_ptr<Bot> bot = make_bot(name, random.next());
    if (!bot) {
      log_error("match {}: this version lacks the computer's bot", match->id());
      continue;
    }
    const auto computer = std::make_shared<Computer>(environment, match, role, std::move(bot));
    match->audience().add(computer->watcher());
    // At once, so that its nonce is in before the player's: the server knows the dice seed, and
    // could otherwise pick a nonce to suit.
    computer->act();
  }
}

}  // namespace garrison::server
