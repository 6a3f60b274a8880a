#include "clients/cli/rule_sets/skirmish/ruling_forms.h"

#include "clients/cli/parsing/name_lookup.h"
#include "clients/cli/rule_sets/skirmish/openings.h"

namespace garrison::cli::skirmish {
namespace {

void read_correction(RulingReader& in, pb::Ruling& ruling) {
  pb::Ruling::Correct& correct = *ruling.mutable_correct();
  correct.set_part(read_any_part(in));
  if (const std::string state = in.words.peek(); in.words.accept({"fleeing", "rallied"})) {
    correct.set_fleeing(state == "fleeing");
    return;
  }
  in.words.expect({"models"});
  correct.set_models(in.words.number("a number of models"));
  if (in.words.accept({"from", "to"})) correct.set_other_part(read_any_part(in));
}

void read_damage(RulingReader& in, pb::Ruling& ruling) {
  const Layout& layout = in.view.layout();
  Words after_section = in.words;
  const std::optional<Candidate> section = accept_name(after_section, sections_of(layout));
  if (section && after_section.peek() == "to") {
    ruling.mutable_correct_damage()->set_section(section->id);
    in.words = after_section;
  } else {
    ruling.mutable_correct_damage()->set_opening(
        expect_name(in.words, barriers_of(layout), "a section, or a barred door or gate").id);
  }
  in.words.expect({"to"});
  ruling.mutable_correct_damage()->set_points_lost(in.words.number("the Damage points lost"));
}

}  // namespace

std::vector<RulingForm> corrections() {
  return {{"correct", "TROOPS models N [from TROOPS]\nTROOPS fleeing | rallied",
           "Set a count, from the losses or another part; or nerve",
           "correct r1a models 4 from r1b", read_correction},
          {"damage", "SECTION to POINTS\nOPENING to POINTS",
           "Set the Damage points that a structure has lost", "damage mill to 2", read_damage}};
}

}  // namespace garrison::cli::skirmish
