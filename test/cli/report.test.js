import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { line, objectLayer, tiledMap } from "../levels/tiled-maps.js";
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
    /Spotted 3 times.* 3 times at \(5, 1\) Caught 3 lost runs.* 3 lost runs at \(8, 1\)/,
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
