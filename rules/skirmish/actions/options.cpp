#include "rules/skirmish/actions/options.h"

#include <utility>

#include "rules/skirmish/troops/groups.h"

namespace garrison::skirmish {

pb::Share share_of(OpeningId opening, int models) {
  pb::Share share;
  share.set_opening(raw(opening));
  share.set_models(models);
  return share;
}

pb::Leeway::Slot& add_slot(pb::Option& option, std::string label, OpeningId opening, int most) {
  pb::Leeway::Slot& slot = *option.mutable_leeway()->add_slots();
  slot.set_label(std::move(label));
  slot.set_opening(raw(opening));
  slot.set_most(most);
  return slot;
}

void add_available(pb::Option& option, const pb::Part& part, int models) {
  *option.mutable_leeway()->add_available() = group_of(part, models);
}

void add_leaders(pb::Option& option, const SkirmishPosition& position, const pb::Part& part) {
  for (const PartId id : position.leaders_with(part))
    *option.mutable_leeway()->add_leaders() = group_of(position.part(id), 1);
}

}  // namespace garrison::skirmish
