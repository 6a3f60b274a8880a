// Holds the server to the table "Who is told what" in docs/rulings.md, row by row.

#include <fstream>
#include <map>
#include <set>
#include <sstream>

#include "server/archive/match_files.h"
#include "tests/server/acts/two_houses.h"

namespace garrison::server {
namespace {

struct ManualRow {
  std::string ruling;
  std::string its_side;
  std::string other_side;
  std::string spectators;
  std::string ends_undoing_for;
};

std::vector<ManualRow> rows_of_the_manual() {
  std::ifstream page(GARRISON_SOURCE_DIR "/docs/rulings.md");
  std::vector<ManualRow> rows;
  for (std::string line; std::getline(page, line);) {
    std::vector<std::string> cells;
    std::istringstream row(line);
    for (std::string cell; std::getline(row, cell, '|');) {
      if (cell.size() > 2) cells.push_back(cell.substr(1, cell.size() - 2));
    }
    if (cells.size() != 5 || cells[0] == "Ruling" || cells[0] == "---") continue;
    rows.push_back({cells[0], cells[1], cells[2], cells[3], cells[4]});
  }
  return rows;
}

// A ruling for each row, in which red is "its side".
std::map<std::string, std::string> examples(std::uint32_t hidden, std::uint32_t in_view) {
  return {{"Pause", "pause { paused: true }"},
          {"Whisper", "whisper { to: SIDE_RED line: 'hush' }"},
          {"Roll dice, openly", "roll_dice { count: 2 sides: 6 shown_to: SHOWN_TO_EVERYONE }"},
          {"Roll dice, for one side", "roll_dice { count: 1 sides: 20 shown_to: SHOWN_TO_RED }"},
          {"Roll dice, in secret", "roll_dice { count: 3 sides: 100 shown_to: SHOWN_TO_UMPIRE }"},
          {"Reveal", "reveal { section: 2 to: SIDE_RED }"},
          {"Correct, troops in view", fmt::format("correct {{ part: {} models: 1 }}", in_view)},
          {"Correct, hidden troops", fmt::format("correct {{ part: {} models: 1 }}", hidden)},
          {"Correct damage", "correct_damage { section: 2 points_lost: 1 }"},
          {"Move, troops in view", fmt::format("move_part {{ part: {} section: 2 }}", in_view)},
          {"Move, hidden troops", fmt::format("move_part {{ part: {} section: 2 }}", hidden)},
          {"Bring back", "bring_back { unit: 2 section: 2 }"},
          {"Reschedule", "reschedule { unit: 1 turn: 2 }"},
          {"General, his place", "correct_command { command: 1 general_at { x: 200 y: 2800 } }"},
          {"General, his points", "correct_command { command: 1 points: 9 }"},
          {"Award points", "award_points { side: SIDE_RED points: 2 }"},
          {"Add turns", "add_turns { turns: 1 }"},
          {"Adjust a clock", "adjust_clock { side: SIDE_RED seconds: 60 }"},
          {"End phase for", "end_phase_for { side: SIDE_BLUE }"},
          {"Rewind", "rewind { to_seq: 1 }"},
          {"Reseat", "reseat { side: SIDE_RED }"},
          {"End match", "end_match { winner: SIDE_RED }"}};
}

bool is_for_a_general(const ManualRow& row) {
  return row.ruling.starts_with("General");
}

class WhoIsTold : public TwoHouses {
 public:
  // What the role's stored history gained, in the manual's words.
  static std::string share_of(HostedMatch& one, Role role, std::uint32_t seq_before) {
    const std::vector<pb::Update> updates = one.history(role, key_for(one.link(kUmpire)));
    if (updates.size() == seq_before) return "Nothing";
    const pb::Notice& notice = updates.back().notices().at(0);
    const pb::Notice& whole = one.client(kUmpire).updates().back().notices().at(0);
    if (notice.text() == whole.text() && notice.act().ruling().reason() == "the moon is full" &&
        notice.roll().ShortDebugString() == whole.roll().ShortDebugString()) {
      return "All";
    }
    const bool blank = notice.text() == "The umpire makes a ruling." && !notice.has_roll() &&
                       notice.act().ruling().ByteSizeLong() == 0 &&
                       !was_sent(one.client(role), "moon");
    return blank ? "Notice" : updates.back().ShortDebugString();
  }

  // Makes the row's ruling in a new match, in which `mover` has an order that can be undone.
  void check(const ManualRow& row, Side mover) {
    SCOPED_TRACE(row.ruling);
    HostedMatch one(harness, new_match(row.ruling == "Reschedule" || is_for_a_general(row)));
    deploy(one);
    const std::uint32_t pickets = part_of(kPickets).id();
    if (row.ruling == "Bring back")
      one.rule(fmt::format("correct {{ part: {} models: 0 }}", pickets));
    const bool can_move =
        mover == kBlue || (row.ruling != "Bring back" && row.ruling != "End phase for");
    if (!can_move || (mover == kBlue && row.ruling == "General, his points")) return;
    give_order_to_undo(one, mover);

    ByRole<std::uint32_t> seqs;
    for (const Role role : kRoles) seqs[role] = one.client(role).seq();
    const std::string ruling = examples(part_of(kWatch).id(), pickets).at(row.ruling);
    ASSERT_THAT(rule_as_previewed(one, "reason: 'the moon is full' " + ruling), accepted());
    EXPECT_EQ(share_of(one, kRedSeat, seqs[kRedSeat]), row.its_side);
    EXPECT_EQ(share_of(one, kBlueSeat, seqs[kBlueSeat]), row.other_side);
    EXPECT_EQ(share_of(one, kSpectator, seqs[kSpectator]), row.spectators);
    const bool ends = row.ends_undoing_for == "Both" ||
                      (mover == kBlue && row.ends_undoing_for == "The other side");
    const std::string key = key_for(one.link(kUmpire));
    EXPECT_EQ(one.history(role_of(mover), key).back().undoable(), ends ? 0 : 1);

    if (!one.is_over()) one.rule("end_match {}");
    const Result<Verified> verified = verify_match_file(harness.match_file(one.id()));
    EXPECT_TRUE(verified) << verified.error().text();
  }

 private:
  void give_order_to_undo(HostedMatch& one, Side mover) {
    while (one.awaited() != mover || one.view(kUmpire).status().phase() == pb::PHASE_CHARGES) {
      ASSERT_NO_FATAL_FAILURE(end_phase(one));
    }
    const pb::Part part = part_of(mover == kRed ? kPickets : kBand);
    pb::Order order = order_from(fmt::format("move {{ part: {} }}", part.id()));
    order.mutable_move()->set_facing(part.footprint().facing());
    *order.mutable_move()->mutable_to() = part.footprint().centre();
    order.mutable_move()->mutable_to()->set_x(part.footprint().centre().x() + 50);
    ASSERT_THAT(one.give(mover, order), accepted());
    ASSERT_EQ(one.player(mover).updates().back().undoable(), 1);
  }
};
INSTANTIATE_TEST_SUITE_P(Rules, WhoIsTold, WhoIsTold::both_rule_sets(), OnEveryScenario::name);

TEST_P(WhoIsTold, EachRoleIsToldOfEachRulingWhatTheManualSays) {
  for (const ManualRow& row : rows_of_the_manual()) {
    if (row.ruling == "Correct damage" && !is_skirmish()) continue;
    if (is_for_a_general(row) && is_skirmish()) continue;
    for (const Side mover : kSides) check(row, mover);
  }
}

TEST(WhoIsToldInTheManual, HasARowForEveryKindOfRuling) {
  std::set<int> kinds;
  for (const ManualRow& row : rows_of_the_manual()) {
    const std::string ruling = examples(1, 2).at(row.ruling);
    kinds.insert(message_from("rule_as_host { ruling {" + ruling + "} }")
                     .rule_as_host()
                     .ruling()
                     .kind_case());
  }
  EXPECT_EQ(std::ssize(kinds), pb::Ruling::descriptor()->FindOneofByName("kind")->field_count());
}

}  // namespace
}  // namespace garrison::server
