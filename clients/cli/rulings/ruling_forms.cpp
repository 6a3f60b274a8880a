#include "clients/cli/rulings/ruling_forms.h"

#include "clients/cli/parsing/name_lookup.h"

namespace garrison::cli {
namespace {

Side read_side(RulingReader& in) {
  Candidates sides;
  for (const Side side : kSides) {
    sides.push_back({.id = static_cast<std::uint32_t>(side),
                     .tag = std::string(name_of(role_of(side))),
                     .name = in.view.layout().name(side)});
  }
  in.words.accept({"to", "for"});
  return static_cast<Side>(expect_name(in.words, sides, "a side").id);
}

std::uint32_t read_any_section(RulingReader& in) {
  return expect_name(in.words, sections_of(in.view.layout()), "a section").id;
}

template <bool Paused>
void read_pause(RulingReader& /*in*/, pb::Ruling& ruling) {
  ruling.mutable_pause()->set_paused(Paused);
}

void read_whisper(RulingReader& in, pb::Ruling& ruling) {
  in.words.accept({"to"});
  // Without a colon only one word names the side, or the whisper's first could be taken for more of
  // its name.
  const bool up_to_colon = in.words.holds(":") && in.words.choose(2) == 0;
  if (up_to_colon) {
    ruling.mutable_whisper()->set_to(read_side(in));
    in.words.expect({":"});
  } else {
    RulingReader first_word{Words(in.words.typed(1)), in.view, in.moments};
    ruling.mutable_whisper()->set_to(read_side(first_word));
    in.words.skip();
    in.words.accept({":"});
  }
  ruling.mutable_whisper()->set_line(in.words.rest());
}

void read_reveal(RulingReader& in, pb::Ruling& ruling) {
  ruling.mutable_reveal()->set_section(read_any_section(in));
  ruling.mutable_reveal()->set_to(read_side(in));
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

std::uint32_t read_any_part(RulingReader& in) {
  return expect_name(in.words, parts_of(in.view, kPublic), "troops").id;
}

std::vector<RulingForm> ruling_forms(const std::vector<RulingForm>& corrections) {
  std::vector<RulingForm> forms{
      {"pause", "", "Stop play and the clocks", "pause because supper is ready", read_pause<true>},
      {"resume", "", "Let play go on", "", read_pause<false>},
      {"whisper", "SIDE WORDS", "Speak to one side alone", "whisper red smoke rises from the mill",
       read_whisper},
      {"reveal", "SECTION to SIDE", "Show a side what its enemy has in a section",
       "reveal mill to blue", read_reveal},
      {"put", "TROOPS at X,Y [facing DIR]\nTROOPS in SECTION",
       "Move troops anywhere that they can stand", "put r2 in church", read_put}};
  forms.insert(forms.end(), corrections.begin(), corrections.end());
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

pb::Ruling read_ruling(const RulingForm& form, const RulingReader& reader) {
  return reader.words.read_some_way([&](const Words& way) {
    RulingReader in{way, reader.view, reader.moments};
    pb::Ruling ruling;
    form.read(in, ruling);
    if (in.words.more() && in.words.accept({"because"})) ruling.set_reason(in.words.rest());
    in.words.finish();
    return ruling;
  });
}

}  // namespace garrison::cli
