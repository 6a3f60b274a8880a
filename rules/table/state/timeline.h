#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "garrison/v1/event.pb.h"
#include "rules/table/state/pieces.h"

namespace garrison {

// How the pieces that one order touched stood after each of its events.
class Timeline {
 public:
  // Begins to follow a piece that is about to be changed. `before` is null if it is new.
  void follow(std::uint32_t key, const pb::Piece* before);
  // Notes how the followed pieces stand once so many events have been told. A second note for the
  // same event replaces the first.
  void note(std::size_t events_told, const Pieces& now);

  // The role's `Update.steps`, encoded. Each compares only two views of that role's own, so the
  // bytes show nothing of any event or piece that it may not know (H7).
  [[nodiscard]] std::string steps_for(Role role, std::span<const pb::Event> events) const;

 private:
  struct Version {
    std::size_t events_told = 0;
    Side secret_of = kPublic;
    // Empty if there is no such piece.
    std::string encoded;
  };

  struct Track {
    std::uint32_t key = 0;
    // The earliest first.
    std::vector<Version> versions;

    // Empty if the piece is not in the role's view just then.
    [[nodiscard]] std::string_view known_to(Role role, std::size_t events_told) const;
  };

  [[nodiscard]] std::string step_between(std::size_t from, std::size_t to, Role role) const;

  // In order of key.
  std::vector<Track> tracks_;
};

}  // namespace garrison
