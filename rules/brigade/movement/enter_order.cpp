#include "rules/brigade/movement/enter_order.h"

#include "base/result.h"
#include "base/text.h"
#include "rules/brigade/movement/contact.h"
#include "rules/brigade/movement/placing.h"
#include "rules/brigade/movement/shaken_movement.h"
#include "rules/brigade/targets/targets.h"
#include "rules/brigade/towns/faces.h"
#include "rules/brigade/towns/garrisons.h"
#include "rules/brigade/troops/arms.h"
#include "rules/brigade/troops/brigades.h"
#include "rules/brigade/troops/readiness.h"
#include "rules/table/sight/sightings.h"

namespace garrison::brigade {
namespace {

class Entry final : public Action {
 public:
  Entry(const HouseRules& house, PartId id, SectionId section, Contact contact)
      : house_(house), id_(id), section_(section), contact_(std::move(contact)) {}

  void preview(const View& view, pb::Preview& preview) const override {
    preview.set_summary(
        fmt::format("{} enters {}. It needs {} there to be established.", view.name(view.part(id_)),
                    view.layout().name(section_),
                    counted(house_.moves_to_occupy, "more full move", "more full moves")));
    if (contact_.route) *preview.add_routes() = to_message(*contact_.route);
    const pb::Sighting* seen = sighting_of(view, section_, enemy_of(view.side()));
    if (seen == nullptr || seen->held()) {
      preview.add_assumptions(
          "If the enemy proves to be there, the brigade halts outside, its move spent.");
    }
  }

  void resolve(Resolution& resolution) const override {
    edit_brigade(resolution, id_).set_ordered(true);
    if (garrison_of(resolution, section_) != nullptr) {
      halt(resolution);
      return;
    }
    move_into_section(resolution, house_, id_, section_,
                      contact_.route ? &*contact_.route : nullptr, "B5",
                      resolution.words("{} enters {}.", resolution.name(resolution.part(id_)),
                                       resolution.layout().name(section_)));
  }

 private:
  void halt(Resolution& resolution) const {
    const pb::Part& brigade = resolution.part(id_);
    const bool hidden = resolution.is_hidden(brigade);
    const std::string& section = resolution.layout().name(section_);
    if (contact_.route) {
      put_down(resolution, id_,
               spot_after(resolution, house_, brigade, *contact_.route, contact_.standing),
               pb::Moved::MANNER_MARCH, "B5",
               resolution.words("{} marches up to {}.", resolution.name(brigade), section));
    }
    record_seen_held(resolution, section_, enemy_of(brigade.side()));
    const std::string text =
        hidden
            ? resolution.words("{} is tried from next door, and found held.", section)
            : resolution.words("{} finds {} held, and halts.", resolution.name(brigade), section);
    pb::Halted& halted =
        *resolution.tell({"H5", brigade.side(), resolution.layout().rect(section_).centre}, text)
             .mutable_halted();
    halted.set_unit(hidden ? 0 : brigade.unit());
    halted.set_section(raw(section_));
  }

  const HouseRules& house_;
  PartId id_;
  SectionId section_;
  Contact contact_;
};

}  // namespace

Judgement judge_enter(const View& view, const HouseRules& house, const pb::EnterSection& order) {
  const auto brigade = brigade_to_order(view, order.part());
  GARRISON_TRY(brigade);
  const Arm arm = arm_of(view, house, **brigade);
  if (!arm.may_enter_towns)
    return refuse(arm.fighting.is_cavalry ? "B17" : "B1", "{} cannot enter a town", arm.noun);
  const Result<SectionId> section = view.standing_section(order.section());
  GARRISON_TRY(section);
  const std::string& name = view.layout().name(*section);
  if (const pb::Part* garrison = garrison_of(view, *section)) {
    return refuse("B5", "{} holds one brigade, and {} is there", name, view.name(*garrison));
  }
  if (!attacks_on(view, target_of(*section)).empty()) {
    return refuse("B7", "{} is under attack; if it is empty, the first attacker will enter", name);
  }
  GARRISON_TRY(check_shaken_keeps_away(view, **brigade, view.layout().shape(*section)));

  const auto faces = faces_meant(order.face());
  GARRISON_TRY(faces);
  Result<Contact> contact =
      ContactFinder(view, house, marcher_of(view, house, **brigade, {}).value())
          .contact(target_of(*section), *faces, "B5");
  GARRISON_TRY(contact);
  return std::make_unique<Entry>(house, id_of(**brigade), *section, std::move(*contact));
}

}  // namespace garrison::brigade
