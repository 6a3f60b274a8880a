#include <gmock/gmock.h>

#include "tests/clients/cli/support/confusing_names.h"

namespace garrison::cli {
namespace {

TEST_F(Typing, AFaceIsNamedByTheCompassHoweverTheSectionIsTurned) {
  EXPECT_EQ(order_typed(match, "attack r1 guardhouse on south").attack().face(), pb::FACE_RIGHT);
  EXPECT_EQ(meaning("attack r1 guardhouse on its front face"), "attack r1 Guardhouse on east");
}

}  // namespace
}  // namespace garrison::cli
