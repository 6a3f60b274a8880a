#include "rules/brigade/marches/brigade_marches.h"

#include "rules/brigade/deployment/deployment.h"
#include "rules/brigade/movement/move_order.h"
#include "rules/brigade/troops/brigades.h"
#include "rules/brigade/troops/readiness.h"

namespace garrison::brigade {

Result<Mover> BrigadeMarches::mover_of(const View& view, const pb::Part& part) const {
  GARRISON_TRY(brigade_to_order(view, part.id()));
  return mover_from(view, house_, part, view.rect_of(part).centre);
}

Judgement BrigadeMarches::judge_move(const View& view, const pb::Move& order) const {
  return brigade::judge_move(view, house_, order);
}

Result<pb::Part> BrigadeMarches::muster(const View& view, const pb::Placement& placement) const {
  return muster_brigade(view, house_, placement, {});
}

}  // namespace garrison::brigade
