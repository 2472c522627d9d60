import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { line, objectLayer, tiledMap, tileLayer } from "../levels/tiled-maps.js";
import { run, TOY } from "./run.js";
import { temporaryFolder } from "./temporary-folder.js";

/** A corridor of ten cells, and a sealed one. The player walks from x = 1, a cell a tick, until caught at x = 8. */
const CORRIDOR = "############\n#..........#\n############\n#..#########\n############";
const GAME = `export default {
  name: "corridor",
  options: { pace: { default: 1, min: 0, max: 7, unit: "", about: "" } },
  levels: {},
  create({ seed, settings, level }) {
    if (seed === 4) throw new Error("<img src=x>");
    return { ...settings, grid: level?.grid, x: 1.5, tick: 0 };
  },
  step(world) { world.x += world.pace; world.tick++; },
  view: () => null,
  outcome: ({ x, tick }) => (x > 8 ? "lost" : tick > 20 ? "timeout" : null),
  metrics: () => ({}),
  save: ({ x }) => x,
  bots: { skilled: () => () => null },
  lookout: ({ grid, x }) => ({
    grid,
    player: { x, y: 1.5 },
    isSpotted: x > 5,
    watchers: [{ position: { x: 8.5, y: 1.5 }, facing: Math.PI, options: { sightRange: 3.2, sightAngle: 1 } }],
  }),
};`;

async function reportOf(files, args) {
  const cwd = temporaryFolder({ "game.mjs": GAME, ...files });
  await run(TOY, ["playtest", ...args, "--workers", "1", "--report", "a.html"], { cwd });
  return readFileSync(join(cwd, "a.html"), "utf8");
}

const unescape = (text) => text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
const textOf = (page) => unescape(page.replace(/<[^>]*>/g, " ")).replace(/\s+/g, " ");

test("the maps show where the player was spotted and caught, and the floor that no cone reached", async () => {
  const page = await reportOf({ "a.txt": CORRIDOR }, ["game.mjs", "--level", "a.txt", "--runs", "3"]);
  expect(textOf(page)).toMatch(
    /Spotted 3 times.* 3 times at \(5, 1\).* Caught 3 times.* 3 times at \(8, 1\)/,
  );
  expect(textOf(page)).toContain("Never seen 6 cells, 60% of the floor; 60% in most runs");
  expect(page).toContain('d="M1 1h4v1H1zM9 1h2v1H9z"');
});

test("the maps show each kind of thin wall", async () => {
  const lines = ["wall", "window", "fence"].map((name, i) => ({
    name,
    x: 10 + 10 * i,
    y: 0,
    polyline: line([0, 0], [0, 10]),
  }));
  const map = JSON.stringify(tiledMap([objectLayer("Walls", lines)], { width: 12, height: 3 }));
  const page = await reportOf({ "a.tmj": map }, ["game.mjs", "--level", "a.tmj", "--runs", "1"]);
  for (const [i, { name }] of lines.entries())
    expect(page).toContain(`class="thin thin-${name}" d="M${i + 1} 0L${i + 1} 1"`);
  expect(textOf(page)).toContain("dotted ones are fences");
});

test("names and messages stay text, and a shell reads each odd run's command as it was meant", async () => {
  const name = `<b onclick="x">it's $HOME & co.txt`;
  const page = await reportOf({ [name]: CORRIDOR }, [
    "game.mjs",
    "--level",
    name,
    "--runs",
    "4",
    "--sweep",
    "pace=0,1,7",
  ]);
  expect(page).not.toMatch(/<b onclick|<img|<script|https?:/);
  expect(textOf(page)).toContain(`Playtest of corridor on <b onclick="x">it's $HOME & co `);
  expect(textOf(page)).toMatch(/Win rate against pace .* pace=7: 0% of 3 \(0% to 56.1%\)/);
  expect(textOf(page)).toMatch(/Stuck seed 1: timed out .* Crashed seed 4: Error: <img src=x>/);

  const [shortest, longest] = [...page.matchAll(/<code>(.*?)<\/code>/gs)].map(([, code]) => unescape(code));
  const wordsOf = (command) =>
    execFileSync("sh", ["-c", `printf '%s\\n' ${command}`], { encoding: "utf8" })
      .trim()
      .split("\n");
  const common = ["earshot", "play", "game.mjs", "--level", name, "--seed", "1", "--bot", "skilled"];
  expect(wordsOf(shortest)).toEqual([...common, "--set", "pace=7"]);
  expect(wordsOf(longest)).toEqual(common);
});

test.each([
  ["race", /no maps, because race has no lookout/],
  ["game.mjs", /no maps, because corridor was not played on one fixed level/],
])("the report of %s says why it has no maps", async (game, reason) => {
  expect(textOf(await reportOf({}, [game, "--runs", "1"]))).toMatch(reason);
});

const radiiOf = (page) =>
  [...page.matchAll(/<circle[^>]* r="([\d.]+)"/g)].map(([, radius]) => Number(radius));

test("one event is a smaller disc than five, even where it is the only one", async () => {
  const [one, five] = await Promise.all(
    ["1", "5"].map((runs) =>
      reportOf({ "a.txt": CORRIDOR }, ["game.mjs", "--level", "a.txt", "--seed", "10", "--runs", runs]),
    ),
  );
  expect(radiiOf(five)[0]).toBeGreaterThan(2 * radiiOf(one)[0]);
  expect(five).toMatch(/class="count"[^>]*>5</);
});

/** Two rooms with a door between them. Ann walks east and is caught, and Bob stays where he is. */
const PAIR = GAME.replace(
  "player: { x, y: 1.5 },\n    isSpotted: x > 5,",
  `players: [
    { id: "Ann", position: { x, y: 1.5 }, isSpotted: x > 5, isCaught: x > 8 },
    { id: "<Bob>", position: { x: 2.5, y: 4.5 }, isSpotted: x > 3 },
  ],
  landmarks: [{ kind: "exit", name: "back way", position: { x: 20.5, y: 5.5 } }],`,
);
const place = (type, name, x, y, more) => ({
  id: 10 * x + y * 2000 + 1,
  type,
  name,
  x: 10 * x,
  y: 10 * y,
  ...more,
});
const ROOMS = JSON.stringify(
  tiledMap(
    [
      tileLayer("Walls", ["#".padEnd(24, "."), ...Array(7).fill(".".repeat(24))]),
      objectLayer("Things", [
        place("room", "hall", 0, 0, { width: 50, height: 80 }),
        place("room", "vault", 5, 0, { width: 190, height: 80 }),
        place("loot", "ruby", 17.5, 2.5, { point: true }),
        place("door", "hatch", 12.5, 6.5, { point: true }),
        place("exit", "unused", 22.5, 1.5, { point: true }),
      ]),
    ],
    { width: 24, height: 8 },
  ),
);

test("starts, exits, loot, doors and rooms are told apart and named, and each player is counted", async () => {
  const page = await reportOf({ "pair.mjs": PAIR, "a.tmj": ROOMS }, [
    "pair.mjs",
    "--level",
    "a.tmj",
    "--runs",
    "2",
  ]);
  const labels = [...page.matchAll(/<text class="(is-[\w-]+|room)"[^>]*>([^<]*)/g)].map(
    ([, kind, text]) => `${kind} ${unescape(text)}`,
  );
  expect(labels.toSorted()).toEqual([
    "is-door hatch",
    "is-exit exit: back way",
    "is-loot loot: ruby",
    "is-start start: <Bob>",
    "is-start start: Ann",
    "room hall",
    "room vault",
  ]);
  expect(new Set([...page.matchAll(/class="mark [^>]* d="([^"]*)"/g)].map(([, shape]) => shape)).size).toBe(
    4,
  );
  expect(textOf(page)).toContain("room player spotted caught the vault Ann 2 2 the hall <Bob> 2 0");
});
