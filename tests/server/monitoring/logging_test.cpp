#include "server/monitoring/logging.h"

#include <gmock/gmock.h>
#include <google/protobuf/struct.pb.h>
#include <google/protobuf/util/json_util.h>

namespace garrison::server {
namespace {

std::string message_logged_as_json(const std::string& text) {
  log_to_standard_error("info", LogFormat::kJson);
  testing::internal::CaptureStderr();
  log_error("{}", text);
  log_to_standard_error("error");
  const std::string line = testing::internal::GetCapturedStderr();
  EXPECT_EQ(line.find('\n'), line.size() - 1);
  google::protobuf::Struct object;
  EXPECT_TRUE(google::protobuf::util::JsonStringToMessage(line, &object).ok()) << line;
  return object.fields().at("message").string_value();
}

TEST(JsonLog, AnyMessageStaysOneString) {
  const std::string awkward = "\"}\n{\\ %v \x1b Dörfl";
  EXPECT_EQ(message_logged_as_json(awkward), awkward);
  EXPECT_EQ(message_logged_as_json("D\xf6rfl"), "Dörfl");
}

}  // namespace
}  // namespace garrison::server
