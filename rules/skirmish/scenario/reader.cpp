#include "rules/skirmish/scenario/reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <vector>

#include "base/text.h"
#include "proto/limits.h"
#include "rules/scenario/file/fields.h"
#include "rules/skirmish/buildings/plan_grid.h"
#include "rules/skirmish/scenario/catalogue_reader.h"
#include "rules/skirmish/scenario/openings_reader.h"
#include "rules/skirmish/state/house_rules.h"
#include "rules/table/geometry/geometry_text.h"
#include "rules/table/house_rules.h"

namespace garrison::skirmish {
namespace {

class SkirmishReader final : public RuleSetReader {
 public:
  void begin(Fields& file, pb::Scenario& scenario) override {
    house_ = house_rules_of<HouseRules>(scenario);
    all_plain_ = file.flag("plain_buildings", false) || !file.is_sound("plain_buildings");
    house_is_sound_ = file.is_sound("house_rules");
    catalogue_.read(file);
  }

  void read_section(Fields& fields, pb::Section& section, pb::Scenario& /*scenario*/) override {
    // A plain building's other keys are read all the same, so that one key switches it.
    section.set_plain(fields.flag("plain", all_plain_) || !fields.is_sound("plain"));
    const pb::SkirmishSection spec = read_layout(fields, section);
    const std::vector<OpeningDraft> drafts = read_openings(fields, section, spec, catalogue_);
    for (const std::string_view key : {"name", "building", "at", "size", "plain", "openings"}) {
      if (!fields.is_sound(key)) layout_is_sound_ = false;
    }
    if (section.plain()) return;
    *section.mutable_skirmish() = spec;
    drafts_.insert(drafts_.end(), drafts.begin(), drafts.end());
    lines_[section.id()] = fields.line();
  }

  void read_army(Fields& /*fields*/, Side /*side*/, pb::Scenario& /*scenario*/) override {}

  void read_command(Fields& /*fields*/, pb::Command& /*command*/) override {}

  void read_unit(Fields& fields, pb::Unit& unit, pb::Scenario& /*scenario*/) override {
    catalogue_.equip(fields, unit, house_);
  }

  void finish(Fields& file, pb::Scenario& scenario) override {
    // Openings are fitted to the sections, so a fault in one would show as faults in several.
    if (!layout_is_sound_ || !find_far_sections(file, drafts_, scenario)) return;
    const bool owners_known = file.is_sound("red") && file.is_sound("blue");
    for (const OpeningDraft& draft : drafts_) {
      if (owners_known || !draft.opening.has_barred()) build_opening(file, draft, scenario);
    }
    for (const pb::Section& section : scenario.sections()) {
      if (section.plain() || has_way_in(section)) continue;
      file.locate(from_message(section.shape().centre()));
      file.complain_at(lines_.at(section.id()),
                       fmt::format("section \"{}\": it has no door, ground-floor window or doorway",
                                   section.name()));
    }
  }

 private:
  pb::SkirmishSection read_layout(Fields& fields, const pb::Section& section) const {
    const Rect rect = from_message(section.shape());
    if (house_is_sound_ && fields.is_sound("at") && !section.plain() &&
        std::max(rect.width, rect.depth) > house_.longest_section) {
      fields.complain("size",
                      fmt::format("S5: a section is at most {} on a side; divide a longer building",
                                  to_text(house_.longest_section)));
    }
    // Two square inches to a man.
    const std::int64_t area = std::int64_t{rect.width.hundredths} * rect.depth.hundredths;
    const auto usual =
        static_cast<int>(std::clamp<std::int64_t>(area / 20'000, 1, limits::kModelsPerUnit));
    pb::SkirmishSection spec;
    spec.set_capacity(fields.number("capacity", 1, limits::kModelsPerUnit, usual));
    spec.set_largest(read_size(fields, "largest", pb::SIZE_MAN));
    *spec.mutable_structure() =
        catalogue_.structure(fields, fields.name("structure", "timber-house"));
    spec.set_roofless(fields.flag("roofless", false));
    spec.set_parapet(fields.flag("parapet", false));
    spec.set_bears_machine(
        fields.flag("bears_machine",
                    folded(spec.structure().name()) == "tower" && !spec.roofless()) &&
        spec.parapet());
    const Grid grid =
        Grid::fitting(rect, static_cast<int>(spec.capacity()) * house_.plan_squares_per_man);
    spec.set_columns(grid.columns);
    spec.set_rows(grid.rows);
    return spec;
  }

  // An opening that has a problem of its own counts, so that one mistake makes one complaint.
  [[nodiscard]] bool has_way_in(const pb::Section& section) const {
    return std::ranges::any_of(drafts_, [&section](const OpeningDraft& draft) {
      return draft.opening.passes() != pb::SIZE_UNSPECIFIED &&
             (draft.opening.section() == section.id() || draft.leads_to == section.name());
    });
  }

  HouseRules house_;
  bool house_is_sound_ = true;
  bool layout_is_sound_ = true;
  CatalogueReader catalogue_;
  bool all_plain_ = false;
  std::vector<OpeningDraft> drafts_;
  // Where each section begins in the file.
  std::map<std::uint32_t, int> lines_;
};

}  // namespace

std::unique_ptr<RuleSetReader> make_reader() {
  return std::make_unique<SkirmishReader>();
}

}  // namespace garrison::skirmish
