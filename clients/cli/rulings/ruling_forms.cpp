#include "clients/cli/rulings/ruling_forms.h"

#include <algorithm>
#include <cstdint>
#include <iterator>

#include "clients/cli/arguments/time_span.h"
#include "clients/cli/match/seat_names.h"
#include "clients/cli/parsing/name_lookup.h"
#include "clients/cli/system/failure.h"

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

// Reads the place and any facing into a `MovePart` or a `BringBack`.
template <typename Where>
void read_where(RulingReader& in, Where& put) {
  if (in.words.accept({"in", "into"})) {
    put.set_section(read_any_section(in));
  } else {
    in.words.expect({"at", "to"});
    *put.mutable_at() = to_message(in.words.point());
  }
  if (in.words.accept({"facing"})) put.set_facing(in.words.bearing());
}

void read_put(RulingReader& in, pb::Ruling& ruling) {
  ruling.mutable_move_part()->set_part(read_any_part(in));
  read_where(in, *ruling.mutable_move_part());
}

void read_bring_back(RulingReader& in, pb::Ruling& ruling) {
  pb::Ruling::BringBack& bring = *ruling.mutable_bring_back();
  in.words.accept({"back"});
  bring.set_unit(expect_name(in.words, units_of(in.view.layout(), kPublic), "a unit").id);
  if (in.words.accept({"models"})) {
    bring.set_models(in.words.number("a number of models"));
    if (bring.models() == 0) throw ParseError("Bring back one model at least.");
  }
  read_where(in, bring);
}

void read_reschedule(RulingReader& in, pb::Ruling& ruling) {
  ruling.mutable_reschedule()->set_unit(
      expect_name(in.words, units_of(in.view.layout(), kPublic), "a unit").id);
  in.words.accept({"to", "for"});
  in.words.expect({"turn"});
  ruling.mutable_reschedule()->set_turn(in.words.number("the number of a turn"));
}

// Reads "2d6" or "d20". With neither, the roll is of one D6.
void read_dice(Words& words, pb::Ruling::RollDice& roll) {
  const std::string word = words.peek();
  const std::size_t d = word.find('d');
  roll.set_count(1);
  roll.set_sides(6);
  if (word.find_first_of("0123456789") == std::string::npos) return;
  Words numbers(d == std::string::npos
                    ? word
                    : (d == 0 ? "1" : word.substr(0, d)) + " " + word.substr(d + 1));
  const std::optional<std::uint32_t> count = numbers.accept_number();
  const std::optional<std::uint32_t> sides = numbers.accept_number();
  if (!count || !sides) words.complain("dice such as 2d6");
  roll.set_count(*count);
  roll.set_sides(*sides);
  words.skip();
}

void read_roll(RulingReader& in, pb::Ruling& ruling) {
  using RollDice = pb::Ruling::RollDice;
  RollDice& roll = *ruling.mutable_roll_dice();
  read_dice(in.words, roll);
  if (in.words.peek() == "for") {
    roll.set_shown_to(read_side(in) == kRed ? RollDice::SHOWN_TO_RED : RollDice::SHOWN_TO_BLUE);
  } else if (in.words.accept({"in"}) || in.words.peek().starts_with("secret")) {
    in.words.expect({"secret", "secretly"});
    roll.set_shown_to(RollDice::SHOWN_TO_UMPIRE);
  } else {
    in.words.accept({"openly"});
    roll.set_shown_to(RollDice::SHOWN_TO_EVERYONE);
  }
}

// An amount with its sign taken off. Without a sign, `turns 8` could be read as the new total.
struct SignedWord {
  int sign = 1;
  std::string amount;
};

SignedWord peek_signed(const Words& words, std::string_view what) {
  const std::string word = words.peek();
  if (!word.starts_with('+') && !word.starts_with('-')) words.complain(what);
  return {word.front() == '-' ? -1 : 1, word.substr(1)};
}

int read_signed_number(Words& words, std::string_view what) {
  const auto [sign, amount] = peek_signed(words, what);
  const std::optional<std::uint32_t> number = Words(amount).accept_number();
  if (!number) words.complain(what);
  words.skip();
  return sign * static_cast<int>(*number);
}

void read_points(RulingReader& in, pb::Ruling& ruling) {
  ruling.mutable_award_points()->set_side(read_side(in));
  ruling.mutable_award_points()->set_points(
      read_signed_number(in.words, "points such as +2 or -1"));
}

void read_turns(RulingReader& in, pb::Ruling& ruling) {
  ruling.mutable_add_turns()->set_turns(read_signed_number(in.words, "turns such as +1 or -2"));
}

void read_clock(RulingReader& in, pb::Ruling& ruling) {
  constexpr std::string_view kTime = "a time such as +90s, -5m, +2h or +1d";
  ruling.mutable_adjust_clock()->set_side(read_side(in));
  const auto [sign, amount] = peek_signed(in.words, kTime);
  try {
    const std::uint32_t seconds = std::min<std::uint32_t>(seconds_in(amount, ""), INT32_MAX);
    ruling.mutable_adjust_clock()->set_seconds(sign * static_cast<int>(seconds));
  } catch (const BadInput&) {
    in.words.complain(kTime);
  }
  in.words.skip();
}

// These came after the first release, whose rulings keep their short forms.
std::vector<RulingForm> later_forms() {
  std::vector<RulingForm> forms{
      {"bring", "back UNIT [models N] at X,Y [facing DIR]\nback UNIT [models N] in SECTION",
       "Bring lost troops back", "bring back r2 at 12,4", read_bring_back},
      {"reschedule", "UNIT turn N", "Change when a unit arrives, with all that come with it",
       "reschedule r2 turn 5", read_reschedule},
      {"roll", "[DICE] [openly]\n[DICE] in secret\n[DICE] for SIDE", "Roll dice",
       "roll 2d6 in secret because of the weather", read_roll},
      {"points", "SIDE +N because REASON\nSIDE -N because REASON", "Award or take points",
       "points red +2 because the bridge was held", read_points},
      {"turns", "+N\n-N", "Add or remove turns", "turns +1", read_turns},
      {"clock", "SIDE +TIME\nSIDE -TIME", "Add time to a clock, or take some away",
       "clock blue +5m", read_clock}};
  for (RulingForm& form : forms) form.gives_way = true;
  return forms;
}

void read_skip(RulingReader& in, pb::Ruling& ruling) {
  ruling.mutable_end_phase_for()->set_side(read_side(in));
}

void read_rewind(RulingReader& in, pb::Ruling& ruling) {
  ruling.mutable_rewind()->set_to_seq(in.moments.read(in.words));
}

void read_reseat(RulingReader& in, pb::Ruling& ruling) {
  const std::optional<SeatName> player = seat_named(in.words.peek());
  if (player && player->mate) {
    in.words.skip();
    ruling.mutable_reseat()->set_side(player->side);
    ruling.mutable_reseat()->set_mate(*player->mate);
  } else {
    ruling.mutable_reseat()->set_side(read_side(in));
  }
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
  std::ranges::copy(later_forms(), std::back_inserter(forms));
  forms.insert(forms.end(),
               {{"skip", "SIDE", "End the phase, or take the suggestion, for an absent player",
                 "skip blue", read_skip},
                {"rewind", "MOMENT\nturn N", "Take play back; the dice will not repeat",
                 "rewind turn 3", read_rewind},
                {"reseat", "SIDE\nPLAYER", "Give a seat a new link, and cancel the old",
                 "reseat red", read_reseat},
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
