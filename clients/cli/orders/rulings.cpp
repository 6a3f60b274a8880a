#include "clients/cli/orders/rulings.h"

#include "clients/cli/display/labels.h"
#include "clients/cli/orders/things.h"

namespace garrison::cli {
namespace {

Side read_side(RulingReader& in) {
  Things sides;
  for (const Side side : kSides) {
    sides.push_back({.id = static_cast<std::uint32_t>(side),
                     .tag = std::string(name_of(role_of(side))),
                     .name = in.view.table().name(side)});
  }
  in.words.accept({"to", "for"});
  return static_cast<Side>(expect_thing(in.words, sides, "a side").id);
}

std::uint32_t read_any_part(RulingReader& in) {
  return expect_thing(in.words, parts_of(in.view, kPublic), "troops").id;
}

std::uint32_t read_any_section(RulingReader& in) {
  return expect_thing(in.words, sections_of(in.view.table()), "a section").id;
}

template <bool Paused>
void read_pause(RulingReader& /*in*/, pb::Ruling& ruling) {
  ruling.mutable_pause()->set_paused(Paused);
}

void read_whisper(RulingReader& in, pb::Ruling& ruling) {
  // Only one word names the side, or the whisper's first could be taken for more of its name.
  in.words.accept({"to"});
  RulingReader first_word{Words(in.words.peek()), in.view, in.moments};
  ruling.mutable_whisper()->set_to(read_side(first_word));
  in.words.skip();
  in.words.accept({":"});
  ruling.mutable_whisper()->set_line(in.words.rest());
}

void read_reveal(RulingReader& in, pb::Ruling& ruling) {
  ruling.mutable_reveal()->set_section(read_any_section(in));
  ruling.mutable_reveal()->set_to(read_side(in));
}

void read_brigade_correction(RulingReader& in, pb::Ruling& ruling) {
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

void read_skirmish_correction(RulingReader& in, pb::Ruling& ruling) {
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
  const Table& table = in.view.table();
  Words after_section = in.words;
  const std::optional<Thing> section = accept_thing(after_section, sections_of(table));
  if (section && after_section.peek() == "to") {
    ruling.mutable_correct_damage()->set_section(section->id);
    in.words = after_section;
  } else {
    ruling.mutable_correct_damage()->set_opening(
        expect_thing(in.words, barriers_of(table), "a section, or a barred door or gate").id);
  }
  in.words.expect({"to"});
  ruling.mutable_correct_damage()->set_points_lost(in.words.number("the Damage points lost"));
}

void read_put(RulingReader& in, pb::Ruling& ruling) {
  pb::Ruling::MovePart& put = *ruling.mutable_move_part();
  put.set_part(read_any_part(in));
  if (in.words.accept({"in", "into"})) {
    put.set_section(read_any_section(in));
  } else {
    in.words.expect({"at", "to"});
    *put.mutable_at() = to_message(in.words.point());
  }
  if (in.words.accept({"facing"})) put.set_facing(in.words.bearing());
}

void read_skip(RulingReader& in, pb::Ruling& ruling) {
  ruling.mutable_end_phase_for()->set_side(read_side(in));
}

void read_rewind(RulingReader& in, pb::Ruling& ruling) {
  ruling.mutable_rewind()->set_to_seq(in.moments.read(in.words));
}

void read_reseat(RulingReader& in, pb::Ruling& ruling) {
  ruling.mutable_reseat()->set_side(read_side(in));
}

void read_finish(RulingReader& in, pb::Ruling& ruling) {
  ruling.mutable_end_match()->set_winner(in.words.accept({"draw"}) ? kPublic : read_side(in));
}

}  // namespace

std::vector<RulingForm> ruling_forms(const Table& table) {
  std::vector<RulingForm> forms{
      {"pause", "", "Stop play and the clocks", "pause because supper is ready", read_pause<true>},
      {"resume", "", "Let play go on", "", read_pause<false>},
      {"whisper", "SIDE WORDS", "Speak to one side alone", "whisper red smoke rises from the mill",
       read_whisper},
      {"reveal", "SECTION to SIDE", "Show a side what its enemy has in a section",
       "reveal mill to blue", read_reveal},
      {"put", "TROOPS at X,Y [facing DIR]\nTROOPS in SECTION",
       "Move troops anywhere that they can stand", "put r2 in church", read_put}};
  if (is_skirmish(table)) {
    forms.insert(
        forms.end(),
        {{"correct", "TROOPS models N [from TROOPS]\nTROOPS fleeing | rallied",
          "Set a count, from the losses or another part; or nerve", "correct r1a models 4 from r1b",
          read_skirmish_correction},
         {"damage", "SECTION to POINTS\nOPENING to POINTS",
          "Set the Damage points that a structure has lost", "damage mill to 2", read_damage}});
  } else {
    forms.push_back({"correct",
                     "TROOPS casualties N\nTROOPS formed | disordered | shaken | routing | removed",
                     "Set a brigade's casualties or morale", "correct r1 casualties 2",
                     read_brigade_correction});
  }
  forms.insert(
      forms.end(),
      {{"skip", "SIDE", "End the phase, or take the suggestion, for an absent player", "skip blue",
        read_skip},
       {"rewind", "MOMENT\nturn N", "Take play back; the dice will not repeat", "rewind turn 3",
        read_rewind},
       {"reseat", "SIDE", "Give a seat a new link, and cancel the old", "reseat red", read_reseat},
       {"finish", "SIDE\ndraw", "End the match, naming the winner",
        "finish draw because the hall is closing", read_finish}});
  return forms;
}

pb::Ruling read_ruling(const RulingForm& form, RulingReader reader) {
  pb::Ruling ruling;
  form.read(reader, ruling);
  if (reader.words.more() && reader.words.accept({"because"}))
    ruling.set_reason(reader.words.rest());
  reader.words.finish();
  return ruling;
}

}  // namespace garrison::cli
