#include "tests/rules/support/secrets/paired_play.h"

#include <fmt/core.h>

#include <optional>

#include "base/message_text.h"
#include "garrison/v1/update.pb.h"
#include "rules/registry/bots.h"
#include "tests/rules/support/secrets/secrets.h"

namespace garrison {
namespace {

constexpr int kRedrawsForEachOrder = 2;
constexpr std::array kViewers{pb::ROLE_RED, pb::ROLE_BLUE, pb::ROLE_SPECTATOR};

// The dice that a viewer may know come from one seed, and all others from another.
class ViewersDice final : public Dice {
 public:
  ViewersDice(Role viewer, std::uint64_t known_seed, std::uint64_t unknown_seed)
      : viewer_(viewer), known_(known_seed), unknown_(unknown_seed) {}

  int roll(int sides, Side secret_of) override {
    if (!may_know(viewer_, secret_of)) return unknown_.roll(sides, secret_of);
    ++known_rolls_;
    return known_.roll(sides, secret_of);
  }
  [[nodiscard]] int known_rolls() const { return known_rolls_; }

 private:
  Role viewer_;
  SeededDice known_;
  SeededDice unknown_;
  int known_rolls_ = 0;
};

// An order as it was carried out in one match, and as one viewer saw it.
struct SeenOrder {
  State state;
  Telling telling;
  // A roll that is made and not told would shift every later one.
  int known_rolls = 0;
  // The viewer's table after each event but the last.
  std::vector<View> steps;
};

// The first thing that the viewer can tell apart in two states; empty if there is none.
std::string first_difference(const View& one, const View& other) {
  const std::vector<Change> changes = changes_between(State(one), State(other));
  if (changes.empty()) return "";
  const auto text_in = [key = changes.front().key](const View& view) {
    const pb::Piece* piece = view.with_key(key);
    return piece != nullptr ? message_text(*piece) : "nothing";
  };
  return fmt::format("{}\nagainst\n{}", text_in(one), text_in(other));
}

std::string first_difference_in_steps(const SeenOrder& one, const SeenOrder& other,
                                      std::size_t events) {
  const std::size_t steps = std::min({events, one.steps.size(), other.steps.size()});
  for (std::size_t index = 0; index < steps; ++index) {
    const std::string difference = first_difference(one.steps[index], other.steps[index]);
    if (difference.empty()) continue;
    return fmt::format("at \"{}\"\n{}", one.telling.events[index].text(), difference);
  }
  return "";
}

std::string first_difference(const SeenOrder& one, const SeenOrder& other) {
  const std::vector<pb::Event>& ones = one.telling.events;
  const std::vector<pb::Event>& others = other.telling.events;
  for (std::size_t index = 0; index < std::max(ones.size(), others.size()); ++index) {
    const pb::Event& mine = index < ones.size() ? ones[index] : pb::Event::default_instance();
    const pb::Event& theirs = index < others.size() ? others[index] : pb::Event::default_instance();
    if (mine.SerializeAsString() != theirs.SerializeAsString()) {
      return fmt::format("{}\nagainst\n{}", message_text(mine), message_text(theirs));
    }
  }
  if (one.known_rolls != other.known_rolls) return "the number of dice rolled";
  const std::string at_a_step = first_difference_in_steps(one, other, ones.size());
  return at_a_step.empty() ? first_difference(one.telling.after, other.telling.after) : at_a_step;
}

class PairedPlay {
 public:
  PairedPlay(const Game& game, std::uint64_t seed, PairTally& tally, const PlantedFault& fault)
      : game_(game), random_(seed), tally_(tally), fault_(fault) {}

  // Returns the state after the order.
  State give(const State& state, Side side, const pb::Order& order) {
    const std::uint64_t dice_seed = random_.next();
    State after;
    for (const Role viewer : kViewers) {
      ViewersDice dice(viewer, dice_seed, dice_seed);
      const SeenOrder seen = carry_out(state, side, order, viewer, dice);
      std::optional<State>& twin = twins_[viewer];
      if (twin) twin = follow(*twin, side, seen, viewer, dice_seed);
      for (int redraw = 0; redraw < kRedrawsForEachOrder; ++redraw) {
        const State other = with_other_secrets(game_, state, viewer, random_);
        std::optional<State> followed = follow(other, side, seen, viewer, dice_seed);
        if (!twin) twin = std::move(followed);
      }
      after = seen.state;
    }
    return after;
  }

 private:
  SeenOrder carry_out(const State& state, Side side, const pb::Order& order, Role viewer,
                      ViewersDice& dice) const {
    Step step = game_.play(state, side, order, dice).value();
    std::vector<View> steps = steps_of(state, step, viewer);
    if (fault_) fault_(game_, state, step);
    std::erase_if(step.events, [viewer](const pb::Event& event) {
      return !may_know(viewer, event.secret_of());
    });
    return {step.state,
            {game_.view(state, pb::ROLE_UMPIRE), order, std::move(step.events),
             game_.view(step.state, viewer)},
            dice.known_rolls(),
            std::move(steps)};
  }

  [[nodiscard]] std::vector<View> steps_of(const State& before, const Step& step,
                                           Role viewer) const {
    pb::Update update;
    if (!update.ParseFromString(step.timeline.steps_for(viewer, step.events))) {
      throw std::logic_error("the steps cannot be read");
    }
    std::vector<View> steps;
    State table(game_.view(before, viewer));
    for (const pb::Update::Step& each : update.steps()) {
      table.apply(each, step.state);
      // The umpire's view leaves out nothing that was sent.
      steps.push_back(game_.view(table, pb::ROLE_UMPIRE));
    }
    return steps;
  }

  // Gives the order in a twin. Returns its new state, if the viewer still cannot tell it apart.
  std::optional<State> follow(const State& twin, Side side, const SeenOrder& seen, Role viewer,
                              std::uint64_t dice_seed) {
    const View own_view = game_.view(twin, role_of(side));
    pb::Order order = seen.telling.order;
    if (!may_know(viewer, side)) {
      if (seen.telling.events.empty()) {
        // A secret order must look like none at all.
        require_alike(viewer, first_difference(seen.telling.after, game_.view(twin, viewer)));
        ++tally_.alike;
        return twin;
      }
      order = with_other_secrets(game_, own_view, order, random_);
      if (!game_.check(own_view, order)) return std::nullopt;
    }
    ViewersDice dice(viewer, dice_seed, random_.next());
    SeenOrder other = carry_out(twin, side, order, viewer, dice);
    if (const auto shown_at = difference_shown_at(game_, seen.telling, other.telling)) {
      require_alike(viewer, first_difference_in_steps(seen, other, *shown_at));
      ++tally_.parted;
      return std::nullopt;
    }
    require_alike(viewer, first_difference(seen, other));
    ++tally_.alike;
    return std::move(other.state);
  }

  static void require_alike(Role viewer, const std::string& difference) {
    if (!difference.empty()) {
      throw SecretLeaked(fmt::format("a secret leaked to {}:\n{}", name_of(viewer), difference));
    }
  }

  const Game& game_;
  Random random_;
  PairTally& tally_;
  const PlantedFault& fault_;
  std::map<Role, std::optional<State>> twins_;
};

}  // namespace

void play_in_pairs(const Game& game, const State& start, std::uint64_t seed, PairTally& tally,
                   const PlantedFault& fault) {
  Random random(seed);
  PairedPlay play(game, random.next(), tally, fault);
  const std::unique_ptr<Bot> bot = make_bot("random", random.next());
  State state = start;
  for (int orders = 1; !state.is_over(); ++orders) {
    const Side side = static_cast<Side>(random.pick(state.status().awaited()));
    const pb::Order order = bot->choose(game, game.view(state, role_of(side)));
    const auto placed = [&](const std::exception& error) {
      return fmt::format("{}, seed {}, order {} ({}): {}", game.layout().scenario().title(), seed,
                         orders, message_text(order), error.what());
    };
    try {
      state = play.give(state, side, order);
    } catch (const SecretLeaked& leak) {
      throw SecretLeaked(placed(leak));
    } catch (const std::exception& error) {
      throw std::logic_error(placed(error));
    }
  }
}

}  // namespace garrison
