#pragma once

#include <string>

#include "rules/brigade/troops/brigades.h"

namespace garrison {
GARRISON_PIECE_KIND(GeneralMarker, general, kGeneral, CommandId);
GARRISON_PIECE_KIND(CommandPoints, command_points, kCommandPoints, CommandId);
}  // namespace garrison

// B20: where generals stand. All of it is public.
namespace garrison::brigade {

inline CommandId command_of(const Position& position, const pb::Part& brigade) {
  return CommandId{position.layout().unit(unit_of(brigade)).command()};
}

inline const std::string& general_name(const Position& position, CommandId command) {
  return position.layout().command(command).general().name();
}

// Whether the brigade has a general on the table, within that range of it.
bool is_near_its_general(const Position& position, const pb::Part& brigade, Length range);

// Whether a general could stay at a point: on open ground, where the enemy has not reached him.
Result<> check_general_can_stand(const Position& position, const HouseRules& house, Side side,
                                 Point at);

// Puts a general at the end of a route, and tells of it. `words` follow his name.
void move_general(Resolution& resolution, CommandId command, const Route& route,
                  pb::GeneralMoved::Cause cause, std::string_view words);

// Sets down each general whose command has come on the table, and moves each whom the enemy has
// reached.
void settle_generals(Resolution& resolution, const HouseRules& house);

// Moves each general whom troops of `side` have reached on their way along a route.
void displace_generals_along(Resolution& resolution, const HouseRules& house, Side side,
                             const Route& route);

}  // namespace garrison::brigade
