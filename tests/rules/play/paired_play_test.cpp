// H7, through every reveal: at each order of a match, what a viewer may not know is redrawn, and
// the viewer must be told the same except for what a rule shows.

#include "tests/rules/support/secrets/paired_play.h"

#include "rules/brigade/command/generals.h"
#include "rules/brigade/troops/brigades.h"
#include "rules/skirmish/state/skirmish_position.h"
#include "rules/table/dice/odds.h"
#include "rules/table/sight/sightings.h"
#include "rules/table/state/timetable.h"
#include "tests/rules/support/fixture.h"
#include "tests/rules/support/random_scenario.h"
#include "tests/rules/support/stock.h"

namespace garrison {
namespace {

class PairedOrders : public testing::TestWithParam<std::string> {};

TEST_P(PairedOrders, H7_TellAViewerOnlyWhatARuleShows) {
  const auto game = stock_game(GetParam());
  PairTally tally;
  for (int seed = 1; seed <= matches_of(GetParam(), kEffort); ++seed)
    play_in_pairs(*game, game->opening(), seed, tally);
  EXPECT_GT(tally.parted, 0);
  EXPECT_GT(tally.alike, 10 * tally.parted);
}

INSTANTIATE_TEST_SUITE_P(Stock, PairedOrders, every_stock_scenario(), as_test_name);

// Each of these matches has a garrison that shoots in several volleys at once.
TEST(PairedSteps, H7_ShowNoShooterBeforeItsOwnVolley) {
  PairTally tally;
  for (const auto& [game, seed] :
       {std::pair(stock_game("hamlet"), 14), std::pair(game_from(random_scenario(155)), 155)}) {
    EXPECT_NO_THROW(play_in_pairs(*game, game->opening(), seed, tally));
  }
}

// Matches from this position pass as they are, and one of them fails with the fault.
void expect_caught(const Scene& scene, const PlantedFault& fault) {
  constexpr std::uint64_t kMostMatches = 40;
  const Fixture start = scene.start();
  PairTally tally;
  for (std::uint64_t seed = 1; seed <= kMostMatches; ++seed) {
    try {
      play_in_pairs(start.game(), start.state(), seed, tally, fault);
    } catch (const SecretLeaked&) {
      play_in_pairs(start.game(), start.state(), seed, tally);
      return;
    }
  }
  ADD_FAILURE() << "the leak was not caught";
}

void change_state(const Game& game, Step& step, const std::function<void(Resolution&)>& change) {
  SeededDice dice(0);
  Resolution resolution(game.layout(), step.state, dice);
  change(resolution);
  step.state = std::move(resolution).finish().state;
}

// The garrison of Front can be driven out only by the doorway.
Scene house_with_a_back_room() {
  return Scene("skirmish")
      .section("Front", {24, 24},
               "size = [4, 4], capacity = 20, openings = [{ kind = 'door', wall = 'south' }, "
               "{ kind = 'doorway', to = 'Back' }]")
      .section("Back", {24, 28}, "size = [4, 4], capacity = 20")
      .section("Shed", {6, 40},
               "size = [4, 4], capacity = 20, openings = [{ kind = 'door', wall = 'north' }]")
      .army(kRed, "sections = ['Front', 'Back', 'Shed']")
      .red("Men", In{"Front"}, "models = 12")
      .blue("Trolls", At{24, 18}, "profile = 'troll', models = 2")
      .house_rules("garrison_tests_at_percent = 0")
      .turns(6);
}

TEST(PlantedLeak, H7_CountingThoseWhoFleeThroughADoorway) {
  expect_caught(house_with_a_back_room(), [](const Game& game, const State&, Step& step) {
    for (const pb::Event& event : step.events) {
      if (event.driven_out().opening() == 0) continue;
      const UnitId unit{event.driven_out().unit()};
      const SectionId back{2};
      change_state(game, step, [&](Resolution& resolution) {
        if (const auto* part = resolution.find<pb::Part>(skirmish::inside_id(unit, back))) {
          record_seen_unit(resolution, back, unit, skirmish::models_of(*part));
        }
      });
    }
  });
}

TEST(PlantedLeak, H7_ASightingRefreshedByASecretMove) {
  expect_caught(house_with_a_back_room(), [](const Game& game, const State&, Step& step) {
    if (step.events.size() != 1 || !step.events.front().has_divided()) return;
    change_state(game, step, [](Resolution& resolution) {
      const SectionId front{1};
      if (is_seen_held(resolution, front, kRed)) record_seen_held(resolution, front, kRed);
    });
  });
}

TEST(PlantedLeak, H7_ACountOfOptionsInThePrompt) {
  expect_caught(house_with_a_back_room(), [](const Game& game, const State&, Step& step) {
    if (step.state.is_over()) return;
    const Side side = step.state.status().awaited(0);
    const View view = game.view(step.state, role_of(side));
    Random random(0);
    int options = 0;
    for (const PartId id : view.parts_of(side)) {
      options += game.options(view, id, random).options_size();
    }
    change_state(game, step, [&](Resolution& resolution) {
      resolution.await(side, std::to_string(options) + " things to do");
    });
  });
}

// Red has a general, and troops that may come in any turn.
Scene awaiting_reserves() {
  return Scene()
      .army(kRed, "commands = [{ name = 'Corps', general = { name = 'Duke' } }]")
      .red("Line", At{24, 40, 180}, "command = 'Corps'")
      .red("Reserve", ToCome{}, "arrives = 4")
      .blue("Guns", At{24, 4}, "battery = true")
      .turns(4);
}

void add_to_the_prompt(const Game& game, Step& step, std::uint32_t number) {
  if (step.state.is_over()) return;
  const Side side = step.state.status().awaited(0);
  change_state(game, step,
               [&](Resolution& resolution) { resolution.await(side, std::to_string(number)); });
}

TEST(PlantedLeak, H9_TheTurnOfAnArrival) {
  expect_caught(awaiting_reserves(), [](const Game& game, const State&, Step& step) {
    const pb::Reinforcement& reserve = timetable_of(step.state, kRed).reinforcements(0);
    if (!reserve.to_come().empty()) add_to_the_prompt(game, step, reserve.turn());
  });
}

TEST(PlantedLeak, H9_AGeneralsPoints) {
  expect_caught(awaiting_reserves(), [](const Game& game, const State&, Step& step) {
    add_to_the_prompt(game, step, step.state.get_or_blank<pb::CommandPoints>(CommandId{1}).left());
  });
}

TEST(PlantedLeak, H9_WhetherUnseenTroopsAreInsideOrToCome) {
  const Scene scene = awaiting_reserves().section("Farm", {6, 44}).red("Hidden", In{"Farm"});
  expect_caught(scene, [](const Game& game, const State&, Step& step) {
    add_to_the_prompt(game, step, timetable_of(step.state, kRed).reinforcements_size());
  });
}

TEST(PlantedLeak, H7_SupportFromHiddenTroops) {
  const Scene scene = Scene()
                          .section("Near", {24, 29})
                          .section("Far", {6, 44})
                          .army(kRed, "sections = ['Near', 'Far']")
                          .red("Hidden", In{"Near"})
                          .red("Line", At{24, 25, 180})
                          .blue("Guns", At{24, 18}, "battery = true")
                          .turns(4);
  expect_caught(scene, [](const Game& game, const State&, Step& step) {
    const View truth = game.view(step.state, pb::ROLE_UMPIRE);
    for (pb::Event& event : step.events) {
      const auto* tested = truth.find<pb::Part>(part_id(UnitId{event.tested().unit()}));
      if (tested == nullptr) continue;
      for (const pb::Part& other : truth.parts()) {
        if (truth.is_hidden(other) && brigade::morale_of(other) == pb::MORALE_FORMED &&
            within(truth.rect_of(*tested), truth.rect_of(other), inches(4))) {
          add_modifier(*event.mutable_tested()->mutable_modifiers(), "supported", 1);
        }
      }
    }
  });
}

}  // namespace
}  // namespace garrison
