#pragma once

#include <memory>

#include "garrison/v1/advice.pb.h"
#include "rules/skirmish/battle.h"
#include "rules/table/refusal.h"
#include "rules/table/rule_set.h"

namespace garrison::skirmish {

// An order that has been found legal on its side's view. Each kind's judging, preview, resolving
// and suggestions stand together in one file.
class Deed {
 public:
  virtual ~Deed() = default;

  virtual void preview(const Outlook& view, pb::Preview& preview) const = 0;
  virtual void resolve(Battle& battle) const = 0;
};

using Judged = Result<std::unique_ptr<Deed>>;

template <typename Kind>
Judged accept(Kind deed) {
  return std::make_unique<Kind>(std::move(deed));
}

// A number of models in an order: at least 1, and few enough to add up safely.
Result<int> named_count(std::uint32_t models);

pb::Share share_of(OpeningId opening, int models);
pb::Option& propose(pb::Options& options, std::string label, const pb::Target& target = {});
pb::Leeway::Slot& add_slot(pb::Option& option, std::string label, OpeningId opening, int most);
void add_available(pb::Option& option, const pb::Part& part, int models);

}  // namespace garrison::skirmish
