#pragma once

#include <memory>
#include <string>
#include <vector>

#include "rules/table/rule_set/rule_set.h"

namespace garrison {

// Several actions that are given as one order. Each is judged on the table as those before it will
// leave it, so none may roll dice or depend on a secret.
class ActionSequence final : public Action {
 public:
  explicit ActionSequence(View before) : after_(std::move(before)) {}

  // The view on which to judge the next action.
  [[nodiscard]] const View& after() const { return after_; }
  [[nodiscard]] bool empty() const { return actions_.empty(); }

  void add(std::unique_ptr<Action> action);
  void set_summary(std::string summary) { preview_.set_summary(std::move(summary)); }

  void preview(const View& /*view*/, pb::Preview& preview) const override { preview = preview_; }
  void resolve(Resolution& resolution) const override;

 private:
  View after_;
  std::vector<std::unique_ptr<Action>> actions_;
  pb::Preview preview_;
};

}  // namespace garrison
