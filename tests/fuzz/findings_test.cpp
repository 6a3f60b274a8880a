#include <gmock/gmock.h>

#include <functional>

#include "rules/scenario/reader.h"
#include "server/archive/match_files.h"
#include "server/report/report.h"
#include "tests/server/support/forgery.h"
#include "tests/server/support/hosted_match.h"

// One case of each kind of input that has crashed the program, or would have.
namespace garrison::fuzz {
namespace {

using testing::HasSubstr;

TEST(Findings, TextThatTripsTheTomlLibraryIsRefused) {
  for (const char* text : {"caf\u00e9 = 1", "a.\u0416 = 1", "a = [}", "[[", "[=", "[!]"}) {
    const auto scenario = read_scenario(text);
    ASSERT_FALSE(scenario) << text;
    EXPECT_THAT(to_text(scenario.error()), HasSubstr("line 1: this is not TOML")) << text;
  }
}

class Forgeries : public testing::Test {
 protected:
  Forgeries() {
    server::HostedMatch match(harness, server::stock_match("hamlet"));
    match.play(3);
    match.give(kRed, server::concession());
    const std::string file = harness.match_file(match.id());
    honest = server::MatchFileLog::open(file).value();
  }

  // What verifying says once every update has been through `change`.
  std::string with_updates(const std::function<void(pb::Update&)>& change) {
    return complaint(server::with_every_update(honest, change));
  }

  std::string with_scenario(const std::function<void(pb::Scenario&)>& change) {
    pb::Scenario scenario = honest.header.scenario();
    change(scenario);
    return complaint(server::with_scenario(honest, scenario));
  }

  std::string with_parts(const std::function<void(pb::Part&)>& change) {
    return with_updates([&change](pb::Update& update) {
      for (pb::Piece& piece : *update.mutable_changed()) {
        if (piece.has_part()) change(*piece.mutable_part());
      }
    });
  }

  static std::string complaint(const server::MatchFileLog& log) {
    const auto verified = server::verify_match_file(server::forged(log));
    return verified ? "none" : verified.error().text();
  }

  server::Harness harness;
  server::MatchFileLog honest;
};

TEST_F(Forgeries, AScenarioThatNoReaderWouldGiveIsRefusedBeforeARuleRuns) {
  EXPECT_EQ(with_scenario([](auto&) {}), "none");
  EXPECT_THAT(with_scenario([](auto& s) { s.clear_first(); }), HasSubstr("Scenario.first"));
  EXPECT_THAT(with_scenario([](auto& s) { s.set_width(INT32_MAX); }), HasSubstr("Scenario.width"));
  EXPECT_THAT(with_scenario([](auto& s) { s.mutable_sections(0)->mutable_shape()->set_width(1); }),
              HasSubstr("Rect.width"));
  EXPECT_THAT(with_scenario([](auto& s) { s.mutable_units(0)->set_models(0); }),
              HasSubstr("Unit.models"));
  EXPECT_THAT(with_scenario([](auto& s) { s.mutable_units(0)->mutable_skirmish()->set_wounds(0); }),
              HasSubstr("Profile.wounds"));
  EXPECT_THAT(with_scenario([](auto& s) { s.mutable_units(0)->clear_skirmish(); }),
              HasSubstr("mixture of rules"));
  EXPECT_THAT(with_scenario([](auto& s) { s.mutable_sections(1)->set_id(1); }),
              HasSubstr("Section.id"));
  EXPECT_THAT(with_scenario([](auto& s) { s.mutable_openings(0)->set_section(99); }),
              HasSubstr("Opening.section"));
  EXPECT_THAT(with_scenario([](auto& s) { s.mutable_house_rules(0)->set_value(-9); }),
              HasSubstr("house rule"));
}

TEST_F(Forgeries, SoAreImpossiblePiecesAndEvents) {
  EXPECT_THAT(
      with_parts([](auto& p) { p.mutable_footprint()->mutable_centre()->set_y(INT32_MIN); }),
      HasSubstr("Point.y"));
  EXPECT_THAT(with_parts([](auto& p) { p.set_side(static_cast<Side>(40)); }),
              HasSubstr("Part.side"));
  EXPECT_THAT(with_parts([](auto& p) { p.set_id(p.id() + 1); }), HasSubstr("Part.id"));
  EXPECT_THAT(with_updates([](auto& u) { u.add_events()->add_rolls()->add_faces(0); }),
              HasSubstr("impossible roll"));
  EXPECT_THAT(with_updates([](auto& u) { u.mutable_match()->set_created_ms(INT64_MAX); }),
              HasSubstr("created_ms"));
}

TEST_F(Forgeries, TheTableThatIsShownMustBeTheOneThatIsVerified) {
  EXPECT_THAT(with_updates([](pb::Update& update) {
                if (update.view().has_scenario())
                  update.mutable_view()->mutable_scenario()->set_turns(99);
              }),
              HasSubstr("View.scenario"));
}

TEST_F(Forgeries, AReplayThatMakesTheRulesThrowIsRefused) {
  const std::string file = server::forged(server::with_every_update(honest, [](pb::Update& update) {
    for (pb::Piece& piece : *update.mutable_changed()) {
      if (piece.has_status()) piece.mutable_status()->set_phase(pb::PHASE_ORDERS);
    }
    // Several events with no steps are retraced by the rules.
    update.clear_steps();
    while (update.events_size() < 2) update.add_events();
  }));
  const auto updates = server::updates_in_match_file(file, pb::ROLE_UMPIRE, server::Detail::kSteps);
  ASSERT_FALSE(updates);
  EXPECT_THAT(updates.error().text(), HasSubstr("it could not have happened"));
}

TEST_F(Forgeries, AReportOnATableWithNoStatusIsRefused) {
  std::vector<pb::Update> updates =
      server::updates_in_match_file(server::forged(honest), pb::ROLE_UMPIRE).value();
  updates.front().mutable_view()->clear_pieces();
  EXPECT_THROW(server::battle_report(updates), std::invalid_argument);
}

}  // namespace
}  // namespace garrison::fuzz
