#pragma once

#include <string>
#include <vector>

#include "clients/cli/display/line.h"
#include "rules/table/view.h"

// The short tags by which things are marked on the map and may be typed, and a few words for each.
namespace garrison::cli {

// "r1", "b12": the side, and the place on its roster.
std::string tag_of(const Table& table, UnitId unit);
// The unit's tag, with a letter while the view shows it in several parts: "r1b".
std::string tag_of(const View& view, const pb::Part& part);
// "#3"
std::string tag_of(const pb::Section& section);
// "o7"
std::string tag_of(const pb::Opening& opening);
// "c1"
std::string tag_of(const pb::Square& square);

// Throws for an id that the table does not have.
const pb::Opening& opening_of(const Table& table, std::uint32_t id);
// "front door of Mill"
std::string full_name(const Table& table, const pb::Opening& opening);
// "Archers at north window of Mill"
std::string full_name(const Table& table, const pb::Shooters& shooters);

// "r1 Archers", in its side's ink.
Line label_of(const Table& table, UnitId unit);
Line label_of(const View& view, const pb::Part& part);
// "in Mill", or "at 12,6 facing north".
std::string whereabouts(const Table& table, const pb::Part& part);
// "disordered, occupation 2", "loose, fighting". Empty if there is nothing to remark on.
std::string condition_of(const pb::Part& part);

// "12,6.5", as it is typed.
std::string coordinates(Point point);
// "north-east", or the degrees if it is between two points of the compass.
std::string direction(int bearing);
// "upper window" from "KIND_UPPER_WINDOW".
std::string enum_words(std::string_view name);

bool is_skirmish(const Table& table);
// Whether the view holds all of that side's troops, hidden or not.
bool sees_all_of(const View& view, Side side);
// The footprint, or the shape of the section that it is in.
Rect ground_under(const Table& table, const pb::Part& part);

// The pieces of one kind: `pieces_of(view, &pb::Piece::assault)`.
template <typename T>
std::vector<const T*> pieces_of(const Pieces& pieces, const T& (pb::Piece::*kind)() const) {
  std::vector<const T*> found;
  for (const SharedPiece& piece : pieces.pieces()) {
    const T& content = (*piece.*kind)();
    if (&content != &T::default_instance()) found.push_back(&content);
  }
  return found;
}

// Null if there is none.
const pb::Sighting* sighting_of(const View& view, Side seen, SectionId section);
const pb::Assault* assault_on(const View& view, SectionId section);
// Null unless the opening is a barred door or gate that still stands.
const pb::Barrier* barrier_in(const View& view, const pb::Opening& opening);
bool has_fallen(const View& view, SectionId section);

}  // namespace garrison::cli
