#include "rules/brigade/troops/readiness.h"

namespace garrison::brigade {

Result<const pb::Part*> brigade_to_order(const View& view, std::uint32_t id) {
  Result<const pb::Part*> brigade = view.own_part(id);
  if (!brigade) return brigade;
  if (is_routing(**brigade))
    return refuse("B3", "{} is routing and takes no orders", view.name(**brigade));
  if ((*brigade)->brigade().ordered()) {
    return refuse("B2", "{} has had its order for this move", view.name(**brigade));
  }
  return brigade;
}

}  // namespace garrison::brigade
