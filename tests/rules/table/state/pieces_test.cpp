#include <gmock/gmock.h>

#include <map>

#include "rules/table/dice/random.h"
#include "rules/table/state/state.h"

namespace garrison {
namespace {

// A later version may add kinds of piece, and a client of this one must keep them in order.
TEST(Pieces, AreFoundByKeyWhateverTheirKindAndTheOrderOfChanges) {
  constexpr std::array kKinds{0U,  PieceKind<pb::Status>::kTag, PieceKind<pb::Part>::kTag, 15U, 16U,
                              255U};
  Random random(1);
  State state;
  std::map<std::uint32_t, const pb::Piece*> expected;
  for (int step = 0; step < 500; ++step) {
    const std::uint32_t key = kKinds.at(random.between(0, 5)) << kIdBits | random.between(0, 3);
    if (random.between(0, 2) == 0) {
      state.erase(key);
      expected.erase(key);
    } else {
      const auto piece = std::make_shared<pb::Piece>();
      piece->set_key(key);
      state.put(piece);
      expected[key] = piece.get();
    }
    const Pieces copy({state.pieces().begin(), state.pieces().end()});
    ASSERT_EQ(state.pieces().size(), expected.size());
    ASSERT_EQ(state.with_key(key) != nullptr, expected.contains(key));
    for (const auto& [known, piece] : expected) {
      ASSERT_EQ(state.with_key(known), piece);
      ASSERT_EQ(copy.with_key(known), piece);
    }
  }
}

}  // namespace
}  // namespace garrison
