import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseBakedLevel } from "earshot/mesh";
import { expect, onTestFinished, test } from "vitest";
import { listen } from "../../dist/apps/cli/play/listen.js";
import { liveLevel } from "../../dist/apps/cli/play/live-level.js";
import { liveMeshLevel } from "../../dist/apps/cli/play/live-mesh-level.js";
import { liveModule } from "../../dist/apps/cli/play/live-module.js";
import { createPlaygroundServer } from "../../dist/apps/cli/play/server.js";
import { fromJson } from "../../dist/src/core/plain-data.js";
import { createGltf, createIo, SQUARE } from "../mesh/read-support.js";
import { run, TOY } from "./run.js";
import { temporaryFolder } from "./temporary-folder.js";

async function serveVault() {
  const folder = temporaryFolder({
    "game.js": 'import "earshot"; // import "./notes.js"',
    "notes.js": "private",
  });
  cpSync(new URL("../levels/fixtures/vault", import.meta.url), folder, { recursive: true });
  const at = (path) => join(folder, path);
  const server = createPlaygroundServer({
    level: liveLevel(at("maps/vault.tmx"), {}),
    game: liveModule(at("game.js")),
  });
  onTestFinished(() => server.close().closeAllConnections());
  const url = await listen(server, 0);
  return { at, get: (path, headers) => fetch(new URL(path, url), { headers }) };
}

/** As the page does: fetches the level, and gives a wait for a version other than that one. */
async function follow(get) {
  const level = await get("level.json");
  const events = (await get("saves/level.json")).body.pipeThrough(new TextDecoderStream()).getReader();
  const version = `data: ${level.headers.get("Earshot-Version")}\n\n`;
  expect((await events.read()).value).toBe(version);
  return { level, changed: async () => (await events.read()).value !== version };
}

test("a tileset's saves are told of: in place, by rename, when it goes and when it comes back", async () => {
  const { at, get } = await serveVault();
  const tileset = at("tiles/stone.xml");
  const good = readFileSync(tileset, "utf8");
  const byRename = (text) => {
    writeFileSync(`${tileset}.new`, text);
    renameSync(`${tileset}.new`, tileset);
  };
  const saves = [
    [200, () => writeFileSync(tileset, good.slice(0, 60))],
    [422, () => byRename(good)],
    [200, () => rmSync(tileset)],
    [422, () => writeFileSync(tileset, good)],
    [200, () => byRename(good)],
  ];
  for (const [statusBefore, save] of saves) {
    const { level, changed } = await follow(get);
    expect(level.status).toBe(statusBefore);
    save();
    expect(await changed()).toBe(true);
  }
});

test("a Tiled project above the level is served and watched, also while it is gone", async () => {
  const { at, get } = await serveVault();
  const [project, text] = [at("game.tiled-project"), '{ "propertyTypes": [] }'];
  writeFileSync(project, text);
  expect((await (await get("level.json")).json()).files["../game.tiled-project"]).toBe(text);
  const write = () => writeFileSync(project, `${text}\n`);
  for (const save of [write, () => rmSync(project), write]) {
    const { changed } = await follow(get);
    save();
    expect(await changed()).toBe(true);
  }
});

test("a file that the level does not need is neither watched nor served", async () => {
  const { at, get } = await serveVault();
  const before = await get("level.json");
  writeFileSync(at("maps/vault.tmj"), "private");
  const after = await get("level.json");
  expect(after.headers.get("Earshot-Version")).toBe(before.headers.get("Earshot-Version"));
  expect(Object.keys((await after.json()).files).sort()).toEqual([
    "../templates/gem.tx",
    "../tiles/props.tsj",
    "../tiles/stone.xml",
  ]);
  for (const path of [
    "notes.js",
    "vault.tmj",
    "maps/vault.tmx",
    "tiles/stone.xml",
    "saves/notes.js",
    "game.js/notes.js",
  ])
    expect((await get(path)).status, path).toBe(404);

  const game = await get("game.js?file=notes.js");
  expect(await game.text()).toBe(readFileSync(at("game.js"), "utf8"));
  expect(game.headers.get("Cross-Origin-Resource-Policy")).toBe("same-origin");
});

test("a level cannot have a private file served by calling it a tileset", async () => {
  const { at, get } = await serveVault();
  writeFileSync(at("secrets.json"), '{ "password": "hunter2" }');
  writeFileSync(
    at("maps/vault.tmx"),
    readFileSync(at("maps/vault.tmx"), "utf8").replace(
      /source="[^"]*stone\.xml"/,
      'source="../secrets.json"',
    ),
  );
  const response = await get("level.json");
  expect(response.status).toBe(422);
  expect(await response.text()).not.toContain("hunter2");
});

test.each([
  ['export { default } from "./rules.mjs";', /^error: game\.mjs: It imports "\.\/rules\.mjs".* Bundle it/],
  ["export default {", /^error: game\.mjs: It has a syntax error/],
])("play refuses the module %s, and serves nothing", async (text, message) => {
  const cwd = temporaryFolder({ "game.mjs": text });
  expect(await run(TOY, ["play", "game.mjs", "--port", "0", "--no-open"], { cwd })).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});

test("a .gltf is served as its bake, and baked again when its .bin is saved", async () => {
  const folder = temporaryFolder({});
  const [path, bin] = ["yard.gltf", "yard.bin"].map((name) => join(folder, name));
  const { gltf } = createGltf();
  await createIo().write(path, gltf);
  const server = createPlaygroundServer({ level: liveMeshLevel(path, { scale: 6 }) });
  onTestFinished(() => server.close().closeAllConnections());
  const url = await listen(server, 0);
  const get = (name) => fetch(new URL(name, url));
  const areaOf = async (level) => parseBakedLevel(fromJson(await level.json()).bake).storeys[0].area;

  const { level, changed } = await follow(get);
  const before = await areaOf(level);
  const larger = createGltf({ ...SQUARE, positions: SQUARE.positions.map((value) => 2 * value) });
  writeFileSync(bin, Object.values((await createIo().writeJSON(larger.gltf)).resources)[0]);
  expect(await changed()).toBe(true);
  expect((await areaOf(await get("level.json"))) / before).toBeGreaterThan(3);
});
