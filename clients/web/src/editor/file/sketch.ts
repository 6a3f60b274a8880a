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
  commandOf,
  deploymentSections,
  includesEntry,
  pointsOf,
  tableSizeOf,
  unitsOf,
  type LayoutItem,
} from "./layout";
import { edgeOf, startOf } from "./starts";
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

const homeOf = (army: FileEntry) => EDGES.indexOf(army.word("home")) + 1;

/** An army's commands and units that arrive (T17). */
function sketchReinforcements(file: FileEntry, army: FileEntry) {
  const table = tableSizeOf(file);
  const whole = { ...table, centre: { x: table.width / 2, y: table.depth / 2 }, facing: 0 };
  const ids = unitsOf(file).map(({ id }) => id);
  const units = army.list("units");
  const arrivesBy = (unit: FileEntry) => (startOf(unit) ? unit : commandOf(army, unit));
  const arriving = [...army.list("commands"), ...units].filter((it) => it.has("arrives"));
  return arriving.map((it) => {
    const [entry] = [...it.list("entry"), ...(commandOf(army, it)?.list("entry") ?? [])].map(boxOf);
    return {
      name: it.name,
      toCome: units.flatMap((unit) =>
        arrivesBy(unit)?.id === it.id ? ids.indexOf(unit.id) + 1 : [],
      ),
      turn: it.number("arrives"),
      needs: it.number("arrives_on"),
      entry: entry ?? whole,
      edge: entry ? edgeOf(entry, table) : homeOf(army),
    };
  });
}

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
      home: homeOf(entry),
      zones: zonesOf(entry),
      sections: sectionsOf(entry),
      exit: { area },
      timetable: { side, reinforcements: sketchReinforcements(file, entry) },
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
