#pragma once

#include <vector>

#include "garrison/v1/update.pb.h"
#include "rules/table/rule_set/rule_set.h"

// T9, T14: how the points stand, source by source, as far as one role knows.
namespace garrison {

class Standings {
 public:
  // With no sources.
  Standings() = default;
  Standings(const View& view, const RuleSet& rules);

  // The totals, and each source that is not as it was in `earlier`.
  [[nodiscard]] pb::Points since(const Standings& earlier) const;

  struct Standing {
    int points = 0;
    int most = 0;
    bool unsure = false;
    pb::Points::Hold hold = pb::Points::HOLD_UNSPECIFIED;

    friend bool operator==(const Standing&, const Standing&) = default;
  };

 private:
  struct Source {
    pb::Points::Source::KindCase kind = pb::Points::Source::KIND_NOT_SET;
    std::uint32_t id = 0;
    BySide<Standing> standings;
  };

  Standing& add(pb::Points::Source::KindCase kind, std::uint32_t id, Side side);

  // In the same order for every view of one match, with the awards last.
  std::vector<Source> sources_;
  BySide<Standing> totals_;
};

}  // namespace garrison
