import type { Connection } from "./connection";

/** The server's limit on a file. It drops a connection that sends far more, without saying why. */
const LARGEST_SCENARIO_KIB = 256;

function checkSize(bytes: number, name: string): void {
  if (bytes <= LARGEST_SCENARIO_KIB * 1024) return;
  throw new Error(`${name} is over the ${LARGEST_SCENARIO_KIB} KiB limit for a scenario.`);
}

export async function readScenarioFile(chosen: File): Promise<Uint8Array> {
  checkSize(chosen.size, chosen.name);
  return new Uint8Array(await chosen.arrayBuffer());
}

export async function checkScenario(server: Connection, file: Uint8Array) {
  checkSize(file.length, "The file");
  return server.askUntilAnswered({ case: "checkScenario", value: { file } }, "scenarioChecked");
}

export const bytesOf = (text: string) => new TextEncoder().encode(text);
