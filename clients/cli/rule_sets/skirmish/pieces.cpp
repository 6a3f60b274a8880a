#include "clients/cli/rule_sets/skirmish/pieces.h"

namespace garrison::cli::skirmish {

const pb::Assault* assault_on(const View& view, SectionId section) {
  for (const pb::Assault* assault : pieces_of(view, &pb::Piece::assault)) {
    if (assault->section() == raw(section)) return assault;
  }
  return nullptr;
}

const pb::Barrier* barrier_in(const View& view, const pb::Opening& opening) {
  for (const pb::Barrier* barrier : pieces_of(view, &pb::Piece::barrier)) {
    if (barrier->opening() == opening.id() && !barrier->broken()) return barrier;
  }
  return nullptr;
}

SectionId section_holding(const View& view, std::uint32_t part) {
  return SectionId{view.part(PartId{part}).section()};
}

}  // namespace garrison::cli::skirmish
