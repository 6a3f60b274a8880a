// The page's own reading of a file as a scenario, for while the server has none.
import { create } from "@bufbuild/protobuf";
import { Side } from "@proto/basics";
import { ScenarioSchema, Terrain_Kind, type Scenario } from "@proto/scenario";
import { clamp } from "../../model/geometry";
import { SIDES } from "../../model/sides";
import { boxOf, EDGES } from "./boxes-and-walls";
import { isWithin, type FileEntry } from "./entry";
import type { FileRules } from "./file-rules";
import {
  armyName,
  armyOf,
  deploymentSections,
  includesEntry,
  pointsOf,
  tableSizeOf,
  type LayoutItem,
} from "./layout";
import { HIGHEST_HILL, terrainKind } from "./terrain";

function sketchTerrain({ entry, box, trace }: LayoutItem) {
  const { kind } = terrainKind(entry.word("kind"));
  const height = clamp(Math.round(entry.number("height") ?? 1), 1, HIGHEST_HILL);
  return {
    kind,
    name: entry.name,
    shape: box,
    height: kind === Terrain_Kind.HILL ? height : 0,
    ...(trace && { [trace.key]: trace.points, width: trace.width }),
  };
}

const sketchWorth = ({ entry, box }: LayoutItem, index: number) => ({
  id: index + 1,
  name: entry.name,
  shape: box,
  redPoints: pointsOf(entry, Side.RED),
  bluePoints: pointsOf(entry, Side.BLUE),
});

/** As much of a scenario as the map needs in order to draw it. */
export function sketchOf(file: FileEntry, items: LayoutItem[], rules: FileRules): Scenario {
  const all = (kind: LayoutItem["kind"]) => items.filter((item) => item.kind === kind);
  const sections = all("section");
  const zonesOf = (deployer: FileEntry) =>
    deployer.list("zone").flatMap((zone) => boxOf(zone) ?? []);
  const sectionsOf = (deployer: FileEntry) => {
    const allowed = deploymentSections(file, deployer);
    return sections.flatMap(({ entry }, index) => (includesEntry(allowed, entry) ? index + 1 : []));
  };
  const army = (side: Side) => {
    const entry = armyOf(file, side);
    const [area] = entry.list("exit").map(boxOf);
    return {
      name: armyName(file, side),
      home: EDGES.indexOf(entry.word("home")) + 1,
      zones: zonesOf(entry),
      sections: sectionsOf(entry),
      exit: { area },
    };
  };
  const commands = SIDES.flatMap((side) => {
    const entry = armyOf(file, side);
    return entry.list("commands").map((command) => ({
      side,
      name: command.name,
      zones: zonesOf(command.has("zone") ? command : entry),
      sections: sectionsOf(command.has("sections") ? command : entry),
    }));
  });
  return create(ScenarioSchema, {
    title: file.text("title"),
    rules: file.word("rules"),
    ...tableSizeOf(file),
    red: army(Side.RED),
    blue: army(Side.BLUE),
    commands: commands.map((command, index) => ({ ...command, id: index + 1 })),
    terrain: all("terrain").map(sketchTerrain),
    objectives: all("objective").map(sketchWorth),
    sections: sections.map((item, index) => ({
      ...sketchWorth(item, index),
      storeys: Math.max(item.entry.number("storeys") ?? 1, 1),
      ...rules.sketchSection?.(file, item.entry),
    })),
    openings: all("opening").map(({ entry, box, title }, index) => ({
      id: index + 1,
      name: title,
      ...rules.sketchOpening?.(entry),
      section: sections.findIndex((section) => isWithin(entry.id, section.entry.id)) + 1,
      at: box.centre,
      facing: box.facing,
    })),
  });
}
