// What is suggested is legal, and no order that a client could send upsets the rules.

#include <string>

#include "tests/rules/skirmish/skirmish_fixture.h"
#include "tests/rules/support/random_play.h"
#include "tests/rules/support/stock.h"

namespace garrison::skirmish {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;

std::vector<pb::Order> suggested_orders(const Game& game, const View& view, Random& random) {
  std::vector<PartId> parts = view.parts_of(view.side());
  parts.push_back(PartId::kNone);
  std::vector<pb::Order> orders;
  for (const PartId part : parts) {
    const pb::Options options = game.options(view, part, random);
    for (const pb::Option& option : options.options()) orders.push_back(option.order());
  }
  return orders;
}

// A number near the old one, a small one, or one from the far end of the range.
std::int64_t other_than(std::int64_t old, Random& random) {
  if (random.chance(10)) return random.chance(50) ? std::numeric_limits<std::int32_t>::max() : -1;
  return random.chance(60) ? old + random.between(-2, 2) : random.between(0, 12);
}

// Changes one number somewhere in the message, or repeats or drops an item of a list.
void mutate(Message& message, Random& random) {
  const auto& reflection = *message.GetReflection();
  std::vector<const FieldDescriptor*> present;
  reflection.ListFields(message, &present);
  const auto& kind = *message.GetDescriptor();
  if (kind.field_count() == 0) return;
  const FieldDescriptor* field = present.empty() || random.chance(10)
                                     ? kind.field(random.between(0, kind.field_count() - 1))
                                     : random.pick(present);
  const bool is_message = field->cpp_type() == FieldDescriptor::CPPTYPE_MESSAGE;
  if (field->is_repeated()) {
    const int size = reflection.FieldSize(message, field);
    if (size == 0) return;
    if (!is_message || random.chance(15)) {
      reflection.RemoveLast(&message, field);
      return;
    }
    Message& item =
        *reflection.MutableRepeatedMessage(&message, field, random.between(0, size - 1));
    if (random.chance(20)) reflection.AddMessage(&message, field)->CopyFrom(item);
    mutate(item, random);
  } else if (is_message) {
    mutate(*reflection.MutableMessage(&message, field), random);
  } else if (field->cpp_type() == FieldDescriptor::CPPTYPE_UINT32) {
    reflection.SetUInt32(&message, field, other_than(reflection.GetUInt32(message, field), random));
  } else if (field->cpp_type() == FieldDescriptor::CPPTYPE_INT32) {
    reflection.SetInt32(&message, field, other_than(reflection.GetInt32(message, field), random));
  } else if (field->cpp_type() == FieldDescriptor::CPPTYPE_BOOL) {
    reflection.SetBool(&message, field, random.chance(50));
  } else {
    reflection.SetEnumValue(&message, field, random.between(0, 4));
  }
}

// Returns whether the order was accepted.
bool try_order(const Game& game, const State& state, const View& view, const pb::Order& order,
               Dice& dice) {
  SCOPED_TRACE(order.ShortDebugString());
  const pb::Preview preview = game.preview(view, order);
  const Result<Step> step = game.play(state, view.side(), order, dice);
  EXPECT_EQ(preview.has_refusal(), !step);
  if (step) {
    EXPECT_THAT(game.broken_invariants(step->state), testing::IsEmpty());
  }
  for (const pb::Odds& odds : preview.odds()) {
    double total = 0;
    for (const pb::Odds::Chance& chance : odds.chances()) total += chance.probability();
    EXPECT_NEAR(total, 1, 1e-9) << odds.label();
  }
  return step.has_value();
}

class SkirmishAdvice : public testing::TestWithParam<std::string> {};

TEST_P(SkirmishAdvice, IsLegalAndAnyChangeToItIsRefusedOrSound) {
  constexpr int kChangesToEach = 3;
  const auto game = stock_game(GetParam());
  Tally tally;
  int changed_and_accepted = 0;
  for (std::uint64_t seed = 1; seed <= 2; ++seed) {
    Random random(seed);
    SeededDice dice(seed);
    for (const State& state : play_at_random(*game, seed, tally)) {
      if (state.is_over()) break;
      const View view = game->view(state, role_of(state.status().awaited(0)));
      for (pb::Order order : suggested_orders(*game, view, random)) {
        EXPECT_TRUE(try_order(*game, state, view, order, dice))
            << game->preview(view, order).refusal().text();
        for (int change = 0; change < kChangesToEach && !order.has_end_phase(); ++change) {
          mutate(order, random);
          changed_and_accepted += try_order(*game, state, view, order, dice) ? 1 : 0;
        }
      }
    }
  }
  EXPECT_GT(changed_and_accepted, 100);
}

INSTANTIATE_TEST_SUITE_P(Stock, SkirmishAdvice,
                         testing::Values("hamlet", "manor-house", "watchtower", "bypass"),
                         as_test_name);

TEST(Skirmish, T4_TroopsAreSentFirstToHousesThatTheirSideDoesNotHold) {
  const std::string house =
      "size = [4, 4], points = 1, openings = [{ kind = 'door', wall = 'south' }]";
  SkirmishFixture game(open_field()
                           .section("Ours", {24, 22}, house)
                           .section("Theirs", {10, 36}, house)
                           .blue("Lodgers", In{"Ours"}, "models = 2")
                           .blue("Orcs", At{24, 8}, kOrcs));
  game.until(kBlue, pb::PHASE_MOVEMENT);
  std::vector<std::string> advances = game.suggestions("Orcs");
  std::erase_if(advances,
                [](const std::string& label) { return !label.starts_with("Advance on"); });
  EXPECT_THAT(advances, testing::ElementsAre("Advance on Theirs", "Advance on Ours",
                                             "Advance on the nearest enemy"));
}

TEST(Skirmish, T4_AMoveIsPreviewedWithItsLengthAndItsCost) {
  SkirmishFixture game(
      open_field().terrain("rough", "from = [0, 9], to = [48, 30]").blue("Orcs", At{24, 8}, kOrcs));
  game.until(kBlue, pb::PHASE_MOVEMENT);
  const std::string move =
      "move { part: " + std::to_string(game.id("Orcs")) + " to { x: 2400 y: 1000 } }";
  EXPECT_EQ(game.preview(order_from(move)).summary(), "Orcs move 2\", counting as 3\".");
}

}  // namespace
}  // namespace garrison::skirmish
