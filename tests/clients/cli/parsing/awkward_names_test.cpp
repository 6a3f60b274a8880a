// Names in any script and with any punctuation, in orders and rulings.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "clients/cli/rulings/ruling_forms.h"
#include "tests/clients/cli/support/typed_orders.h"

namespace garrison::cli {
namespace {

// A brigade match, before deployment, with these sections and these red units.
LocalMatch match_named(const std::vector<std::string>& sections,
                       const std::vector<std::string>& units) {
  std::string file = R"(title = "Names"
rules = "brigade"
table = [48, 36]
turns = 2
red = { name = "Die Preußen", home = "south", zone = { from = [0, 0], to = [48, 8] }, units = [)";
  for (const std::string& unit : units) file += fmt::format("{{ name = '''{}''' }},", unit);
  file += R"(] }
blue = { home = "north", zone = { from = [0, 30], to = [48, 36] }, units = [{ name = "Foe" }] })";
  int east = 0;
  for (const std::string& section : sections) {
    east += 8;
    file +=
        fmt::format("\n[[sections]]\nname = '''{}'''\nat = [{}, 12]\nsize = [4, 4]", section, east);
  }
  return LocalMatch(file);
}

LocalMatch deployed(LocalMatch match) {
  match.play(match.bots_order());
  match.play(match.bots_order());
  return match;
}

void expect_same_order(LocalMatch& match, const std::string& line, const std::string& by_tags) {
  EXPECT_EQ(complaint_about(match, line),
            "understood as " + order_typed(match, by_tags).ShortDebugString())
      << line;
}

std::string ruling_typed(const LocalMatch& match, const std::string& line) {
  Words words(line);
  const std::vector<RulingForm> forms = ruling_forms({});
  const auto form = std::ranges::find(forms, words.peek(), &RulingForm::verb);
  words.skip();
  try {
    return read_ruling(*form, {words, match.view_of(pb::ROLE_UMPIRE), Moments()})
        .ShortDebugString();
  } catch (const ParseError& complaint) {
    return line + ": " + complaint.what();
  }
}

TEST(AwkwardNames, EachIsFoundAsPeopleTypeIt) {
  for (const auto& [given, typed] :
       std::vector<std::pair<std::string, std::string>>{{"Église", "église"},
                                                        {"Église", "E\u0301GL"},
                                                        {"Château Neuf", "chateau"},
                                                        {"Мельница", "МЕЛЬ"},
                                                        {"Straße", "STRASSE"},
                                                        {"Μύλος", "ΜΥΛΟΣ"},
                                                        {"İzmir Kapısı", "izmir KAPISI"},
                                                        {"Old Mill", "ｏｌｄ\u00A0ｍｉｌｌ"},
                                                        {"Queen’s Own", "Queen's Own"},
                                                        {"Queen's Own", "queen’s"},
                                                        {"Saint–Jean", "saint-jean"},
                                                        {"Inn, upper", "Inn, upper"},
                                                        {"Inn, upper", "inn,upper"},
                                                        {"Inn, upper", "“Inn, upper”"},
                                                        {"宿、上", "宿、上"},
                                                        {"Gate: north; old", "gate: north; old"},
                                                        {"Rock & Roll", "rock & roll"},
                                                        {"“Iron” (1st)", "\"iron\" (1st)"},
                                                        {"R1 Depot", "r1 depot"},
                                                        {"#1 Depot", "#1 depot"},
                                                        {"r1", "\"r1\""},
                                                        {"The", "the"},
                                                        {"?!", "?!"}}) {
    LocalMatch section = deployed(match_named({"Barn", given}, {"Line"}));
    expect_same_order(section, "enter r1 " + typed + " by south", "enter r1 #2 by south");
    EXPECT_EQ(ruling_typed(section, "reveal " + typed + " to red because I say"),
              ruling_typed(section, "reveal #2 to red because I say"));
    LocalMatch unit = deployed(match_named({"Barn"}, {"Line", given}));
    expect_same_order(unit, "move " + typed + " to 3,4", "move r2 to 3,4");
  }
}

TEST(AwkwardNames, OfNamesThatMatchAlikeTheExactOneWins) {
  const std::vector<std::string> names{"Église", "église", "King's", "Kings"};
  LocalMatch match = deployed(match_named(names, {"Line"}));
  for (std::size_t index = 0; index < names.size(); ++index) {
    expect_same_order(match, "enter r1 " + names[index], fmt::format("enter r1 #{}", index + 1));
  }
  expect_same_order(match, "enter r1 égl", "enter r1 #2");
  EXPECT_EQ(complaint_about(match, "enter r1 eglise"), "That could be #1 Église or #2 église.");
}

TEST(AwkwardNames, TheRestOfTheLineShowsWhetherACommaIsPartOfAName) {
  LocalMatch match = match_named({"Inn", "Inn, upper"}, {"Line", "Upper"});
  expect_same_order(match, "deploy line in Inn, Upper in Inn, upper", "deploy r1 in #1, r2 in #2");
  expect_same_order(match, "deploy line in Inn, upper, Upper in Inn", "deploy r1 in #2, r2 in #1");
}

TEST(AwkwardNames, ASideIsFoundInAnyFormAndAWhisperIsKeptAsTyped) {
  const LocalMatch match = match_named({}, {"Line"});
  pb::Ruling meant;
  meant.mutable_whisper()->set_to(kRed);
  meant.mutable_whisper()->set_line("Die Brücke: ÉTÉ");
  for (const std::string side : {"red", "PREUSSEN", "die preußen:"}) {
    EXPECT_EQ(ruling_typed(match, "whisper " + side + " Die Brücke: ÉTÉ"),
              meant.ShortDebugString());
  }
}

TEST(AwkwardNames, TheTypedFormOfAnOrderUsesThem) {
  LocalMatch match = deployed(match_named({"Inn", "Inn, upper"}, {"Line"}));
  EXPECT_EQ(line_for(match, order_typed(match, "enter r1 #2")), "enter r1 Inn, upper");
}

}  // namespace
}  // namespace garrison::cli
