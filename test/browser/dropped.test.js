// Which of the dropped files make a level. This needs no browser.
import { expect, test } from "vitest";
import { fromPicker, gatherDropped, levelsIn } from "../../apps/playground/level/dropped.js";

const MAP = '<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16"></map>';

/** Each project's text holds its own path. */
const textAt = (path) => JSON.stringify({ folders: [path] });
const fileAt = (path) => new File([path.endsWith("project") ? textAt(path) : MAP], path.split("/").at(-1));
const picked = (...paths) =>
  fromPicker(paths.map((path) => Object.assign(fileAt(path), { webkitRelativePath: path })));

test.each([
  ["a.tmx", ["game.tiled-project"], { "game.tiled-project": textAt("game.tiled-project") }],
  ["g/maps/a.tmx", ["g/p.tiled-project"], { "../p.tiled-project": textAt("g/p.tiled-project") }],
  [
    "g/b/c/a.tmx",
    ["g/far.tiled-project", "g/b/near.tiled-project"],
    { "../near.tiled-project": textAt("g/b/near.tiled-project") },
  ],
  ["g/maps/a.tmx", ["g/art/x.tiled-project", "g/maps/old/y.tiled-project"], {}],
])("%s, picked with %j, gets the nearest project beside or above it", async (level, projects, files) => {
  const dropped = picked(...projects, level);
  expect(await levelsIn(dropped)).toEqual([level]);
  expect((await gatherDropped(dropped, level)).files).toEqual(files);
});

test("a level keeps its project when its walls are chosen again", async () => {
  const project = "../../game.tiled-project";
  const dropped = new Map(["a.tmx", project].map((path) => [path, fileAt(path)]));
  expect((await gatherDropped(dropped, "a.tmx")).files).toEqual({ [project]: textAt(project) });
});

test("a project is never taken for the level", async () => {
  await expect(levelsIn(picked("game.tiled-project"))).rejects.toThrow(/no level in game\.tiled-project/);
  expect(await levelsIn(picked("game.tiled-project", "yard.level"))).toEqual(["yard.level"]);
});
