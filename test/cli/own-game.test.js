import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { playtest, recordRun } from "earshot/playtest";
import { expect, test } from "vitest";
import { race } from "../playtest/race.js";
import { besideRace, raceWith } from "./own-game.js";
import { run, start, TOY } from "./run.js";
import { temporaryFolder } from "./temporary-folder.js";

const RACE = `import { race } from "${new URL("../playtest/race.js", import.meta.url)}";`;
const play = (line) => ["playtest", "./game.mjs", ...line.split(" ")];

test("a module's one game is played whatever its name, and what it prints stays out of the JSON", async () => {
  const cwd = temporaryFolder({
    "my game #1.mjs": `${RACE} console.log("loading"); export const SPEED = 3;
      export const mine = { ...race, create(setup) { console.log("x".repeat(40000)); return race.create(setup); } };`,
  });
  const { stdout, stderr } = await run(TOY, ["playtest", "my game #1.mjs", "--runs", "3", "--json"], { cwd });
  expect(JSON.parse(stdout)).toEqual({ ...playtest(race, { runs: 3 }), failures: [] });
  expect(stderr).toContain("loading");
  expect(stderr.match(/x{40000}/g)).toHaveLength(3);
});

test("a bad module is named with the cause", async () => {
  const cases = [
    ["game.ts", "", "It is TypeScript. Compile"],
    ["broken.mjs", "export default {", "It has a syntax error"],
    ["none.mjs", "export const speed = 3;", "It exports no Game, only speed"],
    ["two.mjs", `${RACE} export const a = race, b = { ...race };`, "It exports several games: a, b"],
    ["part.mjs", `${RACE} export default { ...race, view: 1 };`, "game.view must be a function"],
    ["alone.mjs", 'import "earshot/levels";', 'It imports "earshot", which is not installed'],
  ];
  // In a process of its own, where it is Node that imports them and not the test runner.
  const script = `import { loadGame } from "${new URL("../../dist/apps/cli/load-game.js", import.meta.url)}";
    for (const path of process.argv.slice(2)) await loadGame(path).catch((error) => console.log(String(error)));`;
  const cwd = temporaryFolder({ ...Object.fromEntries(cases), "load.mjs": script });
  const all = [...cases, ["absent.js", null, "There is no such file"]];
  const { stdout } = await run(
    "load.mjs",
    all.map(([path]) => path),
    { cwd },
  );
  expect(stdout.trim().split("\n")).toEqual(
    all.map(([path, , cause]) => expect.stringContaining(`InputError: ${path}: ${cause}`)),
  );
});

test("runs that throw, hang, exit or fill the heap are reported by seed, and the rest finish", async () => {
  const options = besideRace(`
    if (seed === 2) null.x;
    if (seed === 3) for (;;);
    if (seed === 4) process.exit(0);
    if (seed === 5) for (const hoard = []; ; ) hoard.push(new Array(100000).fill(0.5))`);
  const { status, stdout, stderr } = await run(
    TOY,
    play("--runs 7 --workers 2 --patience 3 --memory 32 --json"),
    options,
  );
  const { runs, failures } = JSON.parse(stdout);
  expect(runs).toEqual(playtest(race, { runs: 7 }).runs.filter(({ seed }) => seed < 2 || seed > 5));
  expect(failures).toEqual(
    [
      ["crash", /^TypeError/],
      ["hang", /No tick ended in 3 s/],
      ["crash", /process.exit\(0\)/],
      ["crash", /out of memory/],
    ].map(([kind, text], i) => ({
      seed: i + 2,
      settings: { length: 90 },
      kind,
      message: expect.stringMatching(text),
    })),
  );
  expect(stderr).toMatch(/seed 2 crashed: TypeError.*\n +at .*game.mjs[^]*seed 3 hung/);
  expect(status).toBe(1);
});

test("--memory holds whatever NODE_OPTIONS says", async () => {
  const { cwd } = besideRace(
    'console.log(process.getBuiltinModule("v8").getHeapStatistics().heap_size_limit)',
  );
  const env = { ...process.env, NODE_OPTIONS: "--max-old-space-size=4096 --max-semi-space-size=256" };
  const { stderr } = await run(TOY, play("--runs 1 --memory 100"), { cwd, env });
  // The rest is the nursery.
  expect(Number(stderr) / 2 ** 20).toBeGreaterThanOrEqual(100);
  expect(Number(stderr) / 2 ** 20).toBeLessThan(150);
});

test("a run that takes long, but keeps ticking, is not taken for hung", async () => {
  const cwd = temporaryFolder({
    "game.mjs": raceWith().replace(
      "...race,",
      "...race, step(...args) { sleep(0.04); race.step(...args); },",
    ),
  });
  expect(await run(TOY, play("--runs 1 --set length=50 --patience 1"), { cwd })).toMatchObject({
    status: 0,
    stderr: "",
  });
});

test.each([
  ["SIGINT", 130],
  ["SIGTERM", 143],
])("%s sums up what has finished, writes a whole report and exits %d", async (signal, code) => {
  const options = besideRace('if (seed === 4) { fs.writeSync(2, "stuck"); sleep(1000); }');
  const { child, output, ended } = start(TOY, play("--workers 1 --patience 900 --report a.html"), options);
  await expect.poll(() => output.stderr, { timeout: 60_000 }).toBe("stuck");
  child.kill(signal);
  const { status, stdout } = await ended;
  expect(stdout).toMatch(/seeds 1 to 3\n[^]*Cut short +after 3 of 100 runs/);
  expect(readFileSync(join(options.cwd, "a.html"), "utf8")).toMatch(/after 3 of 100 runs[^]*<\/html>\n$/);
  expect(readdirSync(options.cwd).sort()).toEqual(["a.html", "game.mjs"]);
  expect(status).toBe(code);
});

test("--record saves each run under its seed and setting, and replay takes the module in either way", async () => {
  const options = besideRace();
  await run(TOY, play("--runs 2 --sweep length=5,9 --record out/runs"), options);
  const folder = join(options.cwd, "out/runs");
  expect(readdirSync(folder).sort()).toEqual(
    ["1-length=5", "1-length=9", "2-length=5", "2-length=9"].map((name) => `race-${name}.json`),
  );
  const file = join(folder, "race-2-length=9.json");
  expect(readFileSync(file, "utf8")).toBe(recordRun(race, { seed: 2, settings: { length: 9 } }).recording);

  const other = { cwd: temporaryFolder({ "game.mjs": raceWith("setup.settings.length++") }) };
  expect(await run(TOY, ["replay", file, "--game", "./game.mjs"], options)).toMatchObject({ status: 0 });
  expect((await run(TOY, ["replay", "./game.mjs", file], other)).stdout).toMatch(/differs first at tick 0/);
});

test("a recording that names a module does not get it loaded", async () => {
  const { recording } = recordRun({ ...race, name: "./game.mjs" });
  const cwd = temporaryFolder({ "run.json": recording, "game.mjs": 'console.log("loaded");' });
  const { status, stdout, stderr } = await run(TOY, ["replay", "run.json"], { cwd });
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(/Unknown game .* add --game/);
});
