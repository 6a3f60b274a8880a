#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "garrison/v1/event.pb.h"
#include "rules/table/dice/dice.h"
#include "rules/table/state/position.h"
#include "rules/table/state/state.h"
#include "rules/table/state/view.h"

namespace garrison {

// What an order led to.
struct Step {
  State state;
  // Each event is told to `RoleSet::knowing(event.secret_of())`.
  std::vector<pb::Event> events;
};

// What every event says besides its sentence.
struct EventHeading {
  std::string_view rule;
  Side side = pb::SIDE_UNSPECIFIED;
  std::optional<Point> at;
  Side secret_of = kPublic;
};

// The true state while one order is being resolved. A resolution works on a copy, so an order that
// throws leaves no trace.
//
// A reference to a piece stays valid for the whole resolution, but one taken before the piece's
// first `edit` goes on showing the piece as it was.
class Resolution : public Position {
 public:
  Resolution(const Layout& layout, const State& before, Dice& dice);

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
    erase(key_of<T>(id));
  }
  void lift_every_secret();

  [[nodiscard]] View view(Role role) const { return {layout(), *this, role}; }
  [[nodiscard]] Dice& dice() { return dice_; }

  // Adds an event. The caller fills in its kind and rolls before telling another, which may move
  // it.
  pb::Event& tell(const EventHeading& heading, std::string text);
  // Adds an event about some troops: placed where they stand, and as secret as they are.
  pb::Event& tell(std::string_view rule, const pb::Part& about, std::string text);
  // Adds an event that is complete already.
  void tell(pb::Event&& event);

  // Sets the turn, side and phase of the status, and tells everyone.
  void begin_phase(std::uint32_t turn, Side side, pb::Phase phase, const EventHeading& heading,
                   std::string text);
  void await(Side side, std::string prompt);

  Step finish() &&;

 private:
  // The piece with this key, copied first if other states share it.
  pb::Piece& own(std::uint32_t key);

  Dice& dice_;
  // The pieces made in this resolution, which alone may be changed in place.
  std::vector<std::shared_ptr<pb::Piece>> own_;
  std::vector<pb::Event> events_;
};

}  // namespace garrison
