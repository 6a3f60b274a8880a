#include "clients/cli/rule_sets/brigade/ruling_forms.h"

#include "clients/cli/display/labels.h"

namespace garrison::cli::brigade {
namespace {

void read_correction(RulingReader& in, pb::Ruling& ruling) {
  pb::Ruling::Correct& correct = *ruling.mutable_correct();
  correct.set_part(read_any_part(in));
  for (const pb::Morale morale :
       {pb::MORALE_FORMED, pb::MORALE_DISORDERED, pb::MORALE_SHAKEN, pb::MORALE_ROUTING}) {
    if (!in.words.accept({enum_words(pb::Morale_Name(morale))})) continue;
    correct.set_morale(morale);
    return;
  }
  if (in.words.accept({"removed"})) {
    correct.set_models(0);
    return;
  }
  in.words.expect({"casualties"});
  correct.set_casualties(in.words.number("a number of casualties"));
}

}  // namespace

std::vector<RulingForm> corrections() {
  return {{"correct",
           "TROOPS casualties N\nTROOPS formed | disordered | shaken | routing | removed",
           "Set a brigade's casualties or morale", "correct r1 casualties 2", read_correction}};
}

}  // namespace garrison::cli::brigade
