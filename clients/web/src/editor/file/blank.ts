import { FileEntry } from "./entry";
import type { FileRules } from "./file-rules";
import { writeToml } from "./toml";

/** An empty table that can be played at once, so that every problem comes from a later change. */
export function blankScenario(rules: string, { newUnitKeys }: FileRules): string {
  const army = (home: string, south: number, name: string) => ({
    home,
    zone: { from: [0, south], to: [36, south + 4] },
    units: [{ name, ...newUnitKeys }],
  });
  return writeToml(
    new FileEntry({
      title: "New scenario",
      rules,
      table: [36, 24],
      turns: 6,
      red: army("north", 20, "Defenders"),
      blue: army("south", 0, "Attackers"),
    }),
  );
}
