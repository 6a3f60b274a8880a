#include "clients/cli/rule_sets/terminal_entry.h"

#include "clients/cli/orders/shared_forms.h"
#include "clients/cli/orders/together_form.h"
#include "clients/cli/rule_sets/skirmish/assault_forms.h"
#include "clients/cli/rule_sets/skirmish/charge_forms.h"
#include "clients/cli/rule_sets/skirmish/ground_plan.h"
#include "clients/cli/rule_sets/skirmish/odds_commands.h"
#include "clients/cli/rule_sets/skirmish/openings.h"
#include "clients/cli/rule_sets/skirmish/passage_forms.h"
#include "clients/cli/rule_sets/skirmish/pieces.h"
#include "clients/cli/rule_sets/skirmish/presentation.h"
#include "clients/cli/rule_sets/skirmish/profile_table.h"
#include "clients/cli/rule_sets/skirmish/ruling_forms.h"
#include "clients/cli/rule_sets/skirmish/shooting_forms.h"
#include "clients/cli/rule_sets/skirmish/siege_forms.h"
#include "clients/cli/rule_sets/skirmish/wall_forms.h"

namespace garrison::cli::skirmish {
namespace {

std::vector<OrderForm> order_forms() {
  std::vector<OrderForm> forms{
      deploy_form("\nUNIT [xN] in SECTION, UNIT [xN] at X,Y [facing DIR] [loose | files N], ...\n"
                  "UNIT [xN] along RAMPART [NUMBER to NUMBER], ...",
                  accept_spread),
      move_form("[TROOPS] to X,Y [via X,Y ...] [facing DIR] [loose | files N]\n"
                "[TROOPS] DIR [INCHES] ...\n[TROOPS] toward PLACE [INCHES] ...",
                opening_landmarks)};
  for (const auto& more : {passage_forms(), shooting_forms(), charge_forms(), assault_forms(),
                           wall_forms(), siege_forms()}) {
    forms.insert(forms.end(), more.begin(), more.end());
  }
  forms.insert(forms.end(),
               {together_form("TROOPS TROOPS ... to X,Y [facing DIR]\nTROOPS TROOPS ... DIR "
                              "[INCHES] ...\nCOMMAND toward PLACE [INCHES] ...",
                              opening_landmarks),
                arrive_form(), end_form(), concede_form()});
  return forms;
}

Text look_at_plan(Words& words, const View& view, Size room) {
  std::vector<std::uint32_t> assaulted;
  for (const pb::Assault& assault : view.all<pb::Assault>()) assaulted.push_back(assault.section());
  const SectionId section{words.done() && assaulted.size() == 1
                              ? assaulted.front()
                              : expect_name(words, sections_of(view.layout()), "a section").id};
  return draw_ground_plan(view, section, room.columns);
}

std::vector<std::string> spells_and_ramparts(const Layout& layout) {
  std::vector<std::string> names;
  for (const pb::Unit& unit : layout.scenario().units()) {
    for (const pb::Spell& spell : unit.skirmish().spells()) names.push_back(spell.name());
  }
  for (const pb::Rampart& rampart : layout.scenario().ramparts()) names.push_back(rampart.name());
  return names;
}

Text look_at_profiles(Words& /*words*/, const View& view, Size room) {
  return profile_table(view.layout(), room.columns);
}

}  // namespace

TerminalEntry terminal_entry() {
  return {.presentation = presentation(),
          .order_forms = order_forms(),
          .corrections = corrections(),
          .lookups = {{"plan", "SECTION", "Draw a section's ground plan, with its openings",
                       "plan #2", look_at_plan},
                      {"profiles", "", "List each unit's characteristics and weapons", "",
                       look_at_profiles}},
          .landmarks_of = opening_landmarks,
          .names_in = spells_and_ramparts,
          .starts_with = [](const pb::Unit& unit) { return UnitId{unit.skirmish().joins()}; },
          .odds_commands = odds_commands};
}

}  // namespace garrison::cli::skirmish
