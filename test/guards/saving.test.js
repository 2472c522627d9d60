import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import {
  action,
  createSquad,
  emit,
  guardTree,
  InputError,
  inState,
  restoreSquad,
  saveGrid,
  saveSquad,
  selector,
  sequence,
  wait,
} from "earshot";
import fc from "fast-check";
import { expect, test } from "vitest";
import { centre, gridOf } from "../support/maps.js";
import { HOUSE, player, run, snapshot, startSearch, typesOf } from "../support/squads.js";
import { storyFrame, storyGrid, storySquad } from "../support/stories.js";

const guards = [{ position: centre(2, 2) }];

/** Saves a story at the first frame from `earliest` on that has a guard in this state, and plays on. */
function interrupt(seed, earliest, state, frames) {
  // Frames that do not line up with ticks, so that noises and reports are waiting at the save.
  const dt = 1 / 29;
  const squad = storySquad(storyGrid(), seed);
  let from = 0;
  for (; from < earliest || !squad.guards.some((guard) => guard.state === state); from++) {
    if (from > 5000) throw new Error(`Story ${seed} never reaches the state "${state}".`);
    storyFrame(squad, seed, from, undefined, dt);
  }
  const job = {
    seed,
    from,
    to: from + frames,
    dt,
    gridSave: saveGrid(squad.grid),
    squadSave: saveSquad(squad),
  };
  const events = [];
  for (let frame = from; frame < job.to; frame++)
    events.push(...storyFrame(squad, seed, frame, undefined, dt));
  return { job, end: { events, save: saveSquad(squad) } };
}

test("a squad saved mid-search, mid-fight or paralysed continues bit for bit in a new process", () => {
  const searches = fc
    .sample(fc.tuple(fc.nat(1000), fc.noBias(fc.integer({ min: 100, max: 400 }))), 6)
    .map(([seed, earliest]) => interrupt(seed, earliest, "search", 240));
  // Seeds 4 and 5 share a belief, and 6 and 7 do not.
  const fights = ["afraid", "shoot", "charge", "fetch help", "flee"].flatMap((state, i) =>
    [4, 6].map((seed) => interrupt(seed + (i % 2), 0, state, 90)),
  );
  const stories = [...searches, ...fights];
  const script = fileURLToPath(new URL("resume-story.js", import.meta.url));
  const printed = execFileSync(process.execPath, [script], {
    input: JSON.stringify(stories.map(({ job }) => job)),
    maxBuffer: 1e8,
  });
  expect(JSON.parse(printed)).toEqual(stories.map(({ end }) => end));
});

test("loading an earlier save takes back facing, awareness and memory", () => {
  const squad = createSquad(gridOf(HOUSE), { guards });
  run(squad, 1);
  const [calm, save] = [snapshot(squad), saveSquad(squad)];
  startSearch(squad, centre(7, 4));
  expect(squad.guards[0]).toMatchObject({ state: "search", awareness: 1 });
  const restored = restoreSquad(squad.grid, save);
  expect(snapshot(restored)).toEqual(calm);
  expect(run(restored, 5)).toEqual([]);
});

test("a save keeps the options and the game's own data", () => {
  const squad = createSquad(gridOf(HOUSE), {
    speed: 5,
    guards: [{ ...guards[0], sightRange: 4, data: { hp: 3 } }],
  });
  squad.guards[0].data = { hp: 2, wounds: new Uint8Array([7]) };
  const [guard] = restoreSquad(squad.grid, saveSquad(squad)).guards;
  expect(guard.data).toEqual({ hp: 2, wounds: new Uint8Array([7]) });
  expect(guard.options).toMatchObject({ speed: 5, sightRange: 4 });
});

test("data that would not come back is refused by its place", () => {
  const squad = createSquad(gridOf(HOUSE), { guards });
  squad.guards[0].data = { sprite: new Map() };
  expect(() => saveSquad(squad)).toThrow(/"guard-1": guards\[0\]\.data\.sprite/);
});

const yawn = (name = "yawn") =>
  inState(
    "yawning",
    sequence(
      wait(2),
      action(name, (context) => (emit(context, "yawned"), "success")),
    ),
  );

test("a custom tree has its own states and events, and is saved mid-wait", () => {
  const tree = selector(yawn(), guardTree());
  const squad = createSquad(gridOf(HOUSE), { guards, tree });
  run(squad, 1.5, player(centre(20, 9)));
  expect(squad.guards[0].state).toBe("yawning");
  const restored = restoreSquad(squad.grid, saveSquad(squad), { tree: selector(yawn(), guardTree()) });
  const events = run(restored, 1);
  expect(typesOf(events)).toEqual(["yawned"]);
  expect(events).toEqual(run(squad, 1));
});

test.each([
  ["a missing tree", { tree: yawn() }, {}, /with a custom tree/],
  ["a missing sight test", { lineOfSight: () => true }, {}, /with a custom lineOfSight/],
  ["a missing suspicion", { suspicion: () => 1 }, {}, /with a custom suspicion/],
])("restoring with %s is refused", (_, made, given, message) => {
  const squad = createSquad(gridOf(HOUSE), { guards, ...made });
  expect(() => restoreSquad(squad.grid, saveSquad(squad), given)).toThrow(message);
});

test.each([
  ["another tree", { tree: yawn() }, { tree: yawn("sigh") }],
  ["a tree that it was made without", {}, { tree: yawn() }],
])("restoring with %s starts that tree afresh, and says so once", (_, made, given) => {
  const squad = createSquad(gridOf(HOUSE), { guards: [...guards, { position: centre(4, 2) }], ...made });
  run(squad, 1.5);
  const restored = restoreSquad(squad.grid, saveSquad(squad), given);
  expect(restored.restarted).toEqual(['The kind "guard" has another tree, so its agents start afresh.']);
  expect(run(restored, 1.5)).toEqual([]);
  expect(typesOf(run(restored, 1))).toEqual(["yawned", "yawned"]);
});

test("a save from another level, or a damaged one, is refused with the cause", () => {
  const save = saveSquad(createSquad(gridOf(HOUSE), { guards }));
  expect(() => restoreSquad(gridOf(HOUSE.toReversed()), save)).toThrow(/another level/);
  expect(() => restoreSquad(gridOf(HOUSE), save.slice(0, -9))).toThrow(InputError);
  expect(() => restoreSquad(gridOf(HOUSE), save.replace('"speed":3', '"speed":4'))).toThrow(/damaged/);
});

test("guards who were given one data object each get their own, as they would from a save", () => {
  const data = { hp: 3 };
  const squad = createSquad(gridOf(HOUSE), {
    guards: [
      { ...guards[0], data },
      { ...guards[0], data },
    ],
  });
  squad.guards[0].data.hp--;
  expect([data.hp, squad.guards[1].data.hp]).toEqual([3, 3]);
});
