// Lints one small file per case, in a temporary folder, with a copy of the real configuration.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const MIDDLE = ["sense", "believe", "decide", "direct"];
const MAY_IMPORT = {
  core: [],
  space: ["core"],
  ...Object.fromEntries(MIDDLE.map((layer) => [layer, ["core", "space"]])),
  world: ["core", "space", "sense", "believe", "decide"],
  npcs: ["core", "space", ...MIDDLE],
  levels: ["core", "space"],
  playtest: ["core", "space", "levels"],
};
const LAYERS = [...Object.keys(MAY_IMPORT), "inspector"];
const INEXACT = `random exp expm1 log log2 log10 log1p pow cbrt hypot
  sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh`.split(/\s+/);
const AMBIENT = [
  "Date",
  "performance",
  "setTimeout",
  "setInterval",
  "window",
  "document",
  "process",
  "crypto",
];

const files = [];

/** Adds a file that must break `rule` and no other, or none if `rule` is null. */
function sample(folder, code, rule, name = `case-${files.length}.ts`) {
  const file = { path: `${folder}/${name}`, code, rule };
  files.push(file);
  return file;
}

function importing(folder, source, isAllowed = false) {
  const rule = isAllowed ? null : "no-restricted-imports";
  return [
    sample(folder, `import { a } from "${source}"; export const b = a;`, rule),
    sample(folder, `import type { A } from "${source}"; export type B = A;`, rule),
    sample(folder, `export { a } from "${source}";`, rule),
    sample(folder, `export const a = import("${source}");`, rule),
  ];
}

const layerCases = (layer, allowed) => [
  ...LAYERS.filter((other) => other !== layer).flatMap((other) => [
    ...importing(`src/${layer}`, `../${other}/a.js`, allowed.includes(other)),
    ...importing(`src/${layer}/deep`, `../../${other}/deep/a.js`, allowed.includes(other)),
    ...importing(`src/${layer}`, `./../../src/${other}/a.js`, allowed.includes(other)),
  ]),
  ...["earshot", "earshot/levels", "../index.js", "../../games/hunt/a.js", "../../apps/cli/a.js"].flatMap(
    (source) => importing(`src/${layer}`, source),
  ),
  ...importing(`src/${layer}`, "node:fs", layer === "levels"),
  ...importing(`src/${layer}/deep`, "../a.js", true),
];

const inSimulation = (code, rule) =>
  ["src/npcs/guards", "games/hunt/rules"].map((at) => sample(at, code, rule));

const CASES = {
  ...Object.fromEntries(
    Object.entries(MAY_IMPORT).map(([layer, allowed]) => [
      `${layer} imports only what lies below it`,
      layerCases(layer, allowed),
    ]),
  ),
  "kinds reach the world only through its public face": [
    ...importing("src/npcs/dogs", "../../world/index.js", true),
    ...importing("src/npcs/dogs", "../../world/engine.js"),
    ...importing("src/npcs/dogs", "../../world/movement/index.js"),
  ],
  "the main entry point imports no other entry point": [
    sample("src", 'export { a } from "./levels/a.js";', "no-restricted-imports", "index.ts"),
  ],
  "Node's modules cannot hide without their prefix": inSimulation('import "fs";', "prefer-node-protocol"),
  "games import only the public entry points": [
    ...["../../src/core/a.js", "./../../dist/src/index.js", "../../apps/cli/a.js", "node:fs"].flatMap(
      (source) => importing("games/hunt", source),
    ),
    ...importing("games/hunt/draw", "../../../src/index.js"),
    ...["earshot", "earshot/playtest", "../kit/a.js"].flatMap((source) =>
      importing("games/hunt", source, true),
    ),
  ],
  "imports form no cycle": [
    sample("src/core", 'import { b } from "./egg.js"; export const a = [b];', "no-cycle", "hen.ts"),
    sample("src/core", 'import { a } from "./hen.js"; export const b = [a];', "no-cycle", "egg.ts"),
  ],
  "in games and apps, not even imports of types form a cycle": ["games/hunt", "apps/cli"].flatMap((at) => [
    sample(at, 'import type { B } from "./egg.js"; export type A = B[];', "no-cycle", "hen.ts"),
    sample(at, 'import type { A } from "./hen.js"; export type B = A[];', "no-cycle", "egg.ts"),
  ]),
  "simulation does not use **": [
    ...inSimulation("export const a = Math.PI ** 2;", "no-exponent"),
    ...inSimulation("export function f(a: number): number { return (a **= 2); }", "no-exponent"),
  ],
  "simulation uses only the exact parts of Math": [
    ...INEXACT.flatMap((name) => inSimulation(`export const a = Math.${name};`, "no-restricted-properties")),
    ...inSimulation("export const { exp } = Math;", "no-restricted-properties"),
    ...inSimulation("export const a = Math.sqrt(Math.floor(2 * Math.PI));", null),
  ],
  "simulation reads no clock and no host": AMBIENT.flatMap((name) =>
    inSimulation(`export const a = ${name};`, "no-restricted-globals"),
  ),
  "simulation has no module-level variables": [
    ...["let", "var", "export let"].flatMap((keyword) =>
      inSimulation(`${keyword} a = 0; export const next = (): number => a++;`, "no-module-state"),
    ),
    ...inSimulation("export function f(): number { let a = 0; a++; return a; }", null),
  ],
  "drawing and apps may use the clock and all of Math": ["games/hunt/draw", "games/kit", "apps/cli"].map(
    (folder) => sample(folder, "export const a = Math.sin(Date.now()) ** 2;", null),
  ),
  "nothing is typed any": ["src/core", "games/hunt/draw", "apps/cli"].map((folder) =>
    sample(folder, "export type A = any;", "no-explicit-any"),
  ),
};

let folder;
let diagnostics;

beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), "earshot-lint-"));
  for (const path of [".oxlintrc.json", "lint"])
    cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  for (const { path, code } of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), code);
  }
  const oxlint = join(ROOT, "node_modules/oxlint/bin/oxlint");
  const settings = { cwd: folder, encoding: "utf8", maxBuffer: Infinity };
  ({ diagnostics } = JSON.parse(spawnSync(process.execPath, [oxlint, "--format=json"], settings).stdout));
});

afterAll(() => rmSync(folder, { recursive: true }));

test.each(Object.entries(CASES))("the linter checks that %s", (_, samples) => {
  const errorsIn = (path) =>
    diagnostics
      .filter(({ filename, severity }) => filename === path && severity === "error")
      .map(({ code }) => /\((.+)\)/.exec(code)?.[1]);
  const judged = samples.map((file) => ({ ...file, found: errorsIn(file.path).join() }));
  expect(judged.filter(({ rule, found }) => found !== (rule ?? ""))).toEqual([]);
});
