#include "server/archive/field_ranges.h"

#include <gmock/gmock.h>

#include <set>
#include <vector>

#include "garrison/v1/wire.pb.h"

namespace garrison::server {
namespace {

using google::protobuf::Descriptor;
using Field = FieldRanges::Field;

void gather_numbers(const Descriptor& type, std::set<const Descriptor*>& seen,
                    std::vector<const Field*>& numbers) {
  if (!seen.insert(&type).second) return;
  const std::set others{Field::CPPTYPE_STRING, Field::CPPTYPE_BOOL, Field::CPPTYPE_ENUM};
  for (int index = 0; index < type.field_count(); ++index) {
    const Field& field = *type.field(index);
    if (field.message_type() != nullptr) {
      gather_numbers(*field.message_type(), seen, numbers);
    } else if (!others.contains(field.cpp_type())) {
      numbers.push_back(&field);
    }
  }
}

// If this fails, give the field an option from ranges.proto.
TEST(FieldRanges, EveryNumberInAScenarioPieceOrEventHasOneInItsDefinition) {
  std::set<const Descriptor*> seen;
  std::vector<const Field*> numbers;
  for (const Descriptor* type :
       {pb::View::descriptor(), pb::Event::descriptor(), pb::MatchInfo::descriptor()}) {
    gather_numbers(*type, seen, numbers);
  }
  ASSERT_THAT(numbers, testing::Contains(pb::Point::descriptor()->FindFieldByName("x")));

  pb::Scenario scenario;
  scenario.set_width(1200);
  scenario.set_depth(1200);
  scenario.set_first(pb::SIDE_RED);
  const FieldRanges ranges(scenario);
  const std::set checked{Field::CPPTYPE_INT32, Field::CPPTYPE_UINT32, Field::CPPTYPE_INT64};
  for (const Field* field : numbers) {
    EXPECT_TRUE(checked.contains(field->cpp_type())) << field->full_name();
    const auto [least, most] = ranges.range_for(*field);
    EXPECT_LE(least, most) << field->full_name();
  }
  EXPECT_THAT(
      [&] { return ranges.range_for(*pb::Hello::descriptor()->FindFieldByName("version")); },
      testing::ThrowsMessage<std::logic_error>(testing::HasSubstr("Hello.version has no range")));
}

}  // namespace
}  // namespace garrison::server
