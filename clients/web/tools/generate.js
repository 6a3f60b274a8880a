// Turns proto/ into TypeScript, in gen/.
import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";
import { client, installed, project } from "./paths.js";

const program = (pack, name) => join(dirname(installed(`${pack}/package.json`)), "bin", name);

const template = {
  version: "v2",
  plugins: [
    {
      local: [process.execPath, program("@bufbuild/protoc-gen-es", "protoc-gen-es")],
      out: join(client, "gen"),
      opt: "target=ts",
    },
  ],
};

execFileSync(
  program("@bufbuild/buf", "buf"),
  ["generate", join(project, "proto"), "--clean", "--template", JSON.stringify(template)],
  { stdio: "inherit" },
);
