#include "clients/cli/rule_sets/skirmish/remarks.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "clients/cli/display/labels.h"
#include "clients/cli/match/view_queries.h"
#include "clients/cli/rule_sets/skirmish/openings.h"
#include "clients/cli/rule_sets/skirmish/pieces.h"

namespace garrison::cli::skirmish {
namespace {

template <typename Test>
void remark_on_wards(const View& view, const Test& is_on_it, Remarks& remarks) {
  for (const pb::Ward& ward : view.all<pb::Ward>()) {
    if (!is_on_it(ward.target())) continue;
    remarks.marks.append(Line(kWarded.glyph));
    remarks.words.join(", ", "warded");
    return;
  }
}

Side owner_of(const View& view, const pb::Opening& gate) {
  const pb::Barrier* barrier = barrier_in(view, gate);
  return barrier != nullptr ? barrier->owner() : gate.owner();
}

void remark_on_gate(const View& view, const pb::Opening& gate, Remarks& remarks) {
  remarks.marks.append(Line(glyph_of(view, gate)));
  if (!is_broken(view, gate)) {
    const Side owner = owner_of(view, gate);
    remarks.marks.add(owner == kRed ? "r" : "b", style_of(owner));
  }
  std::string state = state_of_gate(view, gate);
  if (const pb::Barrier* barrier = barrier_in(view, gate);
      barrier != nullptr && barrier->points_lost() > 0)
    state +=
        fmt::format(", damage {} of {}", barrier->points_lost(), gate.barred().damage_points());
  if (is_on_fire(view, gate)) {
    remarks.marks.append(Line(kFlames.glyph));
    state += ", on fire";
  }
  remarks.words.join(", ", fmt::format("{} ({})", gate.name(), state));
}

}  // namespace

Remarks remarks_on_part(const View& view, const pb::Part& part) {
  Remarks remarks;
  if (const pb::Part* host = view.find<pb::Part>(PartId{part.host()}))
    remarks.words.add("with " + tag_of(view, *host));
  remark_on_wards(
      view, [&](const pb::Target& target) { return target.part() == part.id(); }, remarks);
  return remarks;
}

Remarks remarks_on_section(const View& view, const pb::Section& section) {
  Remarks remarks;
  if (has_fallen(view, id_of(section))) return remarks;
  if (is_on_fire(view, section)) {
    remarks.walls = kFlames.glyph;
    remarks.words.add("on fire", Style::kWarning);
  }
  int ladders = 0;
  for (const std::uint32_t id : section.skirmish().openings()) {
    const pb::Opening& opening = opening_of(view.layout(), id);
    if (has_ladder(view, opening)) ++ladders;
    if (opening.kind() == pb::Opening::KIND_GATEWAY) {
      remark_on_gate(view, opening, remarks);
    } else if (is_on_fire(view, opening)) {
      remarks.words.join(", ", {opening.name() + " on fire", Style::kWarning});
    }
  }
  if (ladders > 0) remarks.words.join(", ", counted(ladders, "ladder", "ladders"));
  remark_on_wards(
      view, [&](const pb::Target& target) { return target.section() == section.id(); }, remarks);
  return remarks;
}

std::string state_of_gate(const View& view, const pb::Opening& gate) {
  if (is_broken(view, gate)) return "broken";
  return fmt::format("{}'s", name_of(role_of(owner_of(view, gate))));
}

}  // namespace garrison::cli::skirmish
