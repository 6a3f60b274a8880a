#include "rules/table/marches/action_sequence.h"

#include <utility>

namespace garrison {

void ActionSequence::add(std::unique_ptr<Action> action) {
  pb::Preview own;
  action->preview(after_, own);
  own.clear_summary();
  preview_.MergeFrom(own);

  SeededDice unused(0);
  Resolution trial(after_.layout(), State(after_), unused);
  action->resolve(trial);
  after_ = trial.view(after_.role());
  actions_.push_back(std::move(action));
}

void ActionSequence::resolve(Resolution& resolution) const {
  for (const std::unique_ptr<Action>& action : actions_) action->resolve(resolution);
}

}  // namespace garrison
