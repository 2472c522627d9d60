import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { run, serve } from "../cli/run.js";
import { temporaryFolder } from "../cli/temporary-folder.js";
import { brokenLinks } from "../docs/broken-links.js";
import { manualPages } from "../docs/markdown.js";
import { copyCheckout, exec, npm, packLibrary } from "./npm.js";
import { typeCheck } from "./type-check.js";

const SETUP_MILLISECONDS = 300_000;
const STALE = "dist/src/deleted-long-ago.js";
const { exports } = JSON.parse(readFileSync("package.json", "utf8"));
const ENTRY_POINTS = Object.keys(exports)
  .filter((path) => !path.endsWith(".json"))
  .map((path) => path.replace(".", "earshot"));

const PROGRAM = `
${ENTRY_POINTS.map((name, i) => `import * as entry${i} from "${name}";`).join("\n")}
import { findPath, type Horde, type Squad, type Stalker, type StalkerEvent } from "earshot";
import type { mountInspector } from "earshot/inspector";
import { parseLevel, squadOf } from "earshot/levels";
import type { Outcome } from "earshot/playtest";

// @ts-expect-error The types are real, not any.
const outcome: Outcome = "drawn";
// @ts-expect-error So are the inspector's.
const over: Parameters<typeof mountInspector>[0]["over"] = "canvas";
// @ts-expect-error A misspelt type of event does not compile.
const isMisspelt = (event: StalkerEvent) => event.type === "struk";
const doorOf = (event: StalkerEvent): string => (event.type === "took-door" ? event.door : "");
const fieldsOf = ({ type, door, volume, from }: StalkerEvent) => [type, door, volume, from];
// @ts-expect-error A horde's internals are hidden.
type HordeInternals = Horde["engine"];
// @ts-expect-error So are a stalker's.
type StalkerInternals = Stalker["inner"];
const { grid } = parseLevel("#####\\n#...#\\n#####");
// Whatever its guards' data, a squad is a Squad.
const fromMarkers = squadOf(parseLevel("#G.#"));
const squad: Squad = fromMarkers;
const { length } = findPath(grid, { x: 1.5, y: 1.5 }, { x: 3.5, y: 1.5 });
const names = [${ENTRY_POINTS.map((_, i) => `entry${i}`).join()}].map((entry) => Object.keys(entry).sort());
console.log(JSON.stringify({ length, names }));
`;

/** npm builds what it installs from git. The commit holds a file of an old build, which must not be left in. */
function commitToGit(folder) {
  copyCheckout(folder, "dist");
  mkdirSync(join(folder, "dist/src"), { recursive: true });
  writeFileSync(join(folder, STALE), "");
  const author = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
  exec(folder, "git", "init");
  exec(folder, "git", "add", ".");
  exec(folder, "git", "add", "--force", STALE);
  exec(folder, "git", ...author, "commit", "--no-verify", "--message", "Snapshot");
  return `git+${pathToFileURL(folder).href}`;
}

describe.each([
  ["a tarball", packLibrary],
  ["a git URL", commitToGit],
])("installed from %s", (_, publish) => {
  const source = temporaryFolder({}, afterAll);
  const cwd = temporaryFolder({ "package.json": '{ "type": "module" }', "main.ts": PROGRAM }, afterAll);
  const installed = join(cwd, "node_modules/earshot");

  beforeAll(() => {
    npm(cwd, "install", "--prefer-offline", "--no-audit", "--no-fund", publish(source));
  }, SETUP_MILLISECONDS);

  test("the package holds a fresh build, the examples and the whole manual, and no source", () => {
    const files = readdirSync(installed, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => relative(installed, join(parentPath, name)).replaceAll(sep, "/"));
    const others = files.filter((file) => !/^(dist|examples|docs\/images)\//.test(file));
    expect(new Set(others)).toEqual(new Set([...manualPages(), "LICENSE", "package.json"]));
    expect(manualPages().flatMap((page) => brokenLinks(join(installed, page)))).toEqual([]);
    expect(files).not.toContain(STALE);
  });

  test("every entry point imports, with types that need no others", async () => {
    expect(existsSync(join(cwd, "node_modules/preact"))).toBe(false);
    expect(typeCheck(cwd, { lib: ["es2023", "dom"], types: [] })).toEqual([]);
    const entries = await Promise.all(ENTRY_POINTS.map((name) => import(name)));
    const { stdout, stderr } = await run("main.js", [], { cwd });
    expect(stderr).toBe("");
    expect(JSON.parse(stdout)).toEqual({
      length: 2,
      names: entries.map((entry) => Object.keys(entry).sort()),
    });
  });

  test("the earshot command runs a playtest", () => {
    const args = "playtest hunt --runs 1 --bot idle --set timeLimit=1 --json".split(" ");
    const { runs } = JSON.parse(npm(cwd, "exec", "--no", "--", "earshot", ...args));
    expect(runs).toMatchObject([{ seed: 1, outcome: "timeout", seconds: 1 }]);
  });

  test("earshot play serves the page and its script", async () => {
    const url = await serve(join(installed, "dist/apps/cli/main.js"), ["--port", "0", "--no-open"], { cwd });
    const page = await (await fetch(url)).text();
    const script = await fetch(new URL(/<script[^>]* src="(.*?)"/.exec(page)[1], url));
    expect([script.status, script.headers.get("content-type")]).toEqual([200, "text/javascript"]);
  });
});
