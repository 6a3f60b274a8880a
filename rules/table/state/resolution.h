#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "garrison/v1/event.pb.h"
#include "rules/table/dice/dice.h"
#include "rules/table/state/position.h"
#include "rules/table/state/state.h"
#include "rules/table/state/timeline.h"
#include "rules/table/state/view.h"

namespace garrison {

// What an order led to.
struct Step {
  State state;
  // Each event is told to `RoleSet::knowing(event.secret_of())`.
  std::vector<pb::Event> events;
  Timeline timeline;
};

// What every event says besides its sentence.
struct EventHeading {
  std::string_view rule;
  Side side = pb::SIDE_UNSPECIFIED;
  std::optional<Point> at;
  Side secret_of = kPublic;
};

// Bots that play ahead read no sentences and replay no steps, so they can do without both.
enum class Narration : std::uint8_t { kFull, kSilent };

// The true state while one order is being resolved. A resolution works on a copy, so an order that
// throws leaves no trace.
//
// A reference to a piece stays valid for the whole resolution, but one taken before the piece's
// first `edit` goes on showing the piece as it was.
//
// A replay shows the table as it stood when each event was told. So make a change first and tell of
// it afterwards, or else call `amend_step`.
class Resolution : public Position {
 public:
  Resolution(const Layout& layout, State before, Dice& dice,
             Narration narration = Narration::kFull);

  // A piece that does not exist yet is made blank and public.
  template <typename T>
  T& edit(IdOf<T> id = {}) {
    return PieceKind<T>::in(own(key_of<T>(id)));
  }
  template <typename T>
  void set_secrecy(IdOf<T> id, Side secret_of) {
    own(key_of<T>(id)).set_secret_of(secret_of);
  }
  template <typename T>
  void remove(IdOf<T> id = {}) {
    replace(key_of<T>(id), nullptr);
  }
  // Makes the piece with this key a copy of another or, given none, removes it.
  void replace(std::uint32_t key, const pb::Piece* piece);
  void lift_every_secret();

  [[nodiscard]] View view(Role role) const { return {layout(), *this, role}; }
  [[nodiscard]] Dice& dice() { return dice_; }

  [[nodiscard]] bool is_silent() const { return narration_ == Narration::kSilent; }
  // Words for an event, or none if the resolution is silent. So they must go into no piece.
  template <typename... Args>
  [[nodiscard]] std::string words(fmt::format_string<Args...> form, Args&&... args) const {
    return is_silent() ? std::string() : fmt::format(form, std::forward<Args>(args)...);
  }

  // Adds an event. The caller fills in its kind and rolls before telling another, which may move
  // it.
  pb::Event& tell(const EventHeading& heading, std::string text);
  // Adds an event about some troops: placed where they stand, and as secret as they are.
  pb::Event& tell(std::string_view rule, const pb::Part& about, std::string text);
  // Adds an event that is complete already.
  void tell(pb::Event&& event);
  // Shows the changes made since the latest event as part of that event. It must be one that is
  // told whatever the secrets are, or when a change appears could betray them (H7).
  void amend_step();

  // Sets the turn, side and phase of the status. Nobody is awaited until `await`.
  void set_phase(std::uint32_t turn, Side side, pb::Phase phase);
  // Does the same, and tells everyone.
  void begin_phase(std::uint32_t turn, Side side, pb::Phase phase, const EventHeading& heading,
                   std::string text);
  void await(Side side, std::string prompt);

  Step finish() &&;

 private:
  // The piece with this key, copied first if other states share it.
  pb::Piece& own(std::uint32_t key);

  Dice& dice_;
  Narration narration_;
  // The pieces made in this resolution, which alone may be changed in place.
  std::vector<std::shared_ptr<pb::Piece>> own_;
  // Those that it has replaced or removed, to which the rules may still refer.
  std::vector<SharedPiece> former_;
  std::vector<pb::Event> events_;
  Timeline timeline_;
};

}  // namespace garrison
