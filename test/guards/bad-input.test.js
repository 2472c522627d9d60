import {
  action,
  addGuard,
  createSquad,
  InputError,
  isBlocked,
  removeGuard,
  saveSquad,
  stepSquad,
  suspendGuard,
} from "earshot";
import { expect, test } from "vitest";
import { centre, gridOf } from "../support/maps.js";
import { beliefIn, HOUSE, player, run, startSearch, typesOf } from "../support/squads.js";

const position = centre(2, 2);
const nowhere = { x: NaN, y: 2 };
const noise = { position, range: 9 };
const step =
  (input, dt = 0.1) =>
  (squad) =>
    stepSquad(squad, dt, { noises: [noise], reports: [{ position }], ...input });

test.each([
  [/dt must be .* -1/, step({}, -1)],
  [/dt must be .* NaN/, step({}, NaN)],
  [/dt must be .* Infinity/, step({}, Infinity)],
  [/targets\[0\]\.position\.x .* NaN/, step(player(nowhere))],
  [/targets\[0\]\.visibility/, step(player(position, { visibility: -1 }))],
  [
    /target id "a" is used twice/,
    step({
      targets: [
        { id: "a", position },
        { id: "a", position },
      ],
    }),
  ],
  [/Each target id/, step({ targets: [{ position }] })],
  [/noises\[1\]\.position\.x/, step({ noises: [noise, { position: nowhere, range: 1 }] })],
  [/noises\[0\]\.range/, step({ noises: [{ position }] })],
  [/noises\[0\]\.time/, step({ noises: [{ ...noise, time: 1.7e12 }] })],
  [/"noise". Did you mean "noises"/, step({ noise: [] })],
  [/guards\[0\]\.position\.x/, step({ guards: [{ id: "guard-1", position: nowhere }] })],
  [/Unknown guard "nobody"/, step({ guards: [{ id: "nobody", position }] })],
  [/Unknown guard "nobody"/, step({ reports: [{ position, guards: ["nobody"] }] })],
  [/reports\[0\]\.confidence/, step({ reports: [{ position, confidence: 2 }] })],
  [/objects\[0\]\.position/, step({ objects: [{ id: "body" }] })],
  [/Unknown hiding place "barrel"/, step(player(position, { hidingPlace: "barrel" }))],
  [/"hidingplace". Did you mean "hidingPlace"/, step(player(position, { hidingplace: "barrel" }))],
  [/Unknown guard "nobody"/, (squad) => removeGuard(squad, "nobody")],
  [/Unknown guard "nobody"/, (squad) => suspendGuard(squad, "nobody")],
  [/inside a wall/, (squad) => addGuard(squad, { position: centre(0, 0) })],
  [/guard id "guard-1" is used twice/, (squad) => addGuard(squad, { id: "guard-1", position })],
  [/Unknown key "iron"/, (squad) => addGuard(squad, { position, keys: ["iron"] })],
  [
    /guard: The route cannot be walked/,
    (squad) => addGuard(squad, { position, route: [position, centre(0, 0)] }),
  ],
])("%s is thrown, and the state is as it was", (message, misuse) => {
  const squad = createSquad(gridOf(HOUSE), { guards: [{ position }] });
  startSearch(squad, centre(8, 2));
  const save = saveSquad(squad);
  expect(() => misuse(squad)).toThrow(InputError);
  expect(() => misuse(squad)).toThrow(message);
  expect(saveSquad(squad)).toBe(save);
});

test.each([
  [/"sightRnage". Did you mean "sightRange"/, { sightRnage: 3 }],
  [/guards\[0\] "sped". Did you mean "speed"/, { guards: [{ position, sped: 3 }] }],
  [/skill must be a number from 0 to 1, but is 2/, { skill: 2 }],
  [/sightAngle must be .* radians, but is 90/, { sightAngle: 90 }],
  [/speed must be .* NaN/, { speed: NaN }],
  [
    /guards\[1\]\.position is \(0\.5, 0\.5\), inside a wall/,
    { guards: [{ position }, { position: centre(0, 0) }] },
  ],
  [/off the 31 × 14 map.*toCells/, { guards: [{ position: { x: 320, y: 96 } }] }],
  [/guards\[0\]\.position\.x/, { guards: [{ position: nowhere }] }],
  [/guards must be a list/, { guards: undefined }],
  [/tree must be a behavior/, { tree: () => "running" }],
])("createSquad throws %s", (message, spec) => {
  expect(() => createSquad(gridOf(HOUSE), { guards: [], ...spec })).toThrow(message);
});

test("a level passed for its grid is refused", () => {
  expect(() => createSquad({ grid: gridOf(HOUSE) }, { guards: [] })).toThrow(/level\.grid/);
});

test("changing the roster from inside a step is refused, and the squad still works after", () => {
  let fires = true;
  const squad = createSquad(gridOf(HOUSE), {
    guards: [{ position }],
    tree: action("quit", () => (fires && removeGuard(squad, "guard-1"), "running")),
  });
  expect(() => run(squad, 1)).toThrow(/removeGuard was called from inside stepSquad/);
  fires = false;
  expect(typesOf(run(squad, 3, player(centre(5, 2))))).toContain("spotted");
});

test.each([{ x: -3, y: 2 }, { x: 1e12, y: -1e12 }, centre(10, 2), centre(10, 7)])(
  "a target and a noise at %o are ordinary",
  (place) => {
    const squad = createSquad(gridOf(HOUSE), { guards: [{ position }] });
    startSearch(squad, centre(8, 2));
    run(squad, 3, { ...player(place), noises: [{ position: place, range: 12 }] });
    run(squad, 3);
    expect(beliefIn(squad, (cell) => !isBlocked(squad.grid, cell))).toBeCloseTo(1, 4);
    expect(isBlocked(squad.grid, squad.guards[0].position)).toBe(false);
  },
);

test("the game may reuse and change the objects that it passed in", () => {
  const play = (reuses) => {
    const sprite = { ...centre(8, 2) };
    const squad = createSquad(gridOf(HOUSE), { guards: [{ position }] });
    run(squad, 2, player(sprite));
    stepSquad(squad, 0.001, { noises: [{ position: sprite, range: 9 }], reports: [{ position: sprite }] });
    if (reuses) Object.assign(sprite, centre(25, 11));
    run(squad, 2);
    return saveSquad(squad);
  };
  expect(play(true)).toBe(play(false));
});

test("a listener that is no function is refused before any time passes, and null is no listener", () => {
  const squad = createSquad(gridOf(HOUSE), {
    guards: [{ position }],
  });
  squad.onTrace = [];
  expect(() => stepSquad(squad, 1)).toThrow("onTrace must be a function, but is a list.");
  squad.onTrace = null;
  stepSquad(squad, 0.5);
  expect(squad.time).toBe(0.5);
});
