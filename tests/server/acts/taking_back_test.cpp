#include "base/message_text.h"
#include "rules/rulings/undo.h"
#include "tests/server/acts/in_battle.h"

namespace garrison::server {
namespace {

class TakingBack : public InBattle {
 public:
  pb::ServerMessage undo() { return match.act(attacking, "undo {}"); }
  pb::ServerMessage ask(Role role, std::uint32_t seq) {
    return match.act(role, fmt::format("ask_take_back {{ to_seq: {} }}", seq));
  }
  pb::ServerMessage answer(Role role, bool agree) {
    return match.act(role, fmt::format("answer_take_back {{ agree: {} }}", agree));
  }
  std::uint32_t undoable() { return match.client(attacking).updates().back().undoable(); }

  // The umpire puts a brigade at the section's door, and it goes in or halts.
  pb::ServerMessage try_to_enter(std::uint32_t section) {
    const std::uint32_t part = attacking_brigade().id();
    for (const pb::Face face : kFaces) {
      const Rect rect = match.game().layout().rect(SectionId{section});
      const std::string at = message_text(to_message(rect.point_off_face(face, inches(2))));
      if (match.rule(fmt::format("move_part {{ part: {} at {{ {} }} }}", part, at)).has_accepted())
        break;
    }
    return match.give(attacker, order_from(fmt::format("enter_section {{ part: {} section: {} }}",
                                                       part, section)));
  }

  static testing::Matcher<pb::ServerMessage> nothing_to_undo() {
    return refused(Code::CODE_ILLEGAL, "ask your opponent");
  }
};

TEST_F(TakingBack, H7_AWhisperToTheEnemyEndsUndoingAsAnySecretRulingDoes) {
  const auto whisper_to = [this](Role role) {
    return match.rule(
        fmt::format("whisper {{ to: {} line: 'hush' }}", pb::Side_Name(side_of(role).value())));
  };
  ASSERT_THAT(quiet_order(), accepted());
  ASSERT_THAT(whisper_to(attacking), accepted());
  EXPECT_EQ(undoable(), 1);
  ASSERT_THAT(whisper_to(defending), accepted());
  EXPECT_EQ(undoable(), 0);
}

TEST_F(TakingBack, OrdersAreUndoneInTurnBackToTheStartOfThePhase) {
  const std::string start = table();
  ASSERT_THAT(quiet_order(), accepted());
  const std::string between = table();
  ASSERT_THAT(quiet_order(), accepted());
  match.say(defending, "are you sure?");
  EXPECT_EQ(undoable(), 2);
  harness.restart();
  match.rejoin_all();

  EXPECT_THAT(match.act(defending, "undo {}"), nothing_to_undo());
  EXPECT_THAT(undo(), accepted());
  EXPECT_EQ(table(), between);
  EXPECT_TRUE(last_notice(kSpectator).act().has_undo());
  EXPECT_THAT(undo(), accepted());
  EXPECT_EQ(table(), start);
  EXPECT_EQ(undoable(), 0);
  EXPECT_THAT(undo(), nothing_to_undo());
}

TEST_F(TakingBack, NothingIsUndoneAcrossAPhaseOrARulingOnTheTable) {
  quiet_order();
  match.rule(fmt::format("correct {{ part: {} morale: MORALE_SHAKEN }}", garrison().id()));
  EXPECT_THAT(undo(), nothing_to_undo());
  quiet_order();
  match.give(attacker, end_phase());
  EXPECT_THAT(undo(), nothing_to_undo());
}

TEST_F(TakingBack, NothingIsUndoneAfterFindingASectionHeld) {
  ASSERT_THAT(try_to_enter(garrison().section()), accepted());
  EXPECT_THAT(undo(), nothing_to_undo());
}

TEST_F(TakingBack, NothingIsUndoneAfterFindingASectionEmpty) {
  ASSERT_THAT(try_to_enter(empty_section()), accepted());
  ASSERT_TRUE(is_inside(attacking_brigade()));
  EXPECT_THAT(undo(), nothing_to_undo());
}

TEST_F(TakingBack, NothingIsUndoneAfterDice) {
  int rolls = 0;
  while (!match.is_over()) {
    const Side side = match.awaited();
    match.play(1);
    const auto& events = match.player(side).updates().back().events();
    if (match.is_over() ||
        std::ranges::all_of(events, [](const auto& e) { return e.rolls().empty(); }))
      continue;
    rolls += std::ranges::count_if(events, &pb::Event::has_fired);
    EXPECT_THAT(match.act(role_of(side), "undo {}"), nothing_to_undo());
  }
  EXPECT_GT(rolls, 0);
}

TEST_F(TakingBack, AnUndoSentTwiceWithTwoIdsTakesBackOneOrder) {
  quiet_order();
  quiet_order();
  const std::uint32_t seen = match.client(attacking).seq();
  undo();
  EXPECT_THAT(match.client(attacking).ask(message_from(fmt::format(
                  "do_act {{ id: '12345678' seen_seq: {} act {{ undo {{}} }} }}", seen))),
              refused(Code::CODE_STALE));
}

TEST_F(TakingBack, WithConsentPlayGoesBackPastAnything) {
  const std::string start = table();
  const std::uint32_t seq = match.client(attacking).seq();
  match.play(30);
  ASSERT_THAT(ask(attacking, seq), accepted());
  EXPECT_THAT(match.client(defending).info().take_back().text(),
              testing::HasSubstr("back to turn 1, before: "));
  EXPECT_THAT(ask(defending, 1), refused(Code::CODE_ILLEGAL, "already"));
  EXPECT_THAT(answer(attacking, true), refused(Code::CODE_ILLEGAL, "opponent"));
  harness.restart();
  match.rejoin_all();

  EXPECT_THAT(answer(defending, true), accepted());
  EXPECT_EQ(table(), start);
  EXPECT_TRUE(spectator.updates().back().has_view());
  EXPECT_FALSE(spectator.info().has_take_back());
}

TEST_F(TakingBack, ARequestEndsWhenDeclinedWithdrawnOrOvertaken) {
  const std::uint32_t seq = match.client(attacking).seq();
  quiet_order();
  const std::string moved = table();
  for (const Role role : {defending, attacking}) {
    ask(attacking, seq);
    EXPECT_THAT(answer(role, false), accepted());
    EXPECT_THAT(answer(defending, true), refused(Code::CODE_ILLEGAL, "nobody"));
  }
  EXPECT_EQ(table(), moved);
  ask(attacking, seq);
  quiet_order();
  EXPECT_THAT(answer(defending, true), refused(Code::CODE_ILLEGAL, "nobody"));
}

TEST_F(TakingBack, ConsentCannotBeTurnedToAnotherRequest) {
  const std::uint32_t seq = match.client(attacking).seq();
  quiet_order();
  ask(attacking, seq);
  const pb::ClientMessage consent = message_from(fmt::format(
      "do_act {{ id: '12345678' seen_seq: {} act {{ answer_take_back {{ agree: true }} }} }}",
      match.client(defending).seq()));
  answer(attacking, false);
  ask(attacking, 1);
  EXPECT_THAT(match.client(defending).ask(consent), refused(Code::CODE_STALE));
}

using UndoingADeployment = AtTheTable;

TEST_F(UndoingADeployment, IsSecretIfTheOrderWas) {
  match.give(kRed, match.choose(kRed));
  const std::string first = described(red.state());
  const std::size_t frames = blue.frames().size();
  match.give(kRed, match.choose(kRed));
  EXPECT_THAT(match.act(kRedSeat, "undo {}"), accepted());
  EXPECT_EQ(described(red.state()), first);
  EXPECT_EQ(blue.frames().size(), frames);

  EXPECT_THAT(match.act(kRedSeat, "undo {}"), accepted());
  EXPECT_TRUE(blue.state().awaits(kRed));
}

TEST(Undone, LeavesAloneWhatHasChangedAgainSince) {
  const auto with = [](State state, std::uint32_t key, std::uint32_t lost) {
    auto piece = std::make_shared<pb::Piece>();
    piece->set_key(key);
    piece->mutable_losses()->set_lost(lost);
    state.put(piece);
    return state;
  };
  const State before = with(with({}, 1, 10), 2, 20);
  const State after = with(with(with(before, 1, 11), 2, 21), 3, 31);
  const State now = with(with(after, 2, 22), 4, 42);
  EXPECT_EQ(described(rulings::undone(before, after, now)),
            described(with(with(before, 2, 22), 4, 42)));
}

}  // namespace
}  // namespace garrison::server
