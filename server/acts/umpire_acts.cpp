#include <chrono>
#include <cstdlib>
#include <utility>

#include "base/crypto.h"
#include "base/result.h"
#include "base/text.h"
#include "proto/limits.h"
#include "rules/rulings/rulings.h"
#include "rules/teams/joint_deployment.h"
#include "server/access/credentials.h"
#include "server/acts/acts.h"
#include "server/acts/rewind.h"
#include "server/acts/umpire_dice.h"
#include "server/orders/freshness.h"
#include "server/orders/orders.h"
#include "server/seats/new_link.h"
#include "server/talk/notices.h"
#include "server/talk/user_text.h"

namespace garrison::server {
namespace {

using pb::Ruling;

// Puts one ruling into a draft.
class RulingDrafter {
 public:
  RulingDrafter(const pb::DoAct& message, Draft& draft, Drafting purpose)
      : message_(message),
        previewing_(purpose == Drafting::kToPreview),
        ruling_(draft.entry().act().ruling()),
        draft_(draft),
        loaded_(draft.loaded()) {}

  Result<> rule() {
    if (rulings::edits_table(ruling_)) return edit_table();
    switch (ruling_.kind_case()) {
      case Ruling::kPause:
        return pause(ruling_.pause().paused());
      case Ruling::kWhisper:
        return whisper(ruling_.whisper());
      case Ruling::kEndPhaseFor:
        return end_phase_for(ruling_.end_phase_for().side());
      case Ruling::kRewind:
        return rewind();
      case Ruling::kReseat:
        return reseat(ruling_.reseat());
      case Ruling::kRollDice:
        return roll_dice(ruling_.roll_dice());
      case Ruling::kAdjustClock:
        return adjust_clock(ruling_.adjust_clock());
      default:
        return refuse(pb::Refusal::CODE_MALFORMED, "the ruling is empty, or of an unknown kind");
    }
  }

 private:
  Result<> pause(bool paused) {
    if (loaded_.log_state.info().paused() == paused) {
      return refuse(pb::Refusal::CODE_ILLEGAL, "the match is {}",
                    paused ? "paused already" : "not paused");
    }
    draft_.edit_info().set_paused(paused);
    announce(paused ? "pauses the match." : "lets play go on.");
    return {};
  }

  Result<> whisper(const Ruling::Whisper& whisper) {
    GARRISON_TRY(rulings::check_side(whisper.to()));
    announce(fmt::format("whispers to {}: {}", army(whisper.to()), whisper.line()), whisper.to());
    return {};
  }

  Result<> edit_table() {
    if (!ruling_.has_end_match()) GARRISON_TRY(check_may_play());
    CommittedDice dice = next_dice();
    auto ruled = rulings::apply(*loaded_.game, loaded_.log_state.state(), ruling_, dice);
    GARRISON_TRY(ruled);
    announce(ruled->text + ".", ruled->secret_of);
    take(std::move(ruled->step), dice);
    return {};
  }

  Result<> end_phase_for(Side side) {
    GARRISON_TRY(rulings::check_side(side));
    GARRISON_TRY(check_may_play());
    const View view = loaded_.view(role_of(side));
    Random random = private_random(loaded_, view, "on behalf");
    Result<pb::Order> order = rulings::order_on_behalf(*loaded_.game, view, random);
    GARRISON_TRY(order);
    if (order->has_deploy() && !draft_.team(side).placements().empty()) {
      pb::Deploy placed;
      *placed.mutable_placements() = draft_.team(side).placements();
      *order->mutable_deploy() =
          completed_deployment(*loaded_.game, view, placed, random).value_or(order->deploy());
    }
    CommittedDice dice = next_dice();
    Result<Step> step = loaded_.game->play(loaded_.log_state.state(), side, *order, dice);
    GARRISON_TRY(step);
    *draft_.entry().mutable_on_behalf() = *order;
    announce(fmt::format("{} for {}.",
                         order->has_end_phase() ? "ends the phase" : "takes the suggestion",
                         army(side)));
    take(std::move(*step), dice);
    return {};
  }

  Result<> rewind() {
    GARRISON_TRY(check_earlier(draft_, ruling_.rewind().to_seq()));
    const Past* past = draft_.past_entry();
    if (past == nullptr) return {};
    GARRISON_TRY(check_may_return_to(*past, draft_));
    tell_of_rewind(draft_, notice_of("takes play back to " + moment_in_words(*past)), *past);
    draft_.start_from(past->after);
    return {};
  }

  Result<> reseat(const Ruling::Reseat& reseat) {
    GARRISON_TRY(reseat.umpire() ? check_may_replace_umpire() : rulings::check_side(reseat.side()));
    const SeatId seat = seat_reseated(reseat);
    if (const Mate players = players_of(draft_.info(), seat.role); seat.mate >= players) {
      return refuse(pb::Refusal::CODE_NOT_FOUND, "{} have {}", army(reseat.side()),
                    counted(static_cast<int>(players), "player", "players"));
    }
    give_new_link(seat, new_link_secret(loaded_.secrets, message_), draft_);
    const std::string whose = reseat.umpire()                     ? "the umpire"
                              : is_team(draft_.info(), seat.role) ? speaker(loaded_, seat)
                                                                  : army(reseat.side());
    announce(fmt::format("gives the seat of {} a new link, and cancels the old.", whose));
    return {};
  }

  Result<> roll_dice(const Ruling::RollDice& ruling) {
    GARRISON_TRY(check_roll(ruling));
    GARRISON_TRY(check_both_joined());
    const pb::Roll roll = next_dice().umpire_roll(ruling, loaded_.log_state.umpire_dice());
    *draft_.entry().mutable_umpire_dice() = roll.faces();
    pb::Notice notice =
        notice_of(roll_in_words(ruling, previewing_ ? nullptr : &roll, loaded_.game->layout()));
    *notice.mutable_roll() = roll;
    const RoleSet shown = roles_shown(ruling);
    draft_.tell(shown, notice);
    tell_the_rest(only_side_shown(ruling));
    // Seeing dice ends undoing.
    for (const Role role : kRoles) {
      if (shown.has(role)) draft_.set_undoable(role, 0);
    }
    return {};
  }

  Result<> adjust_clock(const Ruling::AdjustClock& ruling) {
    GARRISON_TRY(rulings::check_side(ruling.side()));
    if (loaded_.log_state.info().clock_seconds() == 0) {
      return refuse(pb::Refusal::CODE_ILLEGAL, "this match has no clocks");
    }
    if (ruling.seconds() == 0) {
      return refuse(pb::Refusal::CODE_MALFORMED, "add or take one second at least");
    }
    const pb::ClockReading& reading = *draft_.entry().mutable_clocks() =
        adjusted_reading(loaded_.log_state.clocks(), ruling, draft_.now().uptime_ms);
    if (std::chrono::milliseconds(time_left_ms(reading.clocks(), ruling.side())) > limits::kClock) {
      return refuse(pb::Refusal::CODE_LIMIT, "a clock may hold {} days", limits::kClock.count());
    }
    const bool adds = ruling.seconds() > 0;
    announce(fmt::format("{} {} {} the clock of {}.", adds ? "adds" : "takes",
                         duration_text(std::abs(std::int64_t{ruling.seconds()})),
                         adds ? "to" : "from", army(ruling.side())));
    return {};
  }

  // A preview's dice come from no seed, so nothing in it can depend on the dice to come.
  [[nodiscard]] CommittedDice next_dice() const {
    return previewing_ ? CommittedDice("preview", loaded_.log_state.info(), {})
                       : loaded_.next_dice();
  }

  [[nodiscard]] Result<> check_may_replace_umpire() const {
    if (!ruling_.by_host()) {
      return refuse(pb::Refusal::CODE_FORBIDDEN, "only the host gives the umpire a new link");
    }
    if (for_role(loaded_.secrets.doors(), pb::ROLE_UMPIRE) != nullptr) return {};
    return refuse(pb::Refusal::CODE_FORBIDDEN, "the players were promised a match with no umpire");
  }

  [[nodiscard]] Result<> check_may_play() const {
    GARRISON_TRY(check_both_joined());
    return check_fresh(draft_, message_.seen_seq());
  }

  [[nodiscard]] Result<> check_both_joined() const {
    if (has_both_nonces(loaded_.log_state.info())) return {};
    return refuse(pb::Refusal::CODE_NOT_READY, "both players must have joined first");
  }

  // Even a player who sees nothing change can undo no further, or undoing might run into it.
  void take(Step step, CommittedDice& dice) {
    draft_.take(std::move(step), &dice);
    for (const Side side : kSides) draft_.set_undoable(role_of(side), 0);
  }

  void announce(const std::string& what, Side secret_of = kPublic) {
    draft_.tell(RoleSet::knowing(secret_of), notice_of(what));
    tell_the_rest(secret_of);
  }

  // Those who may not know a side's secret hear only that a ruling was made.
  void tell_the_rest(Side secret_of) {
    const RoleSet knowing = RoleSet::knowing(secret_of);
    if (knowing == kEveryone) return;
    pb::Notice blank = notice_saying("The umpire makes a ruling.");
    blank.mutable_act()->mutable_ruling();
    draft_.tell(kEveryone.without(knowing), blank);
    // H7: a ruling on the table ends undoing, so one that might have been must end it too.
    draft_.set_undoable(role_of(enemy_of(secret_of)), 0);
  }

  [[nodiscard]] pb::Notice notice_of(const std::string& what) const {
    const std::string& reason = ruling_.reason();
    pb::Notice notice = notice_saying(rulings::maker_of(ruling_) + " " + what +
                                      (reason.empty() ? "" : " Reason: " + reason));
    *notice.mutable_act()->mutable_ruling() = ruling_;
    return notice;
  }

  [[nodiscard]] const std::string& army(Side side) const {
    return loaded_.game->layout().name(side);
  }

  const pb::DoAct& message_;
  bool previewing_;
  // The entry's copy, which has no unknown fields.
  const Ruling& ruling_;
  Draft& draft_;
  const LoadedMatch& loaded_;
};

Result<> clean_words(Ruling& ruling) {
  Result<std::string> reason = cleaned_text("a reason", ruling.reason(), limits::kChatCharacters);
  GARRISON_TRY(reason);
  ruling.set_reason(*reason);
  if (!ruling.has_whisper()) return {};
  Result<std::string> line = cleaned_line("a whisper", ruling.whisper().line());
  GARRISON_TRY(line);
  ruling.mutable_whisper()->set_line(*line);
  return {};
}

}  // namespace

Result<> act_as_umpire(const pb::DoAct& message, Draft& draft, Drafting purpose) {
  if (draft.author() != pb::ROLE_UMPIRE) {
    return refuse(pb::Refusal::CODE_FORBIDDEN, "only the umpire makes rulings");
  }
  const Ruling& ruling = message.act().ruling();
  GARRISON_TRY(clean_words(*draft.entry().mutable_act()->mutable_ruling()));
  if (!ruling.has_end_match() &&
      draft.loaded().log_state.progress(pb::ROLE_UMPIRE).rulings >= limits::kRulings) {
    return refuse(pb::Refusal::CODE_LIMIT, "an umpire may make {} rulings, and end the match",
                  limits::kRulings);
  }
  return RulingDrafter(message, draft, purpose).rule();
}

std::string new_link_secret(const pb::Secrets& secrets, const pb::DoAct& reseat) {
  // The umpire is told the id of the host's ruling, and must not get the link by repeating it.
  const std::string purpose = reseat.act().ruling().by_host() ? "host's link " : "link ";
  return to_token(
      hmac_sha256(secrets.private_seed(), purpose + reseat.id()).substr(0, kLinkSecretCharacters));
}

}  // namespace garrison::server
