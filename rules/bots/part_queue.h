#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "rules/game/smart_bot.h"

namespace garrison {

// Goes through some parts once, so that each is not looked at again before every order.
class PartQueue {
 public:
  explicit PartQueue(std::vector<PartId> parts) : parts_(std::move(parts)) {}

  // The first intent that `intent_for(part)` gives. A part stays until it gives none.
  template <typename IntentFor>
  std::optional<Intent> next(const View& view, const IntentFor& intent_for) {
    for (; next_ < parts_.size(); ++next_) {
      const auto* part = view.find<pb::Part>(parts_[next_]);
      if (part == nullptr || !view.commands(unit_of(*part))) continue;
      if (std::optional<Intent> intent = intent_for(*part)) return intent;
    }
    return std::nullopt;
  }

 private:
  std::vector<PartId> parts_;
  std::size_t next_ = 0;
};

}  // namespace garrison
