import { setTimeout } from "node:timers/promises";
import { playtest } from "earshot/playtest";
import { expect, test } from "vitest";
import { race } from "../playtest/race.js";
import { publicData } from "../support/public-data.js";
import { EARSHOT, run, start, TOY } from "./run.js";
import { temporaryFolder } from "./temporary-folder.js";

async function jsonOf(program, args, options) {
  const { status, stdout, stderr } = await run(program, ["playtest", ...args, "--json"], options);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return JSON.parse(stdout);
}

test("--json prints what the library gives for the same runs, seed, bot and settings", async () => {
  const args = "race --runs 4 --seed 30 --bot idle --set length=9 --set length=70".split(" ");
  const spec = { runs: 4, seed: 30, bot: "idle", settings: { length: 70 } };
  expect(await jsonOf(TOY, args)).toEqual({ ...playtest(race, spec), failures: [] });
});

test("a sweep on three threads prints what the library gives on one", async () => {
  const args = "race --runs 150 --sweep length=100,70 --workers 3".split(" ");
  const expected = playtest(race, { runs: 150, sweep: { length: [100, 70] } });
  expect(await jsonOf(TOY, args)).toEqual({ ...expected, failures: [] });
});

test("the summary of a sweep has a row for each setting", async () => {
  const { stdout } = await run(TOY, "playtest race --runs 10 --sweep length=60,200".split(" "));
  expect(stdout).toMatch(/^ {2}length +win rate +95% interval +won +lost/m);
  expect(stdout).toMatch(/^ {2}60 +100% +72.2% to 100% +10 +0 .*\n {2}200 +0% +0% to 27.8% +0 +10 /m);
});

test("the summary says what was played and how it went", async () => {
  const { stdout } = await run(TOY, "playtest race --runs 10 --set length=60".split(" "));
  expect(stdout.split("\n")).toEqual([
    "race, skilled bot, seeds 1 to 10, length=60",
    "  Win rate    100% (95% interval: 72.2% to 100%)",
    "  Outcomes    10 won, 0 lost, 0 timed out",
    "  Run length  median 1 s, mean 1 s, 1 s to 1 s",
    "",
    "Share of the NPCs' time",
    "  watch  75%",
    "  doze   25%",
    "",
    "Mean of a run",
    "  left  0",
    "",
  ]);
});

test.each([
  ["the game's first level by default", [], 3],
  ["one of the game's levels by name", ["--level", "long hall"], 5],
  ["a file that has a level's name, by its path", ["--level", "./yard"], 4],
  ["a file with spaces and accents in its path", ["--level", "mes cartes/été #1.txt"], 6],
])("it plays %s", async (_, args, width) => {
  const cwd = temporaryFolder({
    yard: "####\n#..#\n####",
    "mes cartes/été #1.txt": "######\n#....#\n######",
  });
  expect((await jsonOf(TOY, ["survey", "--runs", "1", ...args], { cwd })).summary.metrics).toEqual({ width });
});

test("--walls and --name reach the level's reader", async () => {
  const layer = {
    type: "tilelayer",
    id: 1,
    name: "Rock, hard",
    width: 2,
    height: 3,
    data: [1, 0, 0, 0, 0, 0],
  };
  const map = { type: "map", orientation: "orthogonal", width: 2, height: 3, tilewidth: 8, tileheight: 8 };
  const tilesets = [{ firstgid: 1, name: "tiles", tilecount: 1 }];
  const cwd = temporaryFolder({ "cave.tmj": JSON.stringify({ ...map, tilesets, layers: [layer] }) });
  const attempt = (...args) =>
    run(TOY, ["playtest", "survey", "--runs", "1", "--level", "cave.tmj", ...args], { cwd });
  expect((await attempt("--walls", "Rock, hard", "--name", "cave")).status).toBe(0);
  expect((await attempt("--walls", "Lava", "--walls", "Rock, hard")).stderr).toMatch(/cave.tmj.*"Lava"/);
  expect((await attempt("--walls", "Rock, hard", "--name", "pit")).stderr).toMatch(/cave.tmj.*"pit"/);
});

test("hunt runs on a public map", async (context) => {
  const map = publicData(context, "tiled/tiled.dart/complexmap.tmx");
  const args = ["hunt", "--level", map, ..."--runs 2 --workers 1 --set timeLimit=3".split(" ")];
  const { runs, summary } = await jsonOf(EARSHOT, args);
  expect(runs[0].hash).not.toBe(runs[1].hash);
  expect(summary.states.patrol).toBeGreaterThan(0);
});

const LARGE = "playtest race --runs 2000 --set length=1 --json".split(" ");

test("more JSON than a pipe holds reaches a slow reader whole", async () => {
  const { child, ended } = start(TOY, LARGE);
  child.stdout.once("data", () => void setTimeout(300, child.stdout.pause()).then((pipe) => pipe.resume()));
  const { stdout } = await ended;
  expect(stdout.length).toBeGreaterThan(250_000);
  expect(JSON.parse(stdout).runs).toHaveLength(2000);
});

test("a reader that leaves part-way causes no error", async () => {
  const { child, ended } = start(TOY, LARGE);
  child.stdout.once("data", () => child.stdout.destroy());
  expect(await ended).toMatchObject({ status: 0, stderr: "" });
});

test("help sent down a closed pipe causes no error", async () => {
  const { child, ended } = start(TOY, ["--help"]);
  child.stdout.destroy();
  expect(await ended).toMatchObject({ status: 0, stderr: "" });
});
