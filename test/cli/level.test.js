import { parseLevel } from "earshot/levels";
import { expect, test } from "vitest";
import { fixture, rowsOf } from "../levels/reading.js";
import { line, objectLayer, roomWith, tiledMap } from "../levels/tiled-maps.js";
import { EARSHOT, run, serve } from "./run.js";
import { temporaryFolder } from "./temporary-folder.js";

const ABBEY = fixture("abbey/abbey.ldtk");
const HOSTILE = "a\u001b[2J\u009b\u202e\nb";
const level = (args, files) => run(EARSHOT, ["level", ...args], { cwd: temporaryFolder(files) });

test("it draws the level, and says which rule chose the walls and what is wrong", async () => {
  const { status, stdout } = await level([
    ABBEY,
    "--low-walls",
    "Ground:water",
    "--marker",
    "Monk=guard",
    "--marker",
    "Button=player",
  ]);
  expect(status).toBe(0);
  expect(stdout).toContain(
    ["..#G..o#..>#....", "..#....+...#....", "..#...o+...#....", "..#==..!...#...."].join("\n"),
  );
  expect(stdout).toMatch(/^Nave: 16 × 10 cells, 32 blocked.\nWalls chosen by .*"walls", on "Ground"/);
  expect(stdout).toMatch(/1 problem:\n {2}The player at \(7.5, 6.5\) is in a wall/);
});

test("--json gives the size, the markers and the problems", async () => {
  const { stdout } = await level(["cell.txt", "--json"], { "cell.txt": "#####\n#P#=#\n##.##\n#####" });
  expect(JSON.parse(stdout)).toEqual({
    width: 5,
    height: 4,
    blockedCells: 18,
    markers: [{ kind: "player", position: { x: 1.5, y: 1.5 } }],
    problems: [expect.stringMatching(/1 cell at \(2.5, 2.5\) is sealed off/)],
  });
});

test("it lists the zones, and where each leads", async () => {
  const map = "#####\n#1+2#\n#####\n\n1: room name=pantry storey=0\n2: room name=hall";
  const { stdout } = await level(["flat.txt"], { "flat.txt": map });
  expect(stdout).toContain(
    "2 zones:\n  pantry: 2 × 1 from (1, 1), storey 0, leads to hall\n  hall: 1 × 1 from (3, 1), leads to pantry\n",
  );
});

test("a wide level is shrunk to fit, and keeps its thin walls", async () => {
  const { stdout } = await level(["wide.txt"], {
    "wide.txt": `${".".repeat(300)}#${".".repeat(59)}\n`.repeat(3),
  });
  expect(stdout).toContain(`\n${".".repeat(100)}#${".".repeat(19)}\n`);
  expect(stdout).toContain("Each character is 3 × 3 cells.");
});

test("control characters in names never reach the terminal", async () => {
  const map = roomWith([{ type: HOSTILE }]);
  map.layers[0].name = HOSTILE;
  map.layers.push({ ...map.layers[0], name: "Walls" });
  const files = { "keep.tmj": JSON.stringify(map) };
  const runs = await Promise.all(
    [[], ["--json"], ["--walls", "Hedges"]].map((flags) => level(["keep.tmj", ...flags], files)),
  );
  for (const { stdout, stderr } of runs) {
    expect(stdout + stderr).toMatch(/a\\u001b\[2j\\u009b\\u202e\\(n|u000a)b/i);
    expect((stdout + stderr).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
  }
  expect(JSON.parse(runs[1].stdout).markers[0].kind).toBe(HOSTILE.toLowerCase());
  expect(runs[2].status).toBe(2);
});

test("a --marker with no kind is refused", async () => {
  const { status, stderr } = await level([ABBEY, "--marker", "Monk"]);
  expect([status, stderr]).toEqual([
    2,
    'error: --marker must be WORD=KIND, as in Enemy=guard, but is "Monk".\n',
  ]);
});

test("play hands the same flags to the playground", async () => {
  const flags = [
    "--name",
    "Nave",
    "--walls",
    "Ground:1,2",
    "--low-walls",
    "Ground:3",
    "--marker",
    "Monk=guard",
  ];
  const url = await serve(EARSHOT, ["hunt", "--level", ABBEY, ...flags, "--port", "0", "--no-open"]);
  const { source, ...options } = await (await fetch(new URL("level.json", url))).json();
  const served = parseLevel(source, options);
  expect([served.markers[0].kind, rowsOf(served)[6]]).toEqual(["guard", "..#==..#...#...."]);
});

test("thin walls are drawn between the cells, or on them if there is no room", async () => {
  const lines = [
    { x: 10, y: 0, polyline: line([0, 0], [0, 10]) },
    { x: 10, y: 10, polyline: line([0, 0], [10, 0]), name: "fence" },
  ];
  const drawn = async (width) => {
    const map = tiledMap([objectLayer("Walls", lines)], { width, height: 2 });
    return (await level(["yard.tmj"], { "yard.tmj": JSON.stringify(map) })).stdout;
  };
  expect(await drawn(3)).toMatch(/\n\.\|\. \.\n {2},\n[^]*\|- thin wall {3}:, fence/);
  expect(await drawn(100)).toMatch(/0 blocked, and 2 thin walls\.[^]*\n%%\.{98}\n[^]*% beside a thin wall/);
});

test("a level with a spawn point and no player is told the flag that makes it the player", async () => {
  const files = { "town.json": JSON.stringify(roomWith([{ name: "Spawn Point", x: 15, y: 15 }])) };
  expect((await level(["town.json"], files)).stdout).toContain('pass --marker "spawn point=player".');
  const { stdout } = await level(["town.json", "--marker", "spawn point=player"], files);
  expect(stdout).toContain("player at (1.5, 1.5)");
  expect(stdout).not.toContain("--marker");
});
