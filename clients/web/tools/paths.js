import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const client = fileURLToPath(new URL("..", import.meta.url));
export const project = join(client, "../..");

/** The path of a file in an installed package. */
export const installed = createRequire(import.meta.url).resolve;
