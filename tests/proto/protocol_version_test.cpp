#include "proto/protocol_version.h"

#include <gtest/gtest.h>

namespace garrison {
namespace {

TEST(ProtocolVersions, AreAgreedFromTheOldestToTheNewest) {
  constexpr ProtocolVersions kLater{.oldest = 1, .newest = 3};
  EXPECT_EQ(kLater.agree_with(0), std::nullopt);
  EXPECT_EQ(kLater.agree_with(1), 1);
  EXPECT_EQ(kLater.agree_with(2), 2);
  EXPECT_EQ(kLater.agree_with(4), 3);
}

TEST(ProtocolVersions, TheFirstIsStillSpoken) {
  EXPECT_EQ(kProtocolVersions.agree_with(1), 1);
}

}  // namespace
}  // namespace garrison
