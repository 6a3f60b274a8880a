import { Terrain_Kind, type Terrain } from "@proto/scenario";
import { counted, enumWords } from "../model/format";

/** "hedge", or "hill, 2 storeys high". */
export const describeTerrain = ({ kind, height }: Terrain) =>
  enumWords(Terrain_Kind[kind]) + (height ? `, ${counted(height, "storey")} high` : "");

/** The rule for each kind of ground that is more than T3 covers. */
const RULES: Partial<Record<Terrain_Kind, string>> = {
  [Terrain_Kind.HILL]: "T11",
  [Terrain_Kind.WALL]: "T12",
  [Terrain_Kind.HEDGE]: "T12",
  [Terrain_Kind.FENCE]: "T12",
  [Terrain_Kind.STREAM]: "T13",
};

export const ruleFor = ({ kind }: Terrain) => RULES[kind];
