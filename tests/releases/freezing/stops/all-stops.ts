import { BATTLE_STOPS } from "./battles";
import { BRIGADE_STOPS } from "./brigade";
import { BY_TURNS_STOPS } from "./by-turns";
import { SIEGE_STOPS } from "./sieges";
import { SKIRMISH_STOPS } from "./skirmish";
import { TABLE_STOPS } from "./table";
import { TEAM_STOPS } from "./teams";

export const ALL_STOPS = [
  ...TABLE_STOPS,
  ...BRIGADE_STOPS,
  ...SKIRMISH_STOPS,
  ...BATTLE_STOPS,
  ...SIEGE_STOPS,
  ...TEAM_STOPS,
  ...BY_TURNS_STOPS,
];
