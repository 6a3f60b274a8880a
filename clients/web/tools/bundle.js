// Writes the site into the folder named on the command line. CMakeLists.txt lists its files.
import { atob } from "node:buffer";
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { build } from "esbuild";
import subsetFont from "subset-font";
import "./generate.js";
import { client, installed, project } from "./paths.js";
import { rulebooksPage } from "./rulebooks.js";

/** The screens of the main page that are fetched when they are wanted. */
const PARTS = ["umpire-part", "replay-part"];
const BUNDLES = [
  ...["app", "editor", "lesson", "report"].flatMap((name) => [`${name}.js`, `${name}.css`]),
  ...PARTS.map((name) => `${name}.js`),
];
const PAGES = ["index.html", "editor.html", "lesson.html", "report.html"];
// The PNGs are icon.svg at the sizes that phones ask for.
const COPIED = [
  "icon.svg",
  "icon-192.png",
  "icon-512.png",
  "apple-touch-icon.png",
  "app.webmanifest",
];

const FONTS = {
  "sans.woff2": "@fontsource/source-sans-3/files/source-sans-3-latin-400-normal.woff2",
  "sans-bold.woff2": "@fontsource/source-sans-3/files/source-sans-3-latin-600-normal.woff2",
};
const SERIF = "@fontsource/alegreya/files/alegreya-latin-700-normal.woff2";

/** The packages that reach the browser, and so whose licences must go with the page. */
const SHIPPED = [
  "preact",
  "@preact/signals",
  "@preact/signals-core",
  "@bufbuild/protobuf",
  "@noble/hashes",
  "fflate",
  "uqr",
  "@decimalturn/toml-patch",
  ...["commands", "language", "legacy-modes", "search", "state", "streamparser", "view"].map(
    (name) => `@codemirror/${name}`,
  ),
  "@lezer/common",
  "@lezer/highlight",
  "@marijn/find-cluster-break",
  "crelt",
  "style-mod",
  "w3c-keyname",
  "@fontsource/source-sans-3",
  "@fontsource/alegreya",
];

function licenceOf(name) {
  const folder = join(project, "node_modules", name);
  const { version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = join(folder, "LICENSE");
  return `${name} ${version}: ${license}\n\n${existsSync(file) ? readFileSync(file, "utf8") : ""}`;
}

/** Generated code holds each schema in base64, which compresses half as well as the bytes themselves. */
const schemasAsBytes = {
  name: "schemas-as-bytes",
  setup: ({ onLoad }) =>
    onLoad({ filter: /_pb\.ts$/ }, ({ path }) => ({
      loader: "ts",
      contents: readFileSync(path, "utf8").replace(
        /fileDesc\("(.*?)"/,
        (_, schema) => `fileDesc(btoa(${JSON.stringify(atob(schema))})`,
      ),
    })),
};

const site = resolve(process.argv[2]);

const settings = {
  outdir: site,
  bundle: true,
  minify: true,
  format: "esm",
  target: ["es2022", "safari16", "firefox115", "chrome110"],
  loader: { ".toml": "text" },
  external: ["*.woff2", "*/qr-code.js", ...PARTS.map((name) => `*/${name}.js`)],
  plugins: [schemasAsBytes],
  logLevel: "warning",
};

// Every part imports the main page, so what they share is one file: the page itself.
await build({
  ...settings,
  entryPoints: PARTS.map((name) => join(client, `src/${name}.ts`)),
  splitting: true,
  chunkNames: "app",
});

await build({
  ...settings,
  entryPoints: [
    { in: join(client, "src/style/all.css"), out: "app" },
    // A page of its own, so that players never fetch it.
    { in: join(client, "src/editor/main.tsx"), out: "editor" },
    { in: join(client, "src/editor/style/all.css"), out: "editor" },
    // So are the lessons.
    { in: join(client, "src/lesson-main.tsx"), out: "lesson" },
    { in: join(client, "src/lessons/style.css"), out: "lesson" },
    // So is the battle report, whose style sheet is not the client's.
    { in: join(client, "src/archive/report/main.tsx"), out: "report" },
    { in: join(client, "src/archive/report/style.css"), out: "report" },
    // Few players ever show a QR code, so it is fetched when one is wanted.
    { in: join(client, "src/club/qr-code.ts"), out: "qr-code" },
    { in: join(client, "src/service-worker.ts"), out: "service-worker" },
  ],
});

for (const name of BUNDLES) {
  writeFileSync(join(site, `${name}.gz`), gzipSync(readFileSync(join(site, name)), { level: 9 }));
}

// Brotli is slow to make, so it is kept for what every player fetches.
for (const name of ["app.js", "app.css"]) {
  writeFileSync(join(site, `${name}.br`), brotliCompressSync(readFileSync(join(site, name))));
}

// An open page compares its stamp with the one that is served, to learn of an upgrade.
const hash = createHash("sha256");
for (const name of BUNDLES) hash.update(readFileSync(join(site, name)));
for (const name of PAGES) hash.update(readFileSync(join(client, "static", name)));
const stamp = hash.digest("hex").slice(0, 32);
for (const name of PAGES) {
  const page = readFileSync(join(client, "static", name), "utf8");
  writeFileSync(join(site, name), page.replace('content="BUILD"', `content="${stamp}"`));
}

for (const name of COPIED) copyFileSync(join(client, "static", name), join(site, name));
for (const [name, source] of Object.entries(FONTS)) {
  copyFileSync(installed(source), join(site, name));
}
// It keeps every letter, and loses its ligatures and other forms, which are a quarter of its weight.
const letters = String.fromCodePoint(...Array(0x2300).keys());
writeFileSync(
  join(site, "serif-bold.woff2"),
  await subsetFont(readFileSync(installed(SERIF)), letters, {
    targetFormat: "woff2",
    noLayoutClosure: true,
  }),
);
writeFileSync(join(site, "rules.html"), rulebooksPage());
writeFileSync(join(site, "licences.txt"), SHIPPED.map(licenceOf).join("\n\n"));
