#include "clients/cli/rule_sets/skirmish/pieces.h"

namespace garrison::cli::skirmish {

const pb::Assault* assault_on(const View& view, SectionId section) {
  return view.find<pb::Assault>(section);
}

const pb::Barrier* barrier_in(const View& view, const pb::Opening& opening) {
  return is_broken(view, opening) ? nullptr : view.find<pb::Barrier>(OpeningId{opening.id()});
}

bool is_broken(const View& view, const pb::Opening& opening) {
  return view.get_or_blank<pb::Barrier>(OpeningId{opening.id()}).broken();
}

bool has_ladder(const View& view, const pb::Opening& opening) {
  return view.find<pb::Ladder>(OpeningId{opening.id()}) != nullptr;
}

bool is_on_fire(const View& view, const pb::Opening& opening) {
  for (const pb::Burning& fire : view.all<pb::Burning>()) {
    if (fire.aim().barrier() == opening.id()) return true;
  }
  return false;
}

bool is_on_fire(const View& view, const pb::Section& section) {
  for (const pb::Burning& fire : view.all<pb::Burning>()) {
    if (fire.aim().walls() == section.id()) return true;
  }
  return false;
}

bool may_have_fires(const Layout& layout) {
  return layout.scenario().least_protocol() > 0;
}

SectionId section_holding(const View& view, std::uint32_t part) {
  return SectionId{view.part(PartId{part}).section()};
}

}  // namespace garrison::cli::skirmish
