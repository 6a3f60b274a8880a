#include "clients/cli/rule_sets/skirmish/openings.h"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "clients/cli/map/symbols.h"
#include "clients/cli/match/view_queries.h"
#include "clients/cli/rule_sets/skirmish/pieces.h"

namespace garrison::cli::skirmish {
namespace {

constexpr Symbol kDoor{{U'∩', Style::kBold}, "door"};
constexpr Symbol kBarred{{U'■', Style::kBold}, "barred"};
constexpr Symbol kWindow{{U'□', Style::kPlain}, "window"};
constexpr Symbol kLoophole{{U'°', Style::kPlain}, "for shooting only"};
constexpr Symbol kGate{{U'Π', Style::kBold}, "gate (r red's, b blue's)", true};
constexpr Symbol kBrokenGate{{U'Ø', Style::kWarning}, "broken gate", true};
constexpr Symbol kLadder{{U'≡', Style::kBold}, "ladder", true};
constexpr Symbol kLanding{{U'∨', Style::kBold}, "flyer at a parapet", true};

Side side_seen_at(const View& view, const pb::Opening& opening) {
  for (const pb::Shooters& shooters : view.all<pb::Shooters>()) {
    if (shooters.opening() == opening.id()) return shooters.side();
  }
  for (const pb::Assault& assault : view.all<pb::Assault>()) {
    for (const pb::Front& front : assault.fronts()) {
      if (front.opening() != opening.id()) continue;
      return front.guards().empty() ? assault.attacker() : enemy_of(assault.attacker());
    }
  }
  return kPublic;
}

const Symbol& symbol_of(const View& view, const pb::Opening& opening) {
  if (opening.kind() == pb::Opening::KIND_GATEWAY)
    return is_broken(view, opening) ? kBrokenGate : kGate;
  if (has_ladder(view, opening)) return kLadder;
  if (opening.kind() == pb::Opening::KIND_PARAPET) return kLanding;
  if (is_on_fire(view, opening)) return kFlames;
  if (barrier_in(view, opening) != nullptr) return kBarred;
  if (opening.passes() == pb::SIZE_UNSPECIFIED) return kLoophole;
  return opening.kind() == pb::Opening::KIND_WINDOW ? kWindow : kDoor;
}

// Every section of a rampart has steps and doorways, and its gate is marked beside its number.
bool is_marked_on_map(const View& view, const pb::Opening& opening) {
  if (is_idle_place(view, opening)) return false;
  const SectionId section{opening.section()};
  if (view.layout().section(section).rampart() == 0 || is_way_up(opening)) return true;
  return opening.leads_to() != 0 &&
         has_fallen(view, section) != has_fallen(view, SectionId{opening.leads_to()});
}

}  // namespace

bool is_way_up(const pb::Opening& opening) {
  return opening.takes_ladder() || opening.kind() == pb::Opening::KIND_PARAPET;
}

bool is_idle_place(const View& view, const pb::Opening& opening) {
  return opening.kind() == pb::Opening::KIND_PARAPET && !has_ladder(view, opening) &&
         side_seen_at(view, opening) == kPublic;
}

const pb::Opening& opening_of(const Layout& layout, std::uint32_t id) {
  const auto& openings = layout.scenario().openings();
  const auto found = std::ranges::find(openings, id, &pb::Opening::id);
  if (found == openings.end()) throw std::out_of_range(fmt::format("there is no opening {}", id));
  return *found;
}

std::string opening_tag(const pb::Opening& opening) {
  return fmt::format("o{}", opening.id());
}

std::string full_name(const Layout& layout, const pb::Opening& opening) {
  return fmt::format("{} of {}", opening.name(), layout.name(SectionId{opening.section()}));
}

Candidates openings_of(const Layout& layout, SectionId section) {
  const bool all = section == SectionId::kNone;
  Candidates candidates;
  for (const pb::Opening& opening : layout.scenario().openings()) {
    if (!all && opening.section() != raw(section) && opening.leads_to() != raw(section)) continue;
    candidates.push_back({Candidate::Kind::kLandmark, opening.id(), opening_tag(opening),
                          all ? full_name(layout, opening) : opening.name()});
  }
  return candidates;
}

Candidates barriers_of(const Layout& layout) {
  Candidates barriers = openings_of(layout);
  std::erase_if(barriers, [&](const Candidate& candidate) {
    return !opening_of(layout, candidate.id).has_barred();
  });
  return barriers;
}

std::vector<Landmark> opening_landmarks(const Layout& layout) {
  std::vector<Landmark> landmarks;
  for (const pb::Opening& opening : layout.scenario().openings()) {
    landmarks.push_back({.tag = opening_tag(opening),
                         .name = opening.name(),
                         .full_name = full_name(layout, opening),
                         .at = from_message(opening.at())});
  }
  return landmarks;
}

Glyph glyph_of(const View& view, const pb::Opening& opening) {
  Glyph glyph = symbol_of(view, opening).glyph;
  if (const Side side = side_seen_at(view, opening); side != kPublic)
    glyph.style = counter_style(side);
  return glyph;
}

std::vector<WallMark> opening_marks(const View& view) {
  std::vector<WallMark> wall_marks;
  for (const pb::Opening& opening : view.layout().scenario().openings()) {
    const bool stands =
        !has_fallen(view, SectionId{opening.section()}) ||
        (opening.leads_to() != 0 && !has_fallen(view, SectionId{opening.leads_to()}));
    if (!stands || !is_marked_on_map(view, opening)) continue;
    wall_marks.push_back(
        {.section = SectionId{opening.section()},
         .at = from_message(opening.at()),
         .facing = opening.facing(),
         .glyph = glyph_of(view, opening),
         .has_priority = opening.kind() == pb::Opening::KIND_DOOR,
         .is_outside = has_ladder(view, opening) || opening.kind() == pb::Opening::KIND_PARAPET});
  }
  return wall_marks;
}

std::vector<Symbol> opening_symbols() {
  return {kDoor,   kBarred,  kWindow, kLoophole, kGate,           kBrokenGate,
          kLadder, kLanding, kFlames, kWarded,   symbols::kLeader};
}

}  // namespace garrison::cli::skirmish
