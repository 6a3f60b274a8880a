#include "rules/brigade/town.h"

#include <algorithm>

#include "rules/table/refusal.h"
#include "rules/table/sightings.h"
#include "rules/table/text.h"

namespace garrison::brigade {
namespace {

// Sections adjoin if they come this near along at least this much of a face.
constexpr Length kAdjoiningGap{10};
constexpr Length kAdjoiningLength{95};

void reset_occupation(pb::BrigadePart& brigade) {
  brigade.set_occupation(0);
  brigade.set_established(false);
}

}  // namespace

const pb::Part* garrison_of(const Board& board, SectionId section) {
  for (const pb::Part& part : board.parts()) {
    if (section_of(part) == section) return &part;
  }
  return nullptr;
}

std::optional<pb::Face> face_shared_with(const Table& table, SectionId section, SectionId other) {
  const Shape& neighbour = table.shape(other);
  if (section == other || !neighbour.bounds().near(table.shape(section).bounds(), kAdjoiningGap)) {
    return std::nullopt;
  }
  const Rect rect = table.rect(section);
  for (const pb::Face face : kFaces) {
    const Length half = rect.length_of(face) / 2;
    const auto shared = stretch_inside(rect.off(face, kAdjoiningGap, -half),
                                       rect.off(face, kAdjoiningGap, half), neighbour);
    if (shared && shared->length() >= kAdjoiningLength) return face;
  }
  return std::nullopt;
}

std::string_view name_of_face(const Rect& rect, pb::Face face) {
  return compass_point(rect.outward(face));
}

Result<std::vector<pb::Face>> faces_meant(pb::Face face) {
  if (!pb::Face_IsValid(face)) return refuse(pb::Refusal::CODE_MALFORMED, "there is no such face");
  if (face == pb::FACE_UNSPECIFIED) return std::vector(kFaces.begin(), kFaces.end());
  return std::vector{face};
}

Point doorstep(const Board& board, const HouseRules& house, const Rect& rect, pb::Face face,
               Length aside) {
  return rect.off(face, std::max(house.brigade_depth / 2, board.table().house().clearance), aside);
}

bool is_open(const Board& board, const HouseRules& house, const Rect& rect, pb::Face face) {
  const Table& table = board.table();
  const Point outside = doorstep(board, house, rect, face);
  const auto& sections = table.scenario().sections();
  return table.contains(outside) &&
         std::none_of(sections.begin(), sections.end(),
                      [&](const pb::Section& other) {
                        return table.shape(id_of(other)).contains(outside);
                      }) &&
         std::none_of(table.water().begin(), table.water().end(),
                      [&](const Shape& water) { return water.contains(outside); });
}

std::optional<Approach> approach(const Board& board, const HouseRules& house, Ways& ways,
                                 Point start, const Rect& rect, std::span<const pb::Face> faces) {
  std::optional<Approach> best;
  for (const pb::Face face : faces) {
    // A brigade at the very corner would be at neither face.
    const Length most = std::max(rect.length_of(face) / 2 - kHalfInch, Length{});
    for (const Length aside :
         {std::clamp(rect.aside_of(face, start), -most, most), Length{}, -most, most}) {
      auto route = ways.to(doorstep(board, house, rect, face, aside));
      if (route && (!best || route->cost < best->route.cost))
        best = Approach{face, std::move(*route)};
    }
  }
  return best;
}

void show_garrison(Play& play, PartId id) {
  const pb::Part& brigade = play.part(id);
  if (!is_inside(brigade)) return;
  sight_unit(play, section_of(brigade), unit_of(brigade), 1);
  play.set_secrecy<pb::Part>(id, kPublic);
}

void occupy(Play& play, const HouseRules& house, PartId id, SectionId section, const Route* route,
            std::string_view rule, std::string text) {
  auto& brigade = play.edit<pb::Part>(id);
  // H3 announces where a brigade went, not where it came from: only one known to have been there
  // is known to have left.
  if (is_inside(brigade) && !play.is_hidden(brigade))
    sight_empty(play, section_of(brigade), brigade.side());
  brigade.set_section(raw(section));
  brigade.clear_footprint();
  reset_occupation(*brigade.mutable_brigade());
  brigade.mutable_brigade()->set_established(house.moves_to_occupy == 0);
  brigade.mutable_brigade()->set_unsettled(true);

  // A section holds one brigade, so whatever was seen there before has gone.
  for (const Side side : kSides) sight_empty(play, section, side);
  show_garrison(play, id);

  pb::Entered& entered = *play.tell(rule, brigade, std::move(text)).mutable_entered();
  entered.set_unit(brigade.unit());
  entered.add_sections(raw(section));
  if (route != nullptr) *entered.mutable_route() = to_message(*route);
}

void vacate(Play& play, PartId id, pb::Face face) {
  play.set_secrecy<pb::Part>(id, kPublic);
  reset_occupation(edit_brigade(play, id));
  const pb::Part& brigade = play.part(id);
  const SectionId section = section_of(brigade);
  sight_empty(play, section, brigade.side());

  const std::string text =
      fmt::format("{} comes out of {} by the {} face.", play.name(brigade),
                  play.table().name(section), name_of_face(play.table().rect(section), face));
  pb::Left& left = *play.tell("B5", brigade, text).mutable_left();
  left.set_unit(brigade.unit());
  left.set_section(raw(section));
}

void find_empty(Play& play, SectionId section, Side finder) {
  sight_empty(play, section, enemy_of(finder));
  play.tell({"H5", finder, play.table().rect(section).centre},
            play.table().name(section) + " proves empty.")
      .mutable_found_empty()
      ->set_section(raw(section));
}

void count_occupation(Play& play, const HouseRules& house, PartId id) {
  const pb::Part& part = play.part(id);
  if (!is_inside(part) || part.brigade().unsettled() || part.brigade().established()) return;
  pb::BrigadePart& brigade = edit_brigade(play, id);
  brigade.set_occupation(brigade.occupation() + 1);
  brigade.set_established(std::cmp_greater_equal(brigade.occupation(), house.moves_to_occupy));

  const std::string& section = play.table().name(section_of(part));
  const std::string text =
      brigade.established()
          ? fmt::format("{} is established in {}.", play.name(part), section)
          : fmt::format("{} has spent {} of {} moves occupying {}.", play.name(part),
                        brigade.occupation(), house.moves_to_occupy, section);
  pb::Occupied& occupied = *play.tell("B6", part, text).mutable_occupied();
  occupied.set_unit(part.unit());
  occupied.set_section(part.section());
  occupied.set_occupation(brigade.occupation());
  occupied.set_established(brigade.established());
}

}  // namespace garrison::brigade
