#include "clients/cli/console/json_output.h"

#include <gmock/gmock.h>

#include "base/json.h"

namespace garrison::cli {
namespace {

TEST(Json, AStringIsEscapedAndMadeUtf8) {
  EXPECT_EQ(json_string("a\"\n\xff"), R"("a\"\n�")");
}

}  // namespace
}  // namespace garrison::cli
