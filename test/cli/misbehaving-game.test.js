import { playtest, recordRun } from "earshot/playtest";
import { expect, test } from "vitest";
import { race } from "../playtest/race.js";
import { besideRace, raceWith } from "./own-game.js";
import { run, TOY } from "./run.js";
import { temporaryFolder } from "./temporary-folder.js";

const { recording } = recordRun(race);

/** Runs a command line beside a module, a level and a recording of the race. */
const runWith = (module, line) =>
  run(TOY, line.split(" "), {
    cwd: temporaryFolder({ "game.mjs": module, "run.json": recording, "yard.txt": "###\n#.#\n###" }),
  });

test("an error that a run leaves pending is that run's crash, even if it is the last, and spoils no other", async () => {
  const options = besideRace(`
    const fail = () => { throw new Error("late " + seed); };
    if (seed === 2) void (async () => fail())();
    if (seed === 4) setImmediate(() => setImmediate(() => setImmediate(fail)));
    if (seed === 6) setInterval(fail, 20);
    if (seed === 8) fs.promises.readFile("game.mjs").then(fail);
    if (seed === 10) import("node:timers/promises").then(({ setTimeout }) => setTimeout(30)).then(fail);
    if (seed === 12) setTimeout(() => setTimeout(fail, 20), 20);
    if (seed === 3) clearTimeout(setTimeout(fail, 1));
    if (seed === 5) for (const delay of [60, 30000]) setTimeout(fail, delay);
    if (seed === 5) import("node:timers").then(({ setInterval }) => setInterval(fail, 60));
    if (seed === 5) import("node:timers/promises").then(({ setTimeout }) => setTimeout(60)).then(fail);
    if (seed === 1) (function again() { setImmediate(again); })();
    if (seed === 7) Promise.reject(new Error("handled")).catch(() => {});
    if (seed === 9) setInterval(() => {}, 1);
    if (seed === 11) (function again() { setTimeout(again, 16); })();`);
  const { status, stdout } = await run(
    TOY,
    "playtest game.mjs --runs 12 --workers 1 --json".split(" "),
    options,
  );
  const { runs, failures } = JSON.parse(stdout);
  expect(failures).toMatchObject(
    [2, 4, 6, 8, 10, 12].map((seed) => ({ seed, kind: "crash", message: `Error: late ${seed}` })),
  );
  expect(runs).toEqual(playtest(race, { runs: 12 }).runs.filter(({ seed }) => seed % 2 === 1));
  expect(status).toBe(1);
});

test("an error from nested immediates is the crash of a playtest's only run", async () => {
  const module = raceWith("setImmediate(() => setImmediate(() => null.x))");
  const { status, stdout } = await runWith(module, "playtest game.mjs --runs 1 --json");
  expect([status, JSON.parse(stdout).failures]).toMatchObject([1, [{ seed: 1, kind: "crash" }]]);
});

test("an option may have a function among its fields", async () => {
  const options = "options: { ...race.options, length: { ...race.options.length, format: (x) => x } },";
  const module = raceWith().replace("...race,", `...race, ${options}`);
  expect(await runWith(module, "playtest game.mjs --runs 1 --set length=5")).toMatchObject({
    status: 0,
    stderr: "",
  });
});

test("an async step is refused before any run", async () => {
  expect(
    await runWith(raceWith().replace("...race,", "...race, async step() {},"), "playtest game.mjs"),
  ).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/^error: game.mjs: game.step is async.*\n$/),
  });
});

test.each([
  ["playtest game.mjs --runs 2 --workers 1", /Win rate/],
  ["replay game.mjs run.json", /the same on all/],
  ["playtest game.mjs --help", /To the finish/],
])("%s ends although the module keeps a port open and a timer running", async (line, result) => {
  const module = `setInterval(() => {}, 1000); setTimeout(() => null.x, 30000); new MessageChannel().port1.on("message", () => {}); ${raceWith()}`;
  expect(await runWith(module, line)).toEqual({
    status: 0,
    stdout: expect.stringMatching(result),
    stderr: "",
  });
});

test("an import that never ends, or fails on the side, ends each command with the cause", async () => {
  const cases = [
    ["await new Promise(() => {});", "playtest game.mjs", /^game.mjs hung: It did not finish loading in 3 s/],
    ["await new Promise(() => {});", "worker game.mjs --queue redis://127.0.0.1:0", /^game.mjs hung/],
    [
      "setTimeout(() => null.x, 20);",
      "replay game.mjs run.json",
      /^game.mjs crashed: TypeError.*\n +at .*game.mjs/,
    ],
    ["process.exit(0);", "playtest game.mjs", /^game.mjs crashed: .*process.exit\(0\)/],
  ];
  const results = cases.map(([code, line]) => runWith(code + raceWith(), `${line} --patience 0.5`));
  expect(await Promise.all(results)).toEqual(
    cases.map(([, , cause]) => ({ status: 1, stdout: "", stderr: expect.stringMatching(cause) })),
  );
});

test.each([
  ["for (;;);", /hung: No tick ended in 0.5 s/],
  ['Promise.reject(new Error("late")); race.step(...args);', /crashed: Error: late/],
])("a replay whose step does `%s` fails", async (code, cause) => {
  const module = raceWith().replace("...race,", `...race, step(...args) { ${code} },`);
  expect(await runWith(module, "replay game.mjs run.json --patience 0.5")).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(cause),
  });
});

test("a module is tried on its level, which reaches its runs", async () => {
  const module = raceWith(
    "if (seed === 1) setTimeout(() => null.x); setup.settings.length = setup.level.grid.width",
  );
  const { stdout } = await runWith(
    module.replace("...race,", "...race, levels: {},"),
    "playtest game.mjs --level yard.txt --runs 2 --workers 1 --json",
  );
  expect(JSON.parse(stdout)).toMatchObject({ runs: [{ seed: 2, seconds: 3 / 60 }], failures: [{ seed: 1 }] });
});
