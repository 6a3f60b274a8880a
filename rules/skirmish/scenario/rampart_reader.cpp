#include "rules/skirmish/scenario/rampart_reader.h"

#include <fmt/core.h>

#include <algorithm>

#include "proto/limits.h"
#include "rules/skirmish/buildings/plan_grid.h"
#include "rules/skirmish/movement/approaches.h"
#include "rules/skirmish/scenario/rampart_cutting.h"
#include "rules/skirmish/scenario/section_keys.h"
#include "rules/table/geometry/geometry_text.h"
#include "rules/table/house_rules.h"
#include "rules/table/state/with_id.h"

namespace garrison::skirmish {
namespace {

class RampartReader {
 public:
  RampartReader(Fields& fields, pb::Scenario& scenario, const CatalogueReader& catalogue,
                const HouseRules& house)
      : fields_(fields),
        scenario_(scenario),
        catalogue_(catalogue),
        house_(house),
        // A gateway is an inch wider than troops need to keep clear of both its sides.
        gateway_width_(house_rules_of<TableRules>(scenario).clearance * 2 + inches(1)) {}

  std::vector<OpeningDraft> read(const RuleSetReader::NoteSection& note) && {
    const std::string name = fields_.name("name");
    if (!name.empty()) fields_.set_subject(fmt::format("rampart \"{}\"", name));
    read_line();
    std::vector<OpeningDraft> gates;
    fields_.each("gates", "gate of " + name, limits::kGatesPerRampart,
                 [&](Fields& each) { gates.push_back(read_gate(each)); });
    const std::vector<RampartPiece> pieces = cut();
    if (pieces.empty() || name.empty()) {
      // The other keys are read all the same, for their own mistakes.
      section_for({.rect = {{}, line_.width, line_.width}});
      return {};
    }

    pb::Rampart& rampart = *scenario_.add_ramparts();
    rampart.set_id(scenario_.ramparts_size());
    rampart.set_name(name);
    for (const Point point : line_.path) *rampart.add_path() = to_message(point);
    for (const RampartPiece& piece : pieces) note(fields_, add_section(rampart, piece));
    add_gates(rampart, pieces, gates);
    add_doorways(rampart, pieces);
    return std::move(drafts_);
  }

 private:
  void read_line() {
    line_.path = fields_.points("path", 2, limits::kPointsInAShape);
    line_.width = fields_.length("width", inches(1), house_.longest_section, house_.rampart_width);
    line_.longest_section = house_.longest_section;
    line_.gate_length = gateway_width_ + inches(2);
    const Bounds table{{}, {scenario_.width(), scenario_.depth()}};
    for (std::size_t point = 0; point < line_.path.size(); ++point) {
      const Point here = line_.path[point];
      if (!table.near({here, here})) complain_of_path(here, "it is not wholly on the table");
      if (point > 0 && distance(line_.path[point - 1], here) < line_.width)
        complain_of_path(here,
                         fmt::format("each leg of its `path` must be as long as it is thick: {}",
                                     to_text(line_.width)));
    }
    const bool closed = !line_.path.empty() && line_.is_closed();
    const std::optional<Point> inside =
        fields_.gives("inside") ? std::optional(fields_.point("inside")) : std::nullopt;
    if (!fields_.is_sound("path") || !fields_.is_sound("inside")) return;
    if (closed) {
      find_inside_of_compound(inside);
    } else {
      find_inside_of_wall(inside);
    }
  }

  void complain_of_path(Point at, std::string_view problem) {
    if (fields_.is_sound("path")) fields_.locate(at);
    fields_.complain("path", problem);
  }

  void find_inside_of_compound(std::optional<Point> inside) {
    const Points outline = std::span(line_.path).subspan(1);
    if (outline.size() < 3) {
      complain_of_path(line_.path[0], "a compound needs three corners at least");
    } else if (const std::optional<Point> crossing = where_it_crosses_itself(outline)) {
      complain_of_path(*crossing, "its `path` crosses itself");
    } else if (inside && !encloses(outline, *inside)) {
      fields_.complain("inside", "`inside` must be a point within the compound");
    } else {
      const Point from = line_.path[0];
      const Point middle = along(from, line_.path[1], distance(from, line_.path[1]) / 2);
      line_.inside_is_on_the_right =
          encloses(outline, step(middle, bearing(from, line_.path[1]) + kQuarterTurn, kTouching));
    }
  }

  void find_inside_of_wall(std::optional<Point> inside) {
    if (!inside) {
      fields_.complain(
          "inside",
          "it needs `inside`, a point on its inner side, unless its `path` ends where it began");
      return;
    }
    const auto [nearest, lie] = nearest_on_path(line_.path, *inside);
    if (distance(nearest, *inside) <= kTouching)
      fields_.complain("inside", "`inside` must be to one side of its `path`");
    line_.inside_is_on_the_right =
        angle_between(lie + kQuarterTurn, bearing(nearest, *inside)) < kQuarterTurn;
  }

  OpeningDraft read_gate(Fields& fields) {
    const Point at = fields.point("at");
    const Point on_path = line_.path.empty() ? at : nearest_on_path(line_.path, at).at;
    if (fields.is_sound("at") && distance(at, on_path) > line_.width) {
      fields.locate(at);
      fields.complain("at", fmt::format("it is {} from the rampart, and must be on it",
                                        to_text(distance(at, on_path))));
    }
    line_.gates.push_back(on_path);
    OpeningDraft draft{.offset = Length{}, .word = "gate", .line = fields.line()};
    draft.opening.set_kind(pb::Opening::KIND_GATEWAY);
    draft.opening.set_face(pb::FACE_FRONT);
    draft.opening.set_name(fields.name("name", ""));
    read_bar(fields, draft.opening, catalogue_, fields.name("structure", "gate"));
    return draft;
  }

  std::vector<RampartPiece> cut() {
    if (!fields_.is_sound("path") || !fields_.is_sound("inside")) return {};
    std::vector<Abutment> standing;
    for (const pb::Section& section : scenario_.sections()) {
      if (!section.plain()) standing.push_back({section.id(), from_message(section.shape())});
    }
    std::vector<RampartPiece> pieces = cut_rampart(line_, standing);
    if (pieces.empty()) fields_.complain("path", "it lies wholly within other sections");
    if (scenario_.sections_size() + std::ssize(pieces) > limits::kSections) {
      fields_.complain("path",
                       fmt::format("it makes {} sections, and a scenario may have {} in all",
                                   pieces.size(), limits::kSections));
      return {};
    }
    for (const RampartPiece& piece : pieces) check_clear(piece, pieces, standing);
    return pieces;
  }

  // A section that the path runs into is joined to the rampart, but none may be only grazed.
  void check_clear(const RampartPiece& piece, const std::vector<RampartPiece>& all,
                   const std::vector<Abutment>& standing) {
    for (const Abutment& other : standing) {
      const pb::Section& section = with_id(scenario_.sections(), other.section);
      const auto is_joined = [&](const RampartPiece& each) {
        return std::ranges::any_of(
            std::array{each.section_before, each.section_after}, [&](std::uint32_t id) {
              return id != 0 && with_id(scenario_.sections(), id).building() == section.building();
            });
      };
      if (overlap(piece.rect, other.shape) && std::ranges::none_of(all, is_joined))
        complain_of_path(piece.rect.centre, fmt::format("it overlaps \"{}\"", section.name()));
    }
  }

  pb::Section section_for(const RampartPiece& piece) {
    const int men = std::max(1, piece.rect.width.hundredths / house_.rampart_per_man.hundredths);
    pb::Section section;
    *section.mutable_shape() = to_message(piece.rect);
    section.set_storeys(fields_.number("storeys", 1, limits::kStoreys, 1));
    section.set_red_points(fields_.number("points", 0, limits::kPoints, 0));
    section.set_blue_points(section.red_points());
    *section.mutable_skirmish() =
        read_inside(fields_, piece.rect,
                    {.capacity = men, .structure = "palisade", .parapet = true, .breach = true},
                    catalogue_, house_);
    return section;
  }

  const pb::Section& add_section(pb::Rampart& rampart, const RampartPiece& piece) {
    pb::Section& section = *scenario_.add_sections() = section_for(piece);
    section.set_id(scenario_.sections_size());
    rampart.add_sections(section.id());
    section.set_name(fmt::format("{} {}", rampart.name(), rampart.sections_size()));
    section.set_building(rampart.name());
    section.set_rampart(rampart.id());
    if (piece.gate) {
      *section.mutable_gateway()->mutable_shape() =
          to_message(Rect{piece.rect.centre, gateway_width_, piece.rect.depth, piece.rect.facing});
    }
    return section;
  }

  void add_gates(const pb::Rampart& rampart, const std::vector<RampartPiece>& pieces,
                 std::vector<OpeningDraft>& gates) {
    for (std::size_t gate = 0; gate < gates.size(); ++gate) {
      const auto piece = std::ranges::find(pieces, std::optional(gate), &RampartPiece::gate);
      if (piece != pieces.end()) {
        gates[gate].opening.set_section(rampart.sections(static_cast<int>(piece - pieces.begin())));
        drafts_.push_back(gates[gate]);
        continue;
      }
      fields_.locate(line_.gates[gate]);
      fields_.complain_at(
          gates[gate].line,
          fmt::format("a gate needs {} of straight rampart to itself", to_text(line_.gate_length)));
    }
  }

  void add_doorways(const pb::Rampart& rampart, const std::vector<RampartPiece>& pieces) {
    const auto section_at = [&](std::size_t place) -> const pb::Section& {
      return with_id(scenario_.sections(), rampart.sections(static_cast<int>(place)));
    };
    for (std::size_t place = 0; place < pieces.size(); ++place) {
      const RampartPiece& piece = pieces[place];
      join_to_standing(section_at(place), piece.first_face, piece.section_before);
      join_to_standing(section_at(place), piece.last_face, piece.section_after);
      const std::size_t next = (place + 1) % pieces.size();
      if ((next == 0 && !line_.is_closed()) || piece.section_after != 0 ||
          pieces[next].section_before != 0 || !within(piece.rect, pieces[next].rect, kTouching))
        continue;
      // Round a square corner the next section stands against this one's side.
      const Point start_of_next = pieces[next].rect.point_off_face(pieces[next].first_face);
      const bool is_square =
          angle_between(piece.rect.facing, pieces[next].rect.facing) == kQuarterTurn;
      add_doorway(section_at(place),
                  is_square ? faces_toward(piece.rect, start_of_next)[0] : piece.last_face,
                  section_at(next), pieces[next].first_face, start_of_next);
    }
  }

  void join_to_standing(const pb::Section& section, pb::Face face, std::uint32_t other) {
    if (other == 0) return;
    const pb::Section& far = with_id(scenario_.sections(), other);
    const Point end = from_message(section.shape()).point_off_face(face);
    add_doorway(section, face, far, faces_toward(from_message(far.shape()), end)[0], end);
  }

  void add_doorway(const pb::Section& near, pb::Face face, const pb::Section& far,
                   pb::Face far_face, Point by) {
    const Rect rect = from_message(near.shape());
    const Rect far_rect = from_message(far.shape());
    OpeningDraft draft = draft_in(near, pb::Opening::KIND_DOORWAY, face,
                                  rect.aside_of(face, nearest_on_face(rect, face, by)), "doorway");
    draft.leads_to = far.name();
    draft.line = fields_.line();
    pb::Opening& opening = draft.opening;
    const Point far_at = nearest_on_face(far_rect, far_face, by);
    opening.set_passes(near.skirmish().largest());
    opening.set_leads_to(far.id());
    opening.set_far_face(far_face);
    *opening.mutable_far_at() = to_message(far_at);
    *opening.mutable_far_square() = to_message(Grid::of(far).inside(far_rect, far_face, far_at));
    drafts_.push_back(std::move(draft));
  }

  Fields& fields_;
  pb::Scenario& scenario_;
  const CatalogueReader& catalogue_;
  const HouseRules& house_;
  Length gateway_width_;
  RampartLine line_;
  std::vector<OpeningDraft> drafts_;
};

}  // namespace

std::vector<OpeningDraft> read_rampart(Fields& fields, pb::Scenario& scenario,
                                       const CatalogueReader& catalogue, const HouseRules& house,
                                       const RuleSetReader::NoteSection& note) {
  return RampartReader(fields, scenario, catalogue, house).read(note);
}

std::optional<OpeningDraft> steps_of(const pb::Section& section, const pb::Scenario& scenario) {
  const Rect rect = from_message(section.shape());
  // They keep to one side of a gateway.
  const Length least = section.has_gateway()
                           ? Length{section.gateway().shape().width()} / 2 + kHalfInch / 2
                           : Length{};
  for (Length aside = least; aside <= rect.width / 2; aside += kHalfInch / 2) {
    for (const Length offset : {aside, -aside}) {
      if (!has_room_outside(scenario, rect.point_off_face(pb::FACE_REAR, {}, offset),
                            rect.outward(pb::FACE_REAR)))
        continue;
      OpeningDraft draft =
          draft_in(section, pb::Opening::KIND_STEPS, pb::FACE_REAR, offset, "steps");
      draft.opening.set_name("steps");
      draft.opening.set_passes(section.skirmish().largest());
      return draft;
    }
  }
  return std::nullopt;
}

}  // namespace garrison::skirmish
