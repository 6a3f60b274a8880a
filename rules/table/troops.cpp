#include "rules/table/troops.h"

#include <fmt/core.h>

namespace garrison {
namespace {

pb::Losses& edit_losses(Play& play, UnitId unit) {
  auto& losses = play.edit<pb::Losses>(unit);
  losses.set_unit(raw(unit));
  return losses;
}

}  // namespace

pb::Event& move_part(Play& play, PartId id, const Rect& footprint, const Route& route,
                     pb::Moved::Manner manner, std::string_view rule, std::string text) {
  auto& part = play.edit<pb::Part>(id);
  part.set_section(0);
  *part.mutable_footprint() = to_message(footprint);
  play.set_secrecy<pb::Part>(id, kPublic);

  pb::Event& event = play.tell(rule, part, std::move(text));
  pb::Moved& moved = *event.mutable_moved();
  moved.set_unit(part.unit());
  moved.set_part(part.id());
  moved.set_manner(manner);
  *moved.mutable_route() = to_message(route);
  return event;
}

void lose_models(Play& play, PartId id, int models, std::string_view rule, std::string text,
                 std::optional<Point> at) {
  auto& part = play.edit<pb::Part>(id);
  if (!at && !play.is_hidden(part)) at = play.rect_of(part).centre;
  pb::Suffered& suffered = *play.tell({rule, part.side(), at}, std::move(text)).mutable_suffered();
  suffered.set_unit(part.unit());
  suffered.set_lost(models);

  pb::Losses& losses = edit_losses(play, unit_of(part));
  losses.set_lost(losses.lost() + models);
  part.set_models(part.models() - models);
  if (part.models() == 0) play.remove<pb::Part>(id);
}

bool reaches_exit(const Table& table, Side side, const Rect& footprint) {
  const pb::Army& army = table.army(side);
  return army.has_exit() && within(from_message(army.exit().area()), footprint, {});
}

void leave_by_exit(Play& play, PartId id) {
  const pb::Part& part = play.part(id);
  pb::Exited& exited =
      *play.tell("T9", part, fmt::format("{}: off the table by the exit.", play.name(part)))
           .mutable_exited();
  exited.set_unit(part.unit());
  exited.set_models(part.models());

  pb::Losses& losses = edit_losses(play, unit_of(part));
  losses.set_exited(losses.exited() + part.models());
  play.remove<pb::Part>(id);
}

}  // namespace garrison
