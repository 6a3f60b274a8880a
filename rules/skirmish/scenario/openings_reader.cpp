#include "rules/skirmish/scenario/openings_reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "base/names.h"
#include "base/text.h"
#include "proto/limits.h"
#include "rules/scenario/file/look_alikes.h"
#include "rules/skirmish/buildings/plan_grid.h"
#include "rules/table/geometry/geometry_text.h"
#include "rules/table/house_rules.h"
#include "rules/table/state/deployment_places.h"

namespace garrison::skirmish {
namespace {

// The words for openings: those of `pb::Opening::Kind` in order, then the two kinds of barred door.
constexpr std::array<std::string_view, 7> kOpeningWords{
    "door", "window", "upper window", "slit", "doorway", "barred door", "gate"};

constexpr std::size_t kFirstBarred = 5;
constexpr std::size_t kGate = 6;

constexpr std::array<std::string_view, 8> kWallWords{"front", "right", "rear",  "left",
                                                     "north", "east",  "south", "west"};

constexpr Length kNarrowestDoorway = inches(1);

pb::Section& section_with(pb::Scenario& scenario, std::uint32_t id) {
  return *scenario.mutable_sections(static_cast<int>(id) - 1);
}

pb::Face face_nearest(const Rect& rect, int compass) {
  return *std::ranges::min_element(
      kFaces, {}, [&](pb::Face face) { return angle_between(rect.outward(face), compass); });
}

void read_wall(Fields& fields, const Rect& rect, OpeningDraft& draft) {
  const std::size_t wall = fields.choice("wall", kWallWords);
  const pb::Face face = wall < kFaces.size()
                            ? kFaces.at(wall)
                            : face_nearest(rect, 90 * static_cast<int>(wall - kFaces.size()));
  draft.opening.set_face(face);
  const Length half = rect.length_of(face) / 2;
  const bool given = fields.has("offset");
  const Length offset = fields.length("offset", -half, half, Length{});
  if (given) draft.offset = offset;
}

// The middle of the stretch of a face that lies against another section, if it is long enough.
std::optional<Length> shared_wall(const Rect& rect, pb::Face face, const Rect& other) {
  const Length half = rect.length_of(face) / 2;
  const auto stretch = stretch_inside(rect.point_off_face(face, kTouching, -half),
                                      rect.point_off_face(face, kTouching, half), other);
  if (!stretch || stretch->length() + kRounding < kNarrowestDoorway) return std::nullopt;
  return (stretch->from + stretch->to) / 2 - half;
}

OpeningDraft read_opening(Fields& fields, const pb::Section& section,
                          const pb::SkirmishSection& spec, const CatalogueReader& catalogue) {
  const std::size_t word = fields.choice("kind", kOpeningWords);
  if (!fields.is_sound("kind")) {
    fields.excuse_unread_keys();
    return {};
  }
  const auto kind =
      word < kFirstBarred ? static_cast<pb::Opening::Kind>(word + 1) : pb::Opening::KIND_DOOR;
  OpeningDraft draft{.word = std::string(kOpeningWords.at(word)), .line = fields.line()};
  pb::Opening& opening = draft.opening;
  opening.set_kind(kind);
  opening.set_section(section.id());
  opening.set_name(fields.name("name", ""));
  if (kind == pb::Opening::KIND_DOORWAY) {
    draft.leads_to = fields.name("to");
  } else {
    read_wall(fields, from_message(section.shape()), draft);
  }
  if (kind == pb::Opening::KIND_UPPER_WINDOW || kind == pb::Opening::KIND_SLIT) {
    opening.set_upstairs(kind != pb::Opening::KIND_SLIT ||
                         fields.flag("upstairs", section.storeys() > 1));
    if (opening.upstairs() && section.storeys() == 1) {
      fields.complain("kind", "the section has no upper storey");
    }
    return draft;
  }
  const pb::Size usual = kind == pb::Opening::KIND_WINDOW ? pb::SIZE_MAN : spec.largest();
  opening.set_passes(read_size(fields, "passes", usual));
  if (word >= kFirstBarred)
    read_bar(fields, opening, catalogue, word == kGate ? "gate" : "barred-door");
  return draft;
}

// Openings with no `offset` are spaced evenly along their wall, in the order given.
void spread_along_walls(const Rect& rect, std::vector<OpeningDraft>& drafts) {
  for (const pb::Face face : kFaces) {
    std::vector<OpeningDraft*> unplaced;
    for (OpeningDraft& draft : drafts) {
      if (draft.opening.face() == face && !draft.offset) unplaced.push_back(&draft);
    }
    const int count = static_cast<int>(unplaced.size());
    for (int i = 0; i < count; ++i) {
      unplaced[i]->offset = rect.length_of(face) * (2 * i + 1 - count) / (2 * count);
    }
  }
}

// Finds the wall that a doorway's two sections share. Returns what is wrong, if anything.
std::string join_sections(OpeningDraft& draft, pb::Scenario& scenario) {
  pb::Opening& opening = draft.opening;
  const auto far = std::ranges::find(scenario.sections(), draft.leads_to, &pb::Section::name);
  const Rect rect = from_message(section_with(scenario, opening.section()).shape());
  const Rect other = from_message(far->shape());
  for (const pb::Face face : kFaces) {
    draft.offset = shared_wall(rect, face, other);
    if (!draft.offset) continue;
    opening.set_face(face);
    if (far->plain()) {
      opening.set_kind(pb::Opening::KIND_DOOR);
      return "";
    }
    opening.set_leads_to(far->id());
    opening.set_far_face(face_nearest(other, rect.outward(face) + 180));
    *opening.mutable_far_square() = to_message(Grid::of(*far).inside(
        other, opening.far_face(), rect.point_off_face(face, {}, *draft.offset)));
    return "";
  }
  return fmt::format("it shares no wall of {} or more with \"{}\"", to_text(kNarrowestDoorway),
                     far->name());
}

bool is_name_taken(const pb::Scenario& scenario, const pb::Opening& opening,
                   const std::string& name) {
  for (const std::uint32_t section : {opening.section(), opening.leads_to()}) {
    if (section == 0) continue;
    for (const std::uint32_t id :
         scenario.sections(static_cast<int>(section) - 1).skirmish().openings()) {
      if (folded(scenario.openings(static_cast<int>(id) - 1).name()) == folded(name)) return true;
    }
  }
  return false;
}

std::string add_opening(OpeningDraft& draft, pb::Scenario& scenario) {
  pb::Opening& opening = draft.opening;
  if (opening.name().empty()) {
    // A doorway is on the north side of one section and the south of the other.
    const std::string stem =
        opening.leads_to() != 0 ? section_with(scenario, opening.section()).name() + " doorway"
                                : fmt::format("{} {}", compass_point(opening.facing()), draft.word);
    opening.set_name(stem);
    for (int number = 2; is_name_taken(scenario, opening, opening.name()); ++number) {
      opening.set_name(fmt::format("{} {}", stem, number));
    }
  }
  if (is_name_taken(scenario, opening, opening.name())) {
    return fmt::format("another opening there is called \"{}\"", opening.name());
  }
  opening.set_id(scenario.openings_size() + 1);
  for (const std::uint32_t id : {opening.section(), opening.leads_to()}) {
    if (id != 0) section_with(scenario, id).mutable_skirmish()->add_openings(opening.id());
  }
  if (opening.kind() == pb::Opening::KIND_GATEWAY)
    section_with(scenario, opening.section()).mutable_gateway()->set_gate(opening.id());
  *scenario.add_openings() = opening;
  return "";
}

std::string place_opening(OpeningDraft& draft, pb::Scenario& scenario) {
  pb::Opening& opening = draft.opening;
  pb::Section& section = section_with(scenario, opening.section());
  // A rampart has fitted its own doorways.
  const bool is_fitted = opening.has_far_at();
  if (opening.kind() == pb::Opening::KIND_DOORWAY && !is_fitted) {
    if (std::string problem = join_sections(draft, scenario); !problem.empty()) return problem;
  }
  const Rect rect = from_message(section.shape());
  const Point at = rect.point_off_face(opening.face(), {}, draft.offset.value_or(Length{}));
  *opening.mutable_at() = to_message(at);
  opening.set_facing(rect.outward(opening.face()));
  *opening.mutable_square() = to_message(Grid::of(section).inside(rect, opening.face(), at));
  for (const pb::Section& other : scenario.sections()) {
    const bool clear_above = opening.upstairs() && other.storeys() < section.storeys();
    if (!is_fitted && other.id() != opening.leads_to() && !other.plain() && !clear_above &&
        Shape(from_message(other.shape())).contains(step(at, opening.facing(), kTouching))) {
      return fmt::format("it opens on to the wall of \"{}\"; a `doorway` joins two sections",
                         other.name());
    }
  }
  if (opening.has_barred() && opening.owner() == pb::SIDE_UNSPECIFIED) {
    // Where troops are set up is a secret (H9), so only the right to deploy shows an owner.
    for (const Side side : kSides) {
      if (std::ranges::count(deployment_sections_of(scenario, side), section.id()) > 0)
        opening.set_owner(side);
    }
    if (opening.owner() == pb::SIDE_UNSPECIFIED) {
      return "nobody may deploy there, so it needs an `owner`";
    }
  }
  return add_opening(draft, scenario);
}

void complain_of_opening(Fields& file, const OpeningDraft& draft, const pb::Scenario& scenario,
                         std::string_view problem) {
  const pb::Section& section = scenario.sections(static_cast<int>(draft.opening.section()) - 1);
  file.locate(from_message(section.shape().centre()));
  file.complain_at(draft.line, fmt::format("{} of {}: {}", draft.word, section.name(), problem));
}

}  // namespace

OpeningDraft draft_in(const pb::Section& section, pb::Opening::Kind kind, pb::Face face,
                      Length offset, std::string word) {
  OpeningDraft draft{.offset = offset, .word = std::move(word)};
  draft.opening.set_kind(kind);
  draft.opening.set_section(section.id());
  draft.opening.set_face(face);
  return draft;
}

bool has_room_outside(const pb::Scenario& scenario, Point on_wall, int outward) {
  const Length clearance = house_rules_of<TableRules>(scenario).clearance;
  const Point before = step(on_wall, outward, clearance + kTouching);
  return Bounds{{}, {scenario.width(), scenario.depth()}}.near({before, before}) &&
         std::ranges::none_of(scenario.sections(), [&](const pb::Section& section) {
           const Shape shape = from_message(section.shape());
           return !section.plain() && (distance(shape, before) < clearance ||
                                       shape.contains(step(on_wall, outward, kTouching)));
         });
}

void read_bar(Fields& fields, pb::Opening& opening, const CatalogueReader& catalogue,
              std::string_view structure) {
  constexpr std::array<std::string_view, 3> kOwners{"garrison", "red", "blue"};
  *opening.mutable_barred() = catalogue.structure(fields, structure);
  opening.set_owner(static_cast<Side>(fields.choice("owner", kOwners, 0)));
}

std::vector<OpeningDraft> read_openings(Fields& fields, const pb::Section& section,
                                        const pb::SkirmishSection& spec,
                                        const CatalogueReader& catalogue) {
  std::vector<OpeningDraft> drafts;
  LookAlikes similar;
  fields.each("openings", "opening of " + section.name(), limits::kOpeningsPerSection,
              [&](Fields& each) {
                drafts.push_back(read_opening(each, section, spec, catalogue));
                similar.add(each, "name", drafts.back().opening.name());
              });
  spread_along_walls(from_message(section.shape()), drafts);
  return drafts;
}

bool find_far_sections(Fields& file, std::vector<OpeningDraft>& drafts,
                       const pb::Scenario& scenario) {
  NameIndex sections("section");
  for (const pb::Section& section : scenario.sections()) sections.add(section.name());
  bool all_found = true;
  for (OpeningDraft& draft : drafts) {
    if (draft.opening.kind() != pb::Opening::KIND_DOORWAY) continue;
    if (const Result<std::string> far = sections.find(draft.leads_to)) {
      draft.leads_to = *far;
    } else {
      complain_of_opening(file, draft, scenario, far.error().text());
      all_found = false;
    }
  }
  return all_found;
}

void build_opening(Fields& file, OpeningDraft draft, pb::Scenario& scenario) {
  const std::string problem = place_opening(draft, scenario);
  if (!problem.empty()) complain_of_opening(file, draft, scenario, problem);
}

}  // namespace garrison::skirmish
