// B5, H5: going into a section, which may turn out to be held.

#include "rules/brigade/contact.h"
#include "rules/brigade/retreat.h"
#include "rules/brigade/town.h"
#include "rules/table/refusal.h"
#include "rules/table/sightings.h"

namespace garrison::brigade {
namespace {

class Entry final : public Action {
 public:
  Entry(const HouseRules& house, PartId id, SectionId section, Contact contact)
      : house_(house), id_(id), section_(section), contact_(std::move(contact)) {}

  void preview(const View& view, pb::Preview& preview) const override {
    preview.set_summary(fmt::format(
        "{} enters {}, and is established after {} more full moves there.",
        view.name(view.part(id_)), view.table().name(section_), house_.moves_to_occupy));
    if (contact_.route) *preview.add_routes() = to_message(*contact_.route);
    const pb::Sighting* seen = sighting_of(view, section_, enemy_of(view.side()));
    if (seen == nullptr || seen->held()) {
      preview.add_assumptions(
          "If the enemy proves to be there, the brigade halts outside, its move spent.");
    }
  }

  void resolve(Play& play) const override {
    edit_brigade(play, id_).set_ordered(true);
    if (garrison_of(play, section_) != nullptr) {
      halt(play);
      return;
    }
    occupy(play, house_, id_, section_, contact_.route ? &*contact_.route : nullptr, "B5",
           fmt::format("{} enters {}.", play.name(play.part(id_)), play.table().name(section_)));
  }

 private:
  void halt(Play& play) const {
    const pb::Part& brigade = play.part(id_);
    const bool hidden = play.is_hidden(brigade);
    const std::string& section = play.table().name(section_);
    if (contact_.route) {
      put_down(play, id_, contact_.standing, *contact_.route, pb::Moved::MANNER_MARCH, "B5",
               fmt::format("{} marches up to {}.", play.name(brigade), section));
    }
    sight_held(play, section_, enemy_of(brigade.side()));
    const std::string text =
        hidden ? fmt::format("{} is tried from next door, and found held.", section)
               : fmt::format("{} finds {} held, and halts.", play.name(brigade), section);
    pb::Halted& halted =
        *play.tell({"H5", brigade.side(), play.table().rect(section_).centre}, text)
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
  if (is_battery(view, **brigade)) return refuse("B1", "a battery cannot enter a town");
  const Result<SectionId> section = view.standing_section(order.section());
  GARRISON_TRY(section);
  const std::string& name = view.table().name(*section);
  if (const pb::Part* garrison = garrison_of(view, *section)) {
    return refuse("B5", "{} holds one brigade, and {} is there", name, view.name(*garrison));
  }
  if (!attacks_on(view, target_of(*section)).empty()) {
    return refuse("B7", "{} is under attack; if it is empty, the first attacker will enter", name);
  }
  GARRISON_TRY(check_nerve(view, **brigade, view.table().shape(*section)));

  const auto faces = faces_meant(order.face());
  GARRISON_TRY(faces);
  Result<Contact> contact = make_contact(view, house, **brigade, target_of(*section), *faces, "B5");
  GARRISON_TRY(contact);
  return std::make_unique<Entry>(house, id_of(**brigade), *section, std::move(*contact));
}

}  // namespace garrison::brigade
