#include "clients/cli/rule_sets/brigade/ruling_forms.h"

#include "clients/cli/display/labels.h"
#include "clients/cli/rule_sets/brigade/phrases.h"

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
  if (const std::optional<pb::Formation> formation = accept_formation(in.words)) {
    correct.set_formation(*formation);
    return;
  }
  if (in.words.accept({"removed"})) {
    correct.set_models(0);
    return;
  }
  in.words.expect({"casualties"});
  correct.set_casualties(in.words.number("a number of casualties"));
}

void read_general(RulingReader& in, pb::Ruling& ruling) {
  pb::Ruling::CorrectCommand& correct = *ruling.mutable_correct_command();
  correct.set_command(expect_general(in.words, in.view.layout(), kPublic));
  if (in.words.accept({"points"})) {
    correct.set_points(in.words.number("a number of points"));
  } else {
    in.words.expect({"at", "to"});
    *correct.mutable_general_at() = to_message(in.words.point());
  }
}

}  // namespace

std::vector<RulingForm> corrections() {
  return {{"correct",
           "TROOPS casualties N\nTROOPS formed | disordered | shaken | routing | removed\nTROOPS "
           "column | line | square",
           "Set a brigade's casualties, morale or formation", "correct r1 casualties 2",
           read_correction},
          {"general", "GENERAL at X,Y\nGENERAL points N",
           "Move a general, or set the points that he has left", "general c1 points 3",
           read_general, /*gives_way=*/true}};
}

}  // namespace garrison::cli::brigade
