#pragma once

#include <functional>
#include <optional>

#include "clients/cli/orders/adviser.h"
#include "clients/cli/orders/things.h"

namespace garrison::cli {

using Shares = google::protobuf::RepeatedPtrField<pb::Share>;

// Reads the phrases that orders are made of. Each function throws `Unclear` if its phrase is not
// there.
class OrderReader {
 public:
  enum class Subject : bool { kMayBeNamed, kLeftOut };

  OrderReader(Words typed, const View& seen, PartId chosen, Adviser& adviser, Subject subject);

  // The troops who are to act.
  const pb::Part& subject();
  SectionId section();
  // A section under assault, which may be left out if only one can be meant.
  SectionId assaulted_section();
  // Enemy troops or a section. Troops seen in a section stand for that section.
  pb::Target target();
  // A face of `shape`, by the compass or as front, rear, left or right.
  pb::Face face_of(const Rect& shape);
  pb::Aim aim();
  std::uint32_t opening(SectionId of);
  // "4 by front door, 2 by east window". Without a number, those of `part` who are left.
  Shares shares(const pb::Part& part, SectionId of);
  pb::Square square();
  std::optional<pb::Square> accept_square();

  // The first of the adviser's options that passes the test, for a part or for the side.
  std::optional<pb::Option> suggestion(std::uint32_t part,
                                       const std::function<bool(const pb::Option&)>& test);
  [[nodiscard]] Adviser& adviser() const { return adviser_; }

  Words words;
  const View& view;

 private:
  PartId chosen_;
  Adviser& adviser_;
  Subject subject_;
};

// The shape of what is aimed at.
Rect ground_under(const View& view, const pb::Target& target);

}  // namespace garrison::cli
