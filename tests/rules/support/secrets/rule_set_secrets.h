#pragma once

#include <cstddef>
#include <string>

#include "tests/rules/support/secrets/secrets.h"

namespace garrison {

// What the tests of secrecy must know of a rule set.
class RuleSetSecrets {
 public:
  virtual ~RuleSetSecrets() = default;

  // Gives the side other secrets, and changes no public piece.
  virtual void redraw(Resolution& resolution, Side side, Random& random) const = 0;
  // Changes whatever the enemy is not told of an order.
  virtual void redraw(pb::Order& order, Random& random) const = 0;

  // These give, in any words, the hidden facts that a rule shows and no others; or nothing. What
  // they name is not checked further, so they must name as little as the rulebook does.
  [[nodiscard]] virtual std::string shown_by_order(const Telling& telling) const = 0;
  [[nodiscard]] virtual std::string shown_by_event(const Telling& telling,
                                                   std::size_t index) const = 0;
};

namespace brigade {
const RuleSetSecrets& secrets();
}

namespace skirmish {
const RuleSetSecrets& secrets();
}

}  // namespace garrison
