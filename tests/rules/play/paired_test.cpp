// H7: two matches that differ only in what a viewer may not know send that viewer the same bytes,
// until a rule reveals the difference.

#include <fmt/core.h>

#include "tests/rules/play/secrets.h"
#include "tests/rules/support/fixture.h"
#include "tests/rules/support/random_play.h"
#include "tests/rules/support/stock.h"
#include "tests/server/support/twin_acts.h"

namespace garrison {
namespace {

using server::Harness;
using server::HostedMatch;
using server::message_from;

constexpr int kOrdersInAPair = 25;
constexpr int kTriesForACommonOrder = 8;

pb::ServerMessage decoded(const std::string& frame) {
  pb::ServerMessage message;
  EXPECT_TRUE(message.ParseFromString(frame));
  return message;
}

server::NewMatch starting_from(const std::string& scenario, const State& state) {
  server::NewMatch match = server::stock_match(scenario);
  match.start = state;
  return match;
}

// The two matches, each on its own server, with the same ids, keys, clock and dice seed.
class Pair {
 public:
  Pair(const std::string& scenario, const State& one, const State& other, Role viewer,
       std::uint64_t seed)
      : start_(one),
        viewer_(viewer),
        first_server_(seed),
        second_server_(seed),
        first_(first_server_, starting_from(scenario, one), seed),
        second_(second_server_, starting_from(scenario, other), seed),
        acts_(first_, second_, viewer, seed) {}

  // Returns how many frames were compared.
  std::size_t play_out(bool with_acts) {
    for (int order = 0; order < kOrdersInAPair && same_so_far() && !first_.is_over(); ++order) {
      if (order % 6 == 0) ask_everything();
      if (with_acts && same_so_far()) acts_.meddle();
      if (!same_so_far() || first_.is_over() || !give_an_order()) break;
    }
    same_so_far();
    return compared_;
  }

 private:
  void ask(const pb::ClientMessage& message) {
    first_.client(viewer_).ask(message);
    second_.client(viewer_).ask(message);
  }

  void ask_for_a_preview(const pb::Order& order) {
    pb::ClientMessage message;
    *message.mutable_ask_preview()->mutable_order() = order;
    ask(message);
  }

  // Every way to ask a question, about the enemy's hidden parts as well as one's own.
  void ask_everything() {
    std::set<std::uint32_t> ids{0};
    for (HostedMatch* match : {&first_, &second_}) {
      for (const pb::Part& part : match->client(pb::ROLE_UMPIRE).state().parts())
        ids.insert(part.id());
    }
    const Game& game = first_.game();
    for (const std::uint32_t id : ids) {
      ask(message_from(fmt::format("ask_options {{ part: {} }}", id)));
      ask_for_a_preview(
          order_from(fmt::format("move {{ part: {} to {{ x: 1500 y: 1500 }} }}", id)));
      Random random(id);
      const pb::Options options = game.options(first_.view(viewer_), PartId{id}, random);
      for (const pb::Option& option : options.options()) ask_for_a_preview(option.order());
    }

    const server::Link link = first_.link(viewer_);
    ask(server::history_message(first_.id(), viewer_, server::key_for(link)));
    ask(message_from("list_matches {}"));
    ask(message_from(fmt::format("inspect {{ match: '{}' role: {} secret: '{}' }}", first_.id(),
                                 pb::Role_Name(viewer_), server::key_for(link))));
    pb::ClientMessage join = server::join_message(link);
    join.mutable_join()->set_want_snapshot(true);
    for (HostedMatch* match : {&first_, &second_}) {
      match->client(viewer_).reconnect();
      match->client(viewer_).ask(join);
      match->rejoin(viewer_);
    }
  }

  // Whether the rules tell the viewer nothing of the order.
  bool is_secret(HostedMatch& match, Side side, const pb::Order& order) const {
    const State& truth = match.client(pb::ROLE_UMPIRE).state();
    SeededDice dice(0);
    const Step step = match.game().play(truth, side, order, dice).value();
    return std::none_of(step.events.begin(), step.events.end(), [&](const pb::Event& event) {
      return may_know(viewer_, event.secret_of());
    });
  }

  // A secret order is given in one match only; any other must be legal in both.
  bool give_an_order() {
    const Side side = first_.awaited();
    for (int tried = 0; tried < kTriesForACommonOrder; ++tried) {
      const pb::Order order = first_.choose(side);
      if (role_of(side) != viewer_ && is_secret(first_, side, order)) {
        EXPECT_TRUE(first_.give(side, order).has_accepted());
        return true;
      }
      if (role_of(side) == viewer_ || second_.game().check(second_.view(role_of(side)), order)) {
        EXPECT_TRUE(first_.give(side, order).has_accepted());
        second_.give(side, order);
        return true;
      }
    }
    return false;
  }

  [[nodiscard]] bool is_a_reveal(const pb::Event& event) const {
    const bool deployment_shown = event.has_deployed() && event.secret_of() == kPublic;  // T8
    return deployment_shown || event.has_ended() /* H8 */ || reveals(first_.game(), start_, event);
  }

  // Whether a reveal comes no later than the first event in which the updates differ.
  [[nodiscard]] bool is_explained(const pb::Update& one, const pb::Update& other) const {
    for (int index = 0; index < std::max(one.events_size(), other.events_size()); ++index) {
      const pb::Event& mine =
          index < one.events_size() ? one.events(index) : pb::Event::default_instance();
      const pb::Event& theirs =
          index < other.events_size() ? other.events(index) : pb::Event::default_instance();
      if (is_a_reveal(mine) || is_a_reveal(theirs)) return true;
      if (mine.SerializeAsString() != theirs.SerializeAsString()) return false;
    }
    return false;
  }

  bool same_so_far() {
    const auto& ones = first_.client(viewer_).frames();
    const auto& others = second_.client(viewer_).frames();
    for (; !parted_ && compared_ < std::max(ones.size(), others.size()); ++compared_) {
      const std::string one = compared_ < ones.size() ? ones[compared_] : "";
      const std::string other = compared_ < others.size() ? others[compared_] : "";
      if (one == other) continue;
      parted_ = true;
      EXPECT_TRUE(is_explained(decoded(one).update(), decoded(other).update()))
          << "a secret leaked to " << name_of(viewer_) << ":\n"
          << decoded(one).ShortDebugString() << "\nagainst\n"
          << decoded(other).ShortDebugString();
    }
    return !parted_;
  }

  State start_;
  Role viewer_;
  Harness first_server_;
  Harness second_server_;
  HostedMatch first_;
  HostedMatch second_;
  server::TwinActs acts_;
  std::size_t compared_ = 0;
  bool parted_ = false;
};

class PairedMatches : public testing::TestWithParam<std::string> {};

TEST_P(PairedMatches, H7_SendAViewerTheSameBytesUntilAReveal) {
  constexpr int kPairsForEachViewer = 4 * kEffort;
  constexpr std::size_t kLeastFrames = std::size_t{250} * kEffort;
  const auto game = stock_game(GetParam());
  Tally tally;
  std::vector<std::vector<State>> matches;
  for (int seed = 1; seed <= kEffort + 1; ++seed)
    matches.push_back(play_at_random(*game, seed, tally));
  for (const Role viewer : {pb::ROLE_RED, pb::ROLE_BLUE, pb::ROLE_SPECTATOR}) {
    std::size_t frames = 0;
    // Pairs part at their first reveal, which in some scenarios comes soon: those take more pairs.
    for (int pair = 0; pair < (frames < kLeastFrames ? 4 : 1) * kPairsForEachViewer; ++pair) {
      const std::uint64_t seed = 100U * viewer + pair;
      SCOPED_TRACE(fmt::format("seed {}", seed));
      Random random(seed);
      const std::vector<State>& states = random.pick(matches);
      // One pair parts in mid-deployment, and most early in the battle, while there is most to
      // hide.
      const int latest = std::max(2, static_cast<int>(states.size() - 2) *
                                         (pair % kPairsForEachViewer) / kPairsForEachViewer);
      const State& moment = states[pair == 0 ? 1 : random.between(2, latest)];
      const State other = with_other_secrets(*game, moment, viewer, random);
      frames += Pair(GetParam(), moment, other, viewer, seed).play_out(pair % 2 == 1);
    }
    EXPECT_GE(frames, kLeastFrames) << name_of(viewer);
  }
}

INSTANTIATE_TEST_SUITE_P(Stock, PairedMatches, every_stock_scenario(), as_test_name);

}  // namespace
}  // namespace garrison
