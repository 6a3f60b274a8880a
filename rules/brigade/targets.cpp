#include "rules/brigade/orders.h"
#include "rules/brigade/town.h"
#include "rules/table/refusal.h"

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

const pb::Part* brigade_at(const Board& board, const pb::Target& target) {
  return target.has_section() ? garrison_of(board, SectionId{target.section()})
                              : board.find<pb::Part>(PartId{target.part()});
}

Rect rect_of(const Board& board, const pb::Target& target) {
  return target.has_section() ? board.table().rect(SectionId{target.section()})
                              : board.rect_of(board.part(PartId{target.part()}));
}

const std::string& name_of(const Board& board, const pb::Target& target) {
  return target.has_section() ? board.table().name(SectionId{target.section()})
                              : board.name(board.part(PartId{target.part()}));
}

std::vector<pb::Attack> attacks_on(const Board& board, const pb::Target& target) {
  std::vector<pb::Attack> attacks;
  for (const pb::Attack& attack : board.get_or_blank<pb::BrigadeMove>().attacks()) {
    if (is_same(attack.target(), target)) attacks.push_back(attack);
  }
  return attacks;
}

}  // namespace garrison::brigade
