#pragma once

#include <functional>
#include <optional>

#include "clients/cli/match/advice_source.h"
#include "clients/cli/parsing/name_lookup.h"

namespace garrison::cli {

// Reads the phrases that orders share under every rule set. Each function throws `ParseError` if
// its phrase is not there.
class OrderReader {
 public:
  // Whether the line may begin by naming the troops who are to act.
  enum class Subject : bool { kMayBeNamed, kLeftOut };

  OrderReader(Words typed, const View& seen, PartId chosen, AdviceSource& advice, Subject subject);

  // The troops who are to act.
  const pb::Part& subject();
  SectionId section();
  // Enemy troops or a section. Troops seen in a section stand for that section.
  pb::Target target();
  // A face of `shape`, by the compass or as front, rear, left or right.
  pb::Face face_of(const Rect& shape);

  // The first option on offer that passes the test: for a part or, with 0, for the side.
  std::optional<pb::Option> suggestion(std::uint32_t part,
                                       const std::function<bool(const pb::Option&)>& test);
  [[nodiscard]] AdviceSource& advice() const { return advice_; }

  Words words;
  const View& view;

 private:
  PartId chosen_;
  AdviceSource& advice_;
  Subject subject_;
};

Candidates enemies_in_the_open(const View& view);

}  // namespace garrison::cli
