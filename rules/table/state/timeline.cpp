#include "rules/table/state/timeline.h"

#include <algorithm>
#include <limits>

#include "base/bytes.h"
#include "garrison/v1/update.pb.h"

namespace garrison {

void Timeline::follow(std::uint32_t key, const pb::Piece* before) {
  // Room for most orders, which change a few pieces once each.
  constexpr std::size_t kUsualPieces = 8;
  constexpr std::size_t kUsualVersions = 2;
  tracks_.reserve(kUsualPieces);
  const auto place = std::ranges::lower_bound(tracks_, key, {}, &Track::key);
  if (place != tracks_.end() && place->key == key) return;
  std::vector<Version>& versions = tracks_.insert(place, {.key = key})->versions;
  versions.reserve(kUsualVersions);
  versions.push_back(
      before != nullptr ? Version{0, before->secret_of(), before->SerializeAsString()} : Version{});
}

// The rules keep references to the pieces that they change, so only a comparison shows a change.
void Timeline::note(std::size_t events_told, const Pieces& now) {
  std::string encoded;
  for (auto& [key, versions] : tracks_) {
    const pb::Piece* piece = now.with_key(key);
    encoded.clear();
    if (piece != nullptr) std::ignore = piece->AppendToString(&encoded);
    if (encoded == versions.back().encoded) continue;
    if (versions.back().events_told == events_told) versions.pop_back();
    versions.push_back({events_told, piece != nullptr ? piece->secret_of() : kPublic, encoded});
  }
}

std::string Timeline::steps_for(Role role, std::span<const pb::Event> events) const {
  std::string steps;
  std::size_t shown = 0;
  std::size_t latest = 0;
  for (std::size_t told = 1; told <= events.size(); ++told) {
    if (!may_know(role, events[told - 1].secret_of())) continue;
    // An event's step is written when the next is found, since the role's last event has none.
    if (latest > 0) {
      append_bytes(steps, pb::Update::kStepsFieldNumber, step_between(shown, latest, role));
    }
    shown = std::exchange(latest, told);
  }
  return steps;
}

std::string_view Timeline::Track::known_to(Role role, std::size_t events_told) const {
  const Version& version =
      *std::prev(std::ranges::upper_bound(versions, events_told, {}, &Version::events_told));
  return may_know(role, version.secret_of) ? std::string_view(version.encoded) : "";
}

std::string Timeline::step_between(std::size_t from, std::size_t to, Role role) const {
  using Message = pb::Update::Step;
  std::string step;
  for (const Track& track : tracks_) {
    const auto is_new = [&](const Version& version) {
      return version.events_told > from && version.events_told <= to;
    };
    if (std::ranges::none_of(track.versions, is_new)) continue;
    const std::string_view now = track.known_to(role, to);
    if (now == track.known_to(role, from)) continue;
    if (now.empty()) {
      append_number(step, Message::kRemovedFieldNumber, track.key);
    } else if (now == track.known_to(role, std::numeric_limits<std::size_t>::max())) {
      append_number(step, Message::kSettledFieldNumber, track.key);
    } else {
      append_bytes(step, Message::kChangedFieldNumber, now);
    }
  }
  return step;
}

}  // namespace garrison
