import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import {
  createWorldOfKind,
  hashData,
  readSave,
  restoreWorldOfKind,
  saveWorldOfKind,
  restoreWorld,
  saveGrid,
  saveWorld,
} from "earshot";
import { expect, test } from "vitest";
import {
  at,
  dogKind,
  FACTIONS,
  mixedFrame,
  mixedGame,
  mixedGrid,
  mixedKinds,
  mixedWorld,
  playMixed,
} from "../support/mixed-world.js";

const SECONDS = 13;

test("saved on any frame, on a tick or between two, it ends alike in a new process and at any frame rate", () => {
  const unbroken = mixedGame(1);
  const events = playMixed(unbroken, SECONDS);
  const save = hashData(saveWorld(unbroken.world));
  const types = ["open-door", "close-door", "spotted", "called", "did", "began", "heard", "noticed"];
  expect(events.map(({ type }) => type)).toEqual(expect.arrayContaining(types));

  const [jobs, expected] = [[], []];
  for (const [rate, every] of [
    [10, 37],
    [60, 197],
    [144, 431],
  ]) {
    const game = mixedGame(1);
    for (let told = 0; game.frame < SECONDS * rate;) {
      told += mixedFrame(game, rate).length;
      if (game.frame % every > 0) continue;
      const { world, ...rest } = game;
      jobs.push({ ...structuredClone(rest), text: saveWorld(world), rate, seconds: SECONDS });
      expected.push({ restarted: [], events: hashData(events.slice(told)), save });
    }
  }
  const script = fileURLToPath(new URL("resume-mixed.js", import.meta.url));
  const printed = execFileSync(process.execPath, [script], { input: JSON.stringify(jobs) });
  expect(JSON.parse(printed)).toEqual(expected);
});

test("restored on every tick of a hunt, with its factions given or not, it goes on bit for bit", () => {
  const [unbroken, broken, kinds] = [mixedGame(2), mixedGame(2), mixedKinds()];
  for (const game of [unbroken, broken]) playMixed(game, 7);
  while (broken.frame < 9.5 * 30) {
    const factions = broken.frame % 2 === 0 ? FACTIONS : undefined;
    broken.world = restoreWorld(mixedGrid(), saveWorld(broken.world), { kinds, factions });
    expect(broken.world.restarted).toEqual([]);
    expect(mixedFrame(broken)).toEqual(mixedFrame(unbroken));
  }
  expect(broken.world.agents[0].isHunting).toBe(true);
  expect(saveWorld(broken.world)).toBe(saveWorld(unbroken.world));
});

test("restoring puts the grid's doors, lamps and changed cells back, in place", () => {
  const game = mixedGame(1);
  playMixed(game, 1);
  const { grid } = game.world;
  const [text, early] = [saveWorld(game.world), saveGrid(grid)];
  playMixed(game, 5);
  const [laterText, later] = [saveWorld(game.world), saveGrid(grid)];
  expect(later).not.toBe(early);
  expect(saveGrid(restoreWorld(grid, text, { kinds: mixedKinds() }).grid)).toBe(early);
  expect(saveGrid(restoreWorld(grid, laterText, { kinds: mixedKinds() }).grid)).toBe(later);
});

test("a save holds only the options in which an agent differs from its kind", () => {
  const { state } = readSave({ name: "earshot-world", version: 1 }, saveWorld(mixedWorld()));
  expect(state.agents.slice(0, 3).map(({ options }) => options)).toEqual([{}, { speed: 2.5 }, {}]);
});

test("data that would not come back is refused by its agent and its place", () => {
  const world = mixedWorld();
  world.agents[1].data = { sprite: new Map() };
  expect(() => saveWorld(world)).toThrow(
    'The agent "bo": agents[1].data.sprite cannot be saved: it is a Map.',
  );
});

test("a world of one kind has a format of its own, even if the kind fears a faction that is not there", () => {
  const [format, kind] = [{ name: "kennel", version: 1 }, dogKind({ relations: { fears: ["vets"] } })];
  const kennel = createWorldOfKind("Kennel", mixedGrid(), kind, [{ position: at(2, 2), handler: "ada" }]);
  const text = saveWorldOfKind(format, kennel);
  expect(
    saveWorldOfKind(
      format,
      restoreWorldOfKind("Kennel", format, mixedGrid(), text, () => kind),
    ),
  ).toBe(text);
});
