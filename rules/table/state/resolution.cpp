#include "rules/table/state/resolution.h"

#include "base/text.h"

namespace garrison {
namespace {

// "shooting".
std::string word_for_phase(pb::Phase phase) {
  return folded(pb::Phase_Name(phase).substr(std::string_view("PHASE_").size()));
}

}  // namespace

Resolution::Resolution(const Layout& layout, State before, Dice& dice, Narration narration)
    : Position(layout, std::move(before)), dice_(dice), narration_(narration) {
  // Room for most orders, since a list of events is costly to move.
  constexpr std::size_t kUsualCount = 8;
  own_.reserve(kUsualCount);
  former_.reserve(kUsualCount);
  events_.reserve(kUsualCount);
}

pb::Piece& Resolution::own(std::uint32_t key) {
  const pb::Piece* current = with_key(key);
  for (const auto& piece : own_) {
    if (piece.get() == current) return *piece;
  }
  if (!is_silent()) timeline_.follow(key, current);
  auto piece =
      current != nullptr ? std::make_shared<pb::Piece>(*current) : std::make_shared<pb::Piece>();
  piece->set_key(key);
  former_.push_back(put(piece));
  return *own_.emplace_back(std::move(piece));
}

void Resolution::replace(std::uint32_t key, const pb::Piece* piece) {
  if (piece != nullptr) {
    own(key) = *piece;
  } else if (const pb::Piece* current = with_key(key)) {
    if (!is_silent()) timeline_.follow(key, current);
    former_.push_back(erase(key));
  }
}

void Resolution::lift_every_secret() {
  // Replacing a piece under its own key leaves the list's length and order alone.
  for (const SharedPiece& piece : pieces()) {
    if (piece->secret_of() != kPublic) own(piece->key()).set_secret_of(kPublic);
  }
}

pb::Event& Resolution::tell(const EventHeading& heading, std::string text) {
  pb::Event& event = events_.emplace_back();
  if (!is_silent()) event.set_text(std::move(text));
  event.set_rule(std::string(heading.rule));
  event.set_side(heading.side);
  event.set_secret_of(heading.secret_of);
  if (heading.at) *event.mutable_at() = to_message(*heading.at);
  amend_step();
  return event;
}

void Resolution::tell(pb::Event&& event) {
  events_.push_back(std::move(event));
  amend_step();
}

void Resolution::amend_step() {
  if (!is_silent() && !events_.empty()) timeline_.note(events_.size(), *this);
}

pb::Event& Resolution::tell(std::string_view rule, const pb::Part& about, std::string text) {
  return tell(
      {rule, about.side(), rect_of(about).centre, is_hidden(about) ? about.side() : kPublic},
      std::move(text));
}

void Resolution::set_phase(std::uint32_t turn, Side side, pb::Phase phase) {
  auto& status = edit<pb::Status>();
  status.set_turn(turn);
  status.set_side(side);
  status.set_phase(phase);
  status.clear_awaited();
  status.set_prompt(layout().name(side) + ": " + word_for_phase(phase));
}

void Resolution::begin_phase(std::uint32_t turn, Side side, pb::Phase phase,
                             const EventHeading& heading, std::string text) {
  set_phase(turn, side, phase);
  auto& began = *tell(heading, std::move(text)).mutable_phase_began();
  began.set_turn(turn);
  began.set_phase(phase);
}

void Resolution::await(Side side, std::string prompt) {
  // Most orders leave the status as it is, and then it need not be copied.
  if (status().awaited_size() == 1 && awaits(side) && status().prompt() == prompt) return;
  auto& status = edit<pb::Status>();
  status.clear_awaited();
  status.add_awaited(side);
  status.set_prompt(std::move(prompt));
}

Step Resolution::finish() && {
  // A lone event has no step.
  if (events_.size() > 1) amend_step();
  return {.state = State(std::move(static_cast<Pieces&>(*this))),
          .events = std::move(events_),
          .timeline = std::move(timeline_)};
}

}  // namespace garrison
