import { linkSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseLevel } from "earshot/levels";
import { recordRun } from "earshot/playtest";
import { expect, test, vi } from "vitest";
import { openRecordings } from "../../apps/cli/playtest/recordings.js";
import { checkReportFile, writeReport } from "../../apps/cli/playtest/report/file.js";
import { race } from "../playtest/race.js";
import { run, TOY } from "./run.js";
import { temporaryFolder } from "./temporary-folder.js";

const textsIn = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]));

test("--report replaces no other kind of file, by any path", () => {
  const files = {
    "level.txt": "###\n#.#\n###",
    "tiles.tsx": '<?xml version="1.0"?><tileset/>',
    "game.mjs": "export default {};",
    "run.json": recordRun(race).recording,
    "notes.html": '<!doctype html><html lang="en"><head><title>Playtest of my game</title></head></html>',
  };
  const [folder, links] = [temporaryFolder(files), temporaryFolder()];
  symlinkSync(folder, join(links, "folder"));
  for (const name of Object.keys(files)) {
    const [file, soft, hard] = [join(folder, name), join(links, `${name}.html`), join(links, `${name}.htm`)];
    symlinkSync(file, soft);
    linkSync(file, hard);
    for (const path of [file, soft, hard, `${links}/folder/./${name}`]) {
      expect(() => checkReportFile(path)).toThrow(`--report: Will not replace ${path}`);
      expect(() => writeReport(path, "new")).toThrow(/Will not replace/);
    }
  }
  symlinkSync("absent", join(links, "loose.html"));
  expect(() => checkReportFile(join(links, "loose.html"))).toThrow(/a link to no file/);
  expect(textsIn(folder)).toEqual(files);
});

test("--report replaces an empty file, and a report", async () => {
  const cwd = temporaryFolder({ "a.html": "" });
  await run(TOY, "playtest race --runs 1 --report a.html".split(" "), { cwd });
  expect(textsIn(cwd)["a.html"]).toContain("Playtest of race");
  writeReport(join(cwd, "a.html"), "new");
  expect(textsIn(cwd)).toEqual({ "a.html": "new" });
});

/** Opens a folder for seeds 1 and 2, and gives the function that then records them. */
function openFor(folder, changes = {}, say = () => {}) {
  const { game = race, ...spec } = { bot: "skilled", settings: { length: 90 }, level: undefined, ...changes };
  const save = openRecordings(folder, "race", { ...spec, seed: 1, size: 2, swept: [], variants: [{}] }, say);
  return () =>
    [1, 2].map((seed) => {
      const { recording } = recordRun({ ...game, levels: {} }, { ...spec, seed });
      save({ ...spec, seed }, recording);
      return recording;
    });
}

test("recordings of another level, bot or settings are all kept, and the same playtest replaces only its own", () => {
  const folder = temporaryFolder();
  const playtests = [
    {},
    { bot: "idle" },
    { settings: { length: 5 } },
    { level: parseLevel("###\n#.#\n###", { name: "../yard" }) },
    { level: parseLevel("####\n#..#\n####", { name: "../yard" }) },
  ];
  const say = vi.fn();
  for (const changes of playtests) openFor(folder, changes, say)();
  expect(say).toHaveBeenCalledTimes(4);
  expect(say.mock.calls[0][0]).toMatch(/race-1.json .* is kept.*race-1-idle-\w{8}.json/);

  const game = { ...race, pulse: () => [7] };
  const recordings = playtests.flatMap((changes) => openFor(folder, { ...changes, game })());
  expect(Object.values(textsIn(folder)).sort()).toEqual([...recordings].sort());
  expect(textsIn(folder)["race-2.json"]).toBe(recordings[1]);
});

test("two playtests that start in one empty folder keep each other's recordings", () => {
  const folder = temporaryFolder();
  const recordings = [openFor(folder), openFor(folder, { bot: "idle" })].flatMap((record) => record());
  expect(Object.values(textsIn(folder)).sort()).toEqual(recordings.sort());
});

test.each(['{ "type": "map" }', "null", "###"])(
  "a later run's file that holds %s is refused at the start",
  (text) => {
    const folder = temporaryFolder();
    writeFileSync(join(folder, "race-2.json"), text);
    expect(() => openFor(folder)).toThrow(
      /--record: Will not replace .*race-2.json, which is not a recording/,
    );
    expect(textsIn(folder)).toEqual({ "race-2.json": text });
  },
);
