#include "server/archive/audit.h"

#include <algorithm>
#include <map>
#include <utility>

#include "base/result.h"
#include "proto/limits.h"
#include "rules/registry/rule_sets.h"
#include "rules/rulings/rulings.h"
#include "rules/rulings/undo.h"
#include "rules/upgrades/corrected_rules.h"
#include "server/acts/umpire_dice.h"
#include "server/links/link.h"
#include "server/match_log/clocks.h"
#include "server/match_log/loaded_match.h"
#include "server/match_log/past.h"
#include "server/match_log/updates.h"

namespace garrison::server {
namespace {

// Far above any die in the rules; it bounds the size of a tally.
constexpr std::uint32_t kMostSides = 1000;

void demand(bool holds, const char* otherwise) {
  if (!holds) throw DamagedLog(otherwise);
}

template <typename List, typename Other>
bool same_messages(const List& a, const Other& b) {
  return std::ranges::equal(a, b, [](const auto& one, const auto& other) {
    return one.SerializeAsString() == other.SerializeAsString();
  });
}

bool same_state(const State& a, const State& b) {
  return changes_between(a, b).empty();
}

// Whatever version made the match, a fork of it would be played under these rules.
void demand_house_rules_in_range(const pb::Scenario& scenario) {
  for (const HouseRuleSpec& spec : all_house_rules(*rule_set_named(scenario.rules()))) {
    const int value = house_rule_value(scenario, spec);
    demand(value >= spec.least && value <= spec.most, "a house rule is out of its range");
  }
}

// Goes through a log entry by entry. Each method throws at the first thing wrong.
class Auditor {
 public:
  explicit Auditor(const MatchFileLog& log) : log_(log) {
    loaded_.log_state = LogState(log.sealed.header().hash());
    loaded_.secrets = published_seeds(log.log_state.info());
  }

  void check(const pb::Entry& entry, const std::string& hash) {
    const LogState& log_state = loaded_.log_state;
    const pb::Update whole = decoded_update(pb::ROLE_UMPIRE, entry);
    if (states_.empty()) demand_house_rules_in_range(log_.header.scenario());
    check_dice(entry);
    check_umpire_dice(entry);
    check_clock_adjustment(entry);
    if (whole.has_match()) check_info(whole.match(), entry);
    check_only_words_are_private(entry);
    check_fresh_dice(whole.has_match() ? whole.match() : log_state.info(), entry);
    const std::optional<Step> expected = run_again(entry);
    for (const Role role : kRoles) check_delivery(role, entry);

    loaded_.log_state.add(entry, hash);
    states_.push_back(log_state.state());
    demand(log_state.state().is_over() == entry.ends_match(),
           "it and its position disagree on whether the match is over");
    if (expected) {
      demand(same_messages(expected->events, whole.events()), "the rules give other events");
      demand(same_state(expected->state, log_state.state()), "the rules give another position");
    }
    for (const Role role : kRoles) check_view(role, entry, whole);
    for (const Role role : kRoles) check_steps(role, entry, expected);
    for (const pb::Event& event : whole.events()) tally(event);
  }

  Verified finish() && {
    for (const Side side : {kRed, kBlue, kPublic}) {
      for (auto& [sides, faces] : faces_[side]) result_.tallies.push_back({side, std::move(faces)});
    }
    result_.match = log_.header.match();
    result_.last_hash = log_.log_state.last_hash();
    result_.commitment = log_.header.commitment();
    result_.entries = log_.log_state.length();
    return std::move(result_);
  }

 private:
  void check_dice(const pb::Entry& entry) {
    CommittedDice dice = loaded_.next_dice();
    for (const pb::Die& die : entry.dice()) {
      demand(die.sides() >= 1 && die.sides() <= kMostSides, "it has an impossible die");
      demand(std::cmp_equal(dice.roll(static_cast<int>(die.sides()), die.secret_of()), die.face()),
             "one of its dice does not come from the seed");
      ++result_.dice;
    }
  }

  void check_umpire_dice(const pb::Entry& entry) {
    const pb::Ruling& ruling = entry.act().ruling();
    pb::Roll roll;
    if (ruling.has_roll_dice()) {
      demand(check_roll(ruling.roll_dice()).has_value(), "it has an impossible roll");
      roll = loaded_.next_dice().umpire_roll(ruling.roll_dice(), loaded_.log_state.umpire_dice());
    }
    demand(std::ranges::equal(roll.faces(), entry.umpire_dice()),
           "one of the umpire's dice does not come from the seed");
    result_.dice += roll.faces_size();
    if (!ruling.has_roll_dice()) return;
    const auto shows_it = [&roll](const pb::Notice& notice) {
      return std::ranges::equal(notice.roll().faces(), roll.faces());
    };
    for (const Role role : kRoles) {
      demand(std::ranges::any_of(decoded_update(role, entry).notices(), shows_it) ==
                 roles_shown(ruling.roll_dice()).has(role),
             "a role was shown other dice of the umpire's than it should have been");
    }
  }

  void check_clock_adjustment(const pb::Entry& entry) const {
    const pb::Ruling& ruling = entry.act().ruling();
    if (!ruling.has_adjust_clock()) return;
    const pb::ClockReading& last = loaded_.log_state.clocks();
    // These bounds keep a forged reading from overflowing the sums.
    const auto is_time = [](std::int64_t ms) { return ms >= 0 && ms < INT64_MAX / 2; };
    demand(is_time(last.uptime_ms()) && is_time(entry.clocks().uptime_ms()) &&
               is_time(last.clocks().red_ms()) && is_time(last.clocks().blue_ms()) &&
               adjusted_reading(last, ruling.adjust_clock(), entry.clocks().uptime_ms())
                       .SerializeAsString() == entry.clocks().SerializeAsString(),
           "its clocks are not as the ruling would leave them");
  }

  void check_info(const pb::MatchInfo& info, const pb::Entry& entry) const {
    demand(info.id() == log_.header.match() && info.commitment() == log_.header.commitment(),
           "it gives another id or commitment than the header");
    for (const Side side : kSides) {
      const std::string& before = seat_of(loaded_.log_state.info(), role_of(side)).nonce();
      const bool adds = before.empty() && entry.author() == role_of(side);
      demand(seat_of(info, role_of(side)).nonce() == (adds ? entry.nonce() : before),
             "it changes a nonce");
    }
  }

  // The other checks read a side's updates as its commander had them.
  static void check_only_words_are_private(const pb::Entry& entry) {
    for (const pb::Fragment& fragment : entry.fragments()) {
      if (!fragment.has_only_mate()) continue;
      pb::Update told;
      std::ignore = told.ParseFromString(fragment.fields());
      told.clear_cause_id();
      told.clear_notices();
      demand(told.ByteSizeLong() == 0, "it shows one player of a side what it keeps from another");
    }
  }

  // A commitment is added only by a restore, which everyone is told of, and stands from then on.
  void check_fresh_dice(const pb::MatchInfo& info, const pb::Entry& entry) {
    std::vector<Restore>& restores = result_.restores;
    if (entry.has_restored()) {
      const auto tells_of_it = [&entry](const pb::Notice& notice) {
        return notice.restored().commitment() == entry.restored().commitment();
      };
      for (const Role role : kRoles) {
        demand(std::ranges::any_of(decoded_update(role, entry).notices(), tells_of_it),
               "a role was not told of the fresh dice");
      }
      restores.push_back({.entry = static_cast<std::uint32_t>(states_.size()),
                          .commitment = entry.restored().commitment()});
    }
    demand(info.fresh_dice_size() <= loaded_.secrets.fresh_seeds_size() &&
               std::ranges::equal(info.fresh_dice(), restores, {}, &pb::FreshDice::commitment,
                                  &Restore::commitment),
           "it changes the commitments to fresh dice");
  }

  void check_delivery(Role role, const pb::Entry& entry) {
    const pb::Delivery* delivery = for_role(entry.deliveries(), role);
    const auto is_told = [role](const pb::Fragment& one) { return RoleSet(one.roles()).has(role); };
    demand((delivery != nullptr) == std::ranges::any_of(entry.fragments(), is_told),
           "it sends updates to other roles than those that it tells something");
    if (delivery != nullptr) entries_of_[role].push_back(states_.size());
  }

  void check_view(Role role, const pb::Entry& entry, const pb::Update& whole) {
    const pb::Update update = decoded_update(role, entry);
    State& view = views_[role];
    if (update.has_view()) view = State(update.view().pieces());
    view.apply(update.changed(), update.removed());
    const auto differs = [role](const Change& change) { return change.told.has(role); };
    const auto is_secret = [role](const SharedPiece& one) {
      return !may_know(role, one->secret_of());
    };
    demand(std::ranges::none_of(changes_between(view, loaded_.log_state.state()), differs) &&
               std::ranges::none_of(view.pieces(), is_secret),
           "a role was shown another table than it should have been");
    std::vector<pb::Event> due;
    std::ranges::copy_if(whole.events(), std::back_inserter(due), [role](const pb::Event& event) {
      return may_know(role, event.secret_of());
    });
    demand(same_messages(due, update.events()),
           "a role was told other events than it should have been");
  }

  // An entry may have no steps, which are then worked out from its events.
  static void check_steps(Role role, const pb::Entry& entry, const std::optional<Step>& expected) {
    pb::Update told = decoded_update(role, entry, Detail::kSteps);
    pb::Update due;
    if (expected)
      std::ignore = due.ParseFromString(expected->timeline.steps_for(role, expected->events));
    demand(told.steps().empty() || (expected ? same_messages(due.steps(), told.steps())
                                             : told.steps_size() + 1 == told.events_size()),
           "the rules give other steps");
    for (const pb::Update::Step& step : told.steps()) {
      for (const pb::Piece& piece : step.changed()) {
        demand(may_know(role, piece.secret_of()), "a step shows a role a secret");
      }
    }
    told.clear_steps();
    told.clear_clocks();
    demand(told.SerializeAsString() == decoded_update(role, entry).SerializeAsString(),
           "it tells a client that asks for steps more than steps");
  }

  const RulesSpan& add_to_span(const pb::Entry& entry) {
    const auto index = static_cast<std::uint32_t>(states_.size());
    std::vector<RulesSpan>& spans = result_.spans;
    if (spans.empty() || spans.back().version != entry.rules_version()) {
      spans.push_back({.version = entry.rules_version(),
                       .first_entry = index,
                       .run_again = entry.rules_version() == kRulesVersion});
    }
    RulesSpan& span = spans.back();
    span.last_entry = index;
    if (entry.has_order() || entry.has_act()) {
      ++span.orders_and_acts;
      ++(span.run_again ? result_.run_again : result_.not_run_again);
    }
    return span;
  }

  // Empty if it cannot be known what the entry should have done.
  std::optional<Step> run_again(const pb::Entry& entry) {
    demand(entry.has_created() == states_.empty(), "only the first entry sets the table");
    if (!add_to_span(entry).run_again) return std::nullopt;
    if (!loaded_.game) loaded_.game = value_or_throw(load_game(log_.header.scenario()));
    if (entry.has_created() && !log_.log_state.info().forked_from().empty()) return std::nullopt;
    CommittedDice dice = loaded_.next_dice();
    Step step = value_or_throw(effect_of(entry, dice));
    demand(same_messages(dice.rolled(), entry.dice()), "the rules roll other dice");
    return step;
  }

  Result<Step> effect_of(const pb::Entry& entry, Dice& dice) const {
    const Game& game = *loaded_.game;
    const State& state = loaded_.log_state.state();
    const pb::Act& act = entry.act();
    const auto player = [&entry] { return side_of(entry.author()).value(); };
    if (entry.has_created()) return Step{.state = game.opening()};
    if (entry.has_rules_corrected()) return under_corrected_rules(game, state);
    if (entry.has_restored()) return Step{.state = state};
    if (entry.has_order()) return game.play(state, player(), entry.order(), dice);
    if (act.has_claim_on_time()) return rulings::out_of_time(game, state, enemy_of(player()));
    if (act.has_ruling()) demand(entry.author() == pb::ROLE_UMPIRE, "a player makes a ruling");
    if (act.ruling().has_end_phase_for()) {
      return game.play(state, act.ruling().end_phase_for().side(), entry.on_behalf(), dice);
    }
    if (rulings::edits_table(act.ruling())) {
      return rulings::apply(game, state, act.ruling(), dice).map(&rulings::AppliedRuling::step);
    }
    const auto place = past_entry_for(act, author_of(entry), loaded_.log_state);
    if (!place || act.has_ask_take_back()) return Step{.state = state};
    if (!act.has_undo())
      return Step{.state = states_.at(entries_of_[place->role].at(place->seq - 1))};
    return state_after_undo(game, loaded_.log_state, author_of(entry), past_at(*place))
        .map([](State&& undone) { return Step{.state = std::move(undone)}; });
  }

  [[nodiscard]] Past past_at(UpdateRef place) const {
    const std::vector<std::size_t>& entries = entries_of_[place.role];
    const std::size_t index = entries.at(place.seq - 1);
    Past past{.before = states_.at(index - 1), .after = states_.at(index)};
    for (const UndoableOrder& order : loaded_.log_state.progress(place.role).undoable) {
      if (place.with_orders)
        past.orders[order.seq] = given_order_in(log_.entries.at(entries.at(order.seq - 1)));
    }
    return past;
  }

  template <typename T>
  static T value_or_throw(Result<T> result) {
    if (!result) throw DamagedLog("the rules refuse it");
    return std::move(*result);
  }

  void tally(const pb::Event& event) {
    for (const pb::Roll& roll : event.rolls()) {
      demand(pb::Side_IsValid(roll.side()) && roll.sides() <= kMostSides,
             "it has an impossible roll");
      for (const std::uint32_t face : roll.faces()) {
        demand(face >= 1 && face <= roll.sides(), "it has an impossible roll");
        std::vector<std::uint64_t>& faces = faces_[roll.side()][roll.sides()];
        faces.resize(roll.sides());
        ++faces[face - 1];
      }
    }
  }

  const MatchFileLog& log_;
  LoadedMatch loaded_;
  // The true state after each entry, and the entry behind each of a role's updates.
  std::vector<State> states_;
  ByRole<std::vector<std::size_t>> entries_of_;
  ByRole<State> views_;
  std::map<Side, std::map<std::uint32_t, std::vector<std::uint64_t>>> faces_;
  Verified result_;
};

}  // namespace

Result<Verified> audit(const MatchFileLog& log) {
  const std::string& id = log.header.match();
  if (!is_token(id) || id.size() > limits::kNameCharacters) {
    return refuse(pb::Refusal::CODE_MALFORMED, "the file has been altered: that is no match's id");
  }
  const pb::MatchInfo& info = log.log_state.info();
  if (!seeds_fit(published_seeds(info), log.header, info)) {
    return altered_entry(log.entries.size() - 1,
                         "the seed that it publishes is not the one committed to");
  }
  Auditor auditor(log);
  for (std::size_t index = 0; index < log.entries.size(); ++index) {
    GARRISON_TRY(blame_entry_for_faults(index, [&] {
      auditor.check(log.entries[index], log.sealed.entries(static_cast<int>(index)).hash());
    }));
  }
  return std::move(auditor).finish();
}

}  // namespace garrison::server
