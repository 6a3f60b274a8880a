import { fileURLToPath } from "node:url";

export const SCENARIOS_FOLDER = fileURLToPath(new URL(".", import.meta.url));

export const scenarioFile = (name: string) => `${SCENARIOS_FOLDER}${name}.toml`;
