import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { areaAt } from "earshot";
import { loadMeshLevel } from "earshot/mesh";
import { expect, test } from "vitest";
import { objOf, twoRooms } from "../mesh/faulty-buildings.js";
import { EARSHOT, run } from "./run.js";
import { temporaryFolder } from "./temporary-folder.js";

const HOUSE = readFileSync(new URL("../../examples/three/public/house.glb", import.meta.url));
const FILES = {
  "house.glb": HOUSE,
  "cut.glb": HOUSE.subarray(0, 5000),
  "narrow.dat": objOf(twoRooms({ width: 0.6 })),
  "cm.obj": objOf(twoRooms(), ([x, y, z]) => [100 * x, -100 * z, 100 * y]),
  "flat.txt": "####\n#P.#\n####",
};

function session() {
  const cwd = temporaryFolder(FILES);
  return { cwd, earshot: (line) => run(EARSHOT, line.split(" "), { cwd }) };
}

test("level describes a 3D file by its content, and names flags in its advice", async () => {
  const { stdout } = await session().earshot("level narrow.dat");
  expect(stdout).toMatch(
    /^narrow: 16 × 8 m, 3.2 m high, 48 triangles.\n12\d m² can be walked on, on 1 storey./,
  );
  expect(stdout).toMatch(/\.{10}#*!#*:{6}/);
  expect(stdout).toMatch(/2 islands:\n {2}\d+ m² round \(.*\), the main one\. .*\n {2}4\d m² round \(1[23]/);
  expect(stdout).toMatch(/too narrow, at 0.6 m. Widen it to 0.9 m, or pass --radius 0.2\./);
});

test("the call that level prints for an island gives a point on it, at any scale and up axis", async () => {
  const content = objOf(twoRooms({ width: 0.6 }), ([x, y, z]) => [100 * x, -100 * z, 100 * (y + 3)]);
  const cwd = temporaryFolder({ "cm.obj": content });
  const { stdout } = await run(EARSHOT, "level cm.obj --scale 0.01 --up z".split(" "), { cwd });
  const level = await loadMeshLevel(join(cwd, "cm.obj"), { scale: 0.01, up: "z" });
  const printed = Array.from(
    stdout.matchAll(/level\.toCells\(\{ x: (.*), y: (.*), z: (.*) \}\)/g),
    ([, x, y, z]) => ({
      x: Number(x),
      y: Number(y),
      z: Number(z),
    }),
  );
  const middles = [5, 13].map((x) => ({ x, y: 3, z: 4 }));
  const islandAt = (point) => areaAt(level.grid, level.toCells(point));
  expect(printed.map(islandAt)).toEqual(middles.map(islandAt));
  expect(printed.map(islandAt)).not.toContain(0);
});

test("a bake is described as its source is, and replaces an earlier bake", async () => {
  const { earshot } = session();
  expect((await earshot("bake narrow.dat --out a.bake")).stderr).toMatch(/^warning: .*too narrow/);
  expect((await earshot("bake house.glb --out a.bake")).stdout).toMatch(
    /^a.bake: \d+ kB, \d+ cells on 2 storeys, baked in [\d.]+ s.\n$/,
  );
  const [source, baked, scaled] = await Promise.all(
    ["house.glb", "a.bake", "a.bake --scale 2"].map((file) => earshot(`level ${file} --json`)),
  );
  expect(baked.stdout).toBe(source.stdout);
  expect(JSON.parse(baked.stdout)).toMatchObject({
    storeys: [{ height: 0 }, { height: 3 }],
    islands: [{ isRoof: false }],
    problems: [],
  });
  expect(scaled.stderr).toContain("It is baked already. Leave out --scale");
});

test.for([
  ["level cm.obj", "Pass --scale 0.01 and --up z,"],
  ["level cut.glb", "cut short"],
  ["level house.glb --walls Walls", "--walls is only for flat ones"],
  ["level flat.txt --up z", "--up is only for those"],
  ["playtest hunt --scale 2", "no file is given"],
  ["playtest gala --level narrow.dat", '"gala" cannot be played on a 3D level'],
  ["bake flat.txt --out a.bake", "It is not a 3D level"],
  ["bake house.glb --out link", "is the level's own file"],
  ["bake house.glb --out flat.txt", "Will not replace flat.txt"],
  ["bake cut.glb --out a.bake", "cut short"],
])("%s is refused, and writes nothing", async ([line, cause]) => {
  const { cwd, earshot } = session();
  symlinkSync("house.glb", join(cwd, "link"));
  expect(await earshot(line)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
  expect(readdirSync(cwd).sort()).toEqual([...Object.keys(FILES), "link"].sort());
  expect(HOUSE.equals(readFileSync(join(cwd, "house.glb")))).toBe(true);
});

test("a playtest draws each storey, and its recording replays", async () => {
  const { cwd, earshot } = session();
  const played = await earshot(
    "playtest hunt --level house.glb --scale 1 --runs 1 --report r.html --record runs",
  );
  expect(played).toMatchObject({ status: 0, stderr: "" });
  const page = readFileSync(join(cwd, "r.html"), "utf8");
  expect(page.match(/(?<=<h3>)[^<]*/g)).toEqual(["Storey 1, at 0 m", "Storey 2, at 3 m"]);
  const floors = page.match(/class="floor"[^>]*/g);
  expect(new Set(floors).size).toBe(2);
  expect(page).toContain("--level house.glb --scale 1 --seed 1");
  expect((await earshot("replay runs/hunt-1.json")).stdout).toMatch(/the same on all \d+ ticks/);
});
