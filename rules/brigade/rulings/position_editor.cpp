#include "rules/brigade/rulings/position_editor.h"

#include <algorithm>

#include "base/result.h"
#include "base/text.h"
#include "proto/limits.h"
#include "rules/brigade/command/generals.h"
#include "rules/brigade/house_rules/house_rules.h"
#include "rules/brigade/movement/formation_change.h"
#include "rules/brigade/towns/garrisons.h"
#include "rules/brigade/towns/occupation.h"
#include "rules/brigade/troops/arms.h"
#include "rules/brigade/troops/brigades.h"
#include "rules/brigade/troops/casualties.h"
#include "rules/brigade/troops/formations.h"
#include "rules/table/movement/part_changes.h"
#include "rules/table/movement/placing.h"
#include "rules/table/places/place_names.h"
#include "rules/table/sight/sightings.h"

namespace garrison::brigade {
namespace {

class BrigadePositionEditor final : public PositionEditor {
 public:
  explicit BrigadePositionEditor(Resolution& resolution)
      : resolution_(resolution),
        house_(house_rules_of<HouseRules>(resolution.layout().scenario())) {}

  [[nodiscard]] Result<> check_editable(const pb::Part& part) const override {
    const auto& move = resolution_.get_or_blank<pb::BrigadeMove>();
    const auto involves_it = [&](const pb::Attack& attack) {
      return attack.part() == part.id() || attack.target().part() == part.id();
    };
    if (std::ranges::any_of(move.attacks(), involves_it) || is_attacked(section_of(part)) ||
        std::ranges::count(move.hit(), part.id()) + std::ranges::count(move.broken(), part.id()) >
            0) {
      return refuse("B2", "{} has a combat or a test to come; let the move end, or rewind",
                    resolution_.name(part));
    }
    return {};
  }

  void reveal(SectionId section, Side of) override {
    record_seen_empty(resolution_, section, of);
    for (const PartId id : resolution_.parts_in(section, of)) show_garrison(resolution_, id);
  }

  void set_models(PartId id, int models) override {
    if (models > 0) {
      resolution_.edit<pb::Part>(id).set_models(models);
      return;
    }
    show_section_left(resolution_.part(id));
    resolution_.remove<pb::Part>(id);
  }

  Result<std::string> correct(PartId id, const pb::Ruling::Correct& ruling) override {
    if (ruling.has_casualties()) return set_casualties(resolution_.part(id), ruling.casualties());
    if (ruling.has_formation()) return correct_formation(id, ruling.formation());
    const pb::Morale morale = ruling.morale();
    if (morale == pb::MORALE_UNSPECIFIED || !pb::Morale_IsValid(morale)) {
      return refuse("B1", "a brigade is formed, disordered, shaken or routing");
    }
    if (morale == pb::MORALE_ROUTING && is_inside(resolution_.part(id))) {
      return refuse("B1", "a routing brigade cannot stay in a section; move it out first");
    }
    edit_brigade(resolution_, id).set_morale(morale);
    return fmt::format("is {}", word_for(morale));
  }

  Result<std::string> correct(const pb::Ruling::CorrectDamage& /*ruling*/) override {
    return refuse("B5", "buildings take no damage under the brigade rules");
  }

  Result<std::string> correct(const pb::Ruling::CorrectCommand& ruling) override {
    const CommandId id{ruling.command()};
    const pb::Command& command = resolution_.layout().command(id);
    if (resolution_.find<pb::GeneralMarker>(id) == nullptr) {
      return refuse("B20", "{} has no general on the table", command.name());
    }
    if (ruling.has_points()) return correct_points(command, ruling.points());
    if (!ruling.has_general_at())
      return refuse(pb::Refusal::CODE_MALFORMED, "a correction sets one thing about a command");
    const Result<Point> at = point_on_table(resolution_.layout(), ruling.general_at());
    GARRISON_TRY(at);
    GARRISON_TRY(check_general_can_stand(resolution_, house_, command.side(), *at));
    const std::string place = name_place(resolution_.layout().scenario(), *at).where();
    move_general(resolution_, id, route_along({*at}), pb::GeneralMoved::CAUSE_RULED,
                 "now stands " + place);
    return fmt::format("{} is {}", command.general().name(), place);
  }

  // A brigade comes back formed, and at least one casualty short of breaking.
  Result<PartId> add_part(UnitId unit, int models) override {
    const PartId id = part_id(unit);
    pb::Part& part = resolution_.edit<pb::Part>(id);
    part.set_id(raw(id));
    part.set_unit(raw(unit));
    part.set_side(resolution_.layout().unit(unit).side());
    part.set_models(models);
    part.mutable_brigade()->set_morale(pb::MORALE_FORMED);
    GARRISON_TRY(check_editable(part));
    const int most = arm_of(resolution_, house_, part).fighting.casualty_limit - 1;
    edit_losses_of(resolution_, unit)
        .set_casualties(std::min(casualties_of(resolution_, part), most));
    return id;
  }

  Result<> put_inside(PartId id, SectionId section) override {
    const pb::Part& part = resolution_.part(id);
    const std::string& name = resolution_.layout().name(section);
    if (is_attacked(section) || garrison_of(resolution_, section) != nullptr) {
      return refuse("B5", "{} is held, or is being attacked", name);
    }
    if (is_routing(part)) return refuse("B1", "a routing brigade cannot hold a section");
    if (resolution_.is_hidden(part)) {
      resolution_.edit<pb::Part>(id).set_section(raw(section));
      return {};
    }
    move_into_section(resolution_, house_, id, section, nullptr, "",
                      fmt::format("{} is now in {}.", resolution_.name(part), name));
    pb::BrigadePart& state = edit_brigade(resolution_, id);
    state.set_unsettled(state.ordered());
    return {};
  }

  Result<> put_in_open(PartId id, Point centre, int facing) override {
    const pb::Part& part = resolution_.part(id);
    const Rect footprint = footprint_at(resolution_, house_, part, centre, facing);
    GARRISON_TRY(fits(resolution_, {.side = part.side(), .self = id}, footprint));
    show_section_left(part);
    reset_occupation(edit_brigade(resolution_, id));
    edit_brigade(resolution_, id)
        .set_formation(std::max(formation_of(part), first_formation(resolution_, house_, part)));
    move_part(resolution_, id, footprint, {}, pb::Moved::MANNER_UNSPECIFIED, "",
              fmt::format("{} now stands {}.", resolution_.name(part),
                          name_place(resolution_.layout().scenario(), centre).where()));
    return {};
  }

 private:
  [[nodiscard]] bool is_attacked(SectionId section) const {
    return section != SectionId::kNone &&
           std::ranges::any_of(
               resolution_.get_or_blank<pb::BrigadeMove>().attacks(),
               [&](const pb::Attack& a) { return a.target().section() == raw(section); });
  }

  // Only a garrison that was known to be there is known to have gone.
  void show_section_left(const pb::Part& part) {
    if (is_inside(part) && !resolution_.is_hidden(part))
      record_seen_empty(resolution_, section_of(part), part.side());
  }

  Result<std::string> correct_formation(PartId id, pb::Formation formation) {
    if (formation_of(resolution_.part(id)) == pb::FORMATION_UNSPECIFIED) {
      return refuse(
          "B18", "only infantry in the open has a formation, and only if formations are in play");
    }
    if (std::ranges::count(kFormations, formation) == 0)
      return refuse("B18", "infantry is in column, line or square");
    set_formation(resolution_, house_, id, formation);
    return fmt::format("is in {}", formation_row(house_, formation).name);
  }

  Result<std::string> correct_points(const pb::Command& command, std::uint32_t points) {
    if (resolution_.status().side() != command.side()) {
      return refuse("B20", "a general has points only in his own side's move");
    }
    if (points > limits::kUnitsPerSide)
      return refuse(pb::Refusal::CODE_LIMIT, "a general may have {} points", limits::kUnitsPerSide);
    auto& piece = resolution_.edit<pb::CommandPoints>(id_of(command));
    piece.set_command(command.id());
    piece.set_left(points);
    piece.set_given(std::max(piece.given(), points));
    resolution_.set_secrecy<pb::CommandPoints>(id_of(command), command.side());
    return fmt::format("{} has {} left", command.general().name(),
                       counted(static_cast<int>(points), "point", "points"));
  }

  Result<std::string> set_casualties(const pb::Part& part, std::uint32_t casualties) {
    const int before = casualties_of(resolution_, part);
    const int now = static_cast<int>(std::min<std::uint32_t>(casualties, INT16_MAX));
    edit_losses_of(resolution_, unit_of(part)).set_casualties(now);
    if (is_spent(resolution_, house_, part)) {
      return refuse("B1", "so many would destroy {}; set its models to 0 instead",
                    resolution_.name(part));
    }
    tell_ruled_losses(resolution_, unit_of(part), 0, now - before);
    return "has " + counted(now, "casualty", "casualties");
  }

  Resolution& resolution_;
  HouseRules house_;
};

}  // namespace

std::unique_ptr<PositionEditor> make_position_editor(Resolution& resolution) {
  return std::make_unique<BrigadePositionEditor>(resolution);
}

}  // namespace garrison::brigade
