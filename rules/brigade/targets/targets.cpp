#include "rules/brigade/targets/targets.h"

#include "rules/brigade/towns/garrisons.h"
#include "rules/brigade/troops/brigades.h"
#include "rules/table/rule_set/rule_set.h"

namespace garrison::brigade {

Result<pb::Target> checked_target(const View& view, const pb::Target& target) {
  if (target.has_section()) {
    return view.standing_section(target.section()).map([](SectionId id) { return target_of(id); });
  }
  if (!target.has_part()) return refuse(pb::Refusal::CODE_MALFORMED, "the order has no target");
  const auto* named = view.find<pb::Part>(PartId{target.part()});
  if (named != nullptr && is_inside(*named)) return target_of(section_of(*named));
  GARRISON_TRY(view.enemy_in_the_open(target.part()));
  return target_of(PartId{target.part()});
}

const pb::Part* brigade_at(const Position& position, const pb::Target& target) {
  return target.has_section() ? garrison_of(position, SectionId{target.section()})
                              : position.find<pb::Part>(PartId{target.part()});
}

Rect rect_of(const Position& position, const pb::Target& target) {
  return target.has_section() ? position.layout().rect(SectionId{target.section()})
                              : position.rect_of(position.part(PartId{target.part()}));
}

const std::string& name_of(const Position& position, const pb::Target& target) {
  return target.has_section() ? position.layout().name(SectionId{target.section()})
                              : position.name(position.part(PartId{target.part()}));
}

std::vector<pb::Attack> attacks_on(const Position& position, const pb::Target& target) {
  std::vector<pb::Attack> attacks;
  for (const pb::Attack& attack : position.get_or_blank<pb::BrigadeMove>().attacks()) {
    if (is_same(attack.target(), target)) attacks.push_back(attack);
  }
  return attacks;
}

}  // namespace garrison::brigade
