import { readFileSync } from "node:fs";
import * as earshot from "earshot";
import { describe, expect, test } from "vitest";
import { stateOf } from "../support/engine.js";
import { DEFINITION } from "../companion/orchard.js";
import { centre, gridOf } from "../support/maps.js";
import { resave } from "../support/save-fuzzer.js";
import { player, run, typesOf } from "../support/squads.js";

const grid = gridOf(Array(5).fill("..........#...."), {
  hidingPlaces: [{ id: "locker", position: centre(6, 2) }],
});
const [POST, NEAR, FAR, HIDDEN] = [1, 6, 8, 13].map((x) => centre(x, 2));
const STILL = { speed: 0, turnSpeed: 0.01 };
const bodyAt = (position, more) => ({ objects: [{ id: "bob", kind: "body", position, ...more }] });
const createGuest = () =>
  earshot.createCrowd(grid, { ...STILL, dangers: [], bystanders: [{ position: POST, facing: 0 }] });
const createSentry = (spec) => earshot.createSquad(grid, { ...STILL, guards: [{ position: POST }], ...spec });

const KINDS = {
  squad: {
    create: () => createSentry({ forewarned: false }),
    step: earshot.stepSquad,
    reload: (squad) => earshot.restoreSquad(grid, earshot.saveSquad(squad)),
  },
  crowd: {
    create: createGuest,
    step: earshot.stepCrowd,
    reload: (crowd) => earshot.restoreCrowd(grid, earshot.saveCrowd(crowd)),
  },
  companion: {
    create: () => earshot.createCompanion(grid, { definition: DEFINITION, position: POST }),
    step: earshot.stepCompanion,
    reload: (companion) => earshot.restoreCompanion(grid, earshot.saveCompanion(companion), DEFINITION),
  },
};
const theft = (position, more) => player(position, { acts: ["stealing"], ...more });
const bed = (position, heardWithin) => ({ things: [{ id: "bed", kind: "bed", position, heardWithin }] });
const GUEST_CASES = [
  ["an act", () => theft(NEAR), player(NEAR), 1],
  ["an act by somebody who then vanishes", () => theft(NEAR), {}, 1],
  ["an act by somebody who is then out of sight", () => theft(NEAR), player(HIDDEN), 1],
  ["an act that is out of sight", () => theft(HIDDEN), player(NEAR), 0],
  ["an act out of sight, between others in it", () => theft(HIDDEN), player(NEAR, { acts: ["walking"] }), 0],
  [
    "an act in a locker",
    () => theft(NEAR, { hidingPlace: "locker" }),
    player(NEAR, { acts: ["walking"] }),
    0,
  ],
  ["a thief who is visible", () => theft(NEAR), theft(NEAR, { visibility: 0 }), 1],
  ["a thief who is in sight", () => theft(NEAR), theft(HIDDEN), 1],
  ["a thief who is out of a locker", () => theft(NEAR), theft(NEAR, { hidingPlace: "locker" }), 1],
  ["an object", () => bodyAt(NEAR), {}, 1],
  ["an object that is visible", () => bodyAt(NEAR), bodyAt(NEAR, { visibility: 0 }), 1],
  ["an object that is in sight", () => bodyAt(NEAR), bodyAt(HIDDEN), 1],
];

test.each([
  ...["squad", "crowd"].flatMap((kind) => GUEST_CASES.map((scene) => [kind, ...scene])),
  ["companion", "a thing", () => bed(NEAR), {}, 1],
  ["companion", "a call", () => bed(HIDDEN, 20), bed(HIDDEN), 1],
])("a %s takes %s alike on any one frame, and across a save", (kind, _, once, usual, count) => {
  const { create, step, reload } = KINDS[kind];
  for (const rate of [10, 30, 60, 144]) {
    for (let frame = 0; frame < 6; frame++) {
      let npcs = create();
      const events = [];
      for (let i = 0; i < frame + rate / 5; i++) {
        const input = i === frame ? once() : usual;
        events.push(...step(npcs, 1 / rate, input));
        if (i !== frame) continue;
        // A game reuses its objects.
        for (const item of Object.values(input)[0]) Object.assign(item, { position: HIDDEN }).acts?.pop();
        if (frame % 2) npcs = reload(npcs);
      }
      const reactions = typesOf(events).filter(
        (type) => type === (kind === "companion" ? "noticed" : "alerted"),
      );
      expect(reactions, `frame ${frame} at ${rate} Hz`).toHaveLength(count);
    }
  }
});

test("two acts between two ticks are both seen, once, and lineOfSight gets the game's own target", () => {
  const [seen, asked] = [[], new Set()];
  const squad = createSentry({
    suspicion: ({ acts }) => (seen.push(acts.toSorted((a, b) => a.localeCompare(b)).join()), 0),
    lineOfSight: (from, to, target) => (asked.add(target), true),
  });
  const hero = { id: "hero", position: NEAR };
  for (const acts of [["a"], ["b"], [], ["c"], ["c"], [], [], []])
    earshot.stepSquad(squad, 1 / 120, { targets: [Object.assign(hero, { acts })] });
  expect(seen).toEqual(["a,b,c", ""]);
  expect([...asked].map((target) => target === hero)).toEqual([true]);
});

test.each([0, 1 / 120])("what is done unseen in a frame of %f s changes nothing in a guard", (dt) => {
  const stateAfter = (unseen) => {
    const squad = createSentry({ suspicion: ({ acts }) => acts.length });
    run(squad, 0.1, player(HIDDEN));
    earshot.stepSquad(squad, dt, unseen);
    earshot.stepSquad(squad, dt, player(FAR, { acts: ["walking"] }));
    run(squad, 0.2, player(NEAR, { acts: ["walking"] }));
    return stateOf(squad);
  };
  for (const unseen of [
    theft(HIDDEN),
    theft(NEAR, { hidingPlace: "locker" }),
    theft(NEAR, { visibility: 0 }),
  ])
    expect(stateAfter(unseen)).toEqual(stateAfter(player(HIDDEN)));
});

describe.each([
  ["stays", [NEAR, NEAR, NEAR], 1],
  ["trembles", [NEAR, { x: NEAR.x + 0.4, y: NEAR.y }, NEAR], 1],
  ["goes and comes back", [NEAR, null, NEAR], 2],
  ["is carried out of sight and back", [NEAR, HIDDEN, NEAR], 2],
  ["moves", [NEAR, FAR, FAR], 2],
])("a body that %s", (_, places, count) => {
  const inputs = places.map((place) => (place ? bodyAt(place) : {}));

  test(`is noticed ${count} times by a guard, across saves`, () => {
    let squad = createSentry();
    const events = inputs.flatMap((input) => run((squad = KINDS.squad.reload(squad)), 0.2, input));
    expect(typesOf(events)).toEqual(Array(count).fill("noticed"));
  });

  test(`is ${count} disturbances to a bystander, and to whoever is told of them`, () => {
    const [crowd, friend] = [createGuest(), earshot.createLadder()];
    for (const input of inputs) {
      earshot.stepCrowd(crowd, 0.2, input);
      earshot.ageLadder(friend, 0.2);
      const news = [earshot.newsOf(stateOf(crowd).agents[0].knowledge.ladders[0], false)];
      earshot.climbLadder(friend, { position: POST, news }, earshot.ladderRules());
    }
    expect([crowd.bystanders[0].alert, friend.level]).toEqual(
      Array(2).fill(count === 1 ? "suspicious" : "alert"),
    );
  });
});

test("a guard knows nothing of a body that is taken and put back while it cannot see the place", () => {
  const stateAfter = (meanwhile) => {
    const squad = createSentry();
    const from = (position, input) => run(squad, 0.2, { ...input, guards: [{ id: "guard-1", position }] });
    const events = [from(POST, bodyAt(NEAR)), from(HIDDEN, meanwhile), from(POST, bodyAt(NEAR))].flat();
    expect(typesOf(events)).toEqual(["noticed"]);
    return stateOf(squad);
  };
  expect(stateAfter({})).toEqual(stateAfter(bodyAt(NEAR)));
});

test("a body noticed before a save of version 1 is old news until it moves", () => {
  const text = resave(readFileSync("test/fixtures/earshot-squad-1.json", "utf8"), ({ squad }) => {
    const [guard] = squad.guards;
    const position = createSentry().guards[0].position;
    const pose = { position, facing: 0 };
    Object.assign(guard, pose, { post: pose, before: pose, trip: null, contacts: [] });
    Object.assign(squad, { guards: [guard], doorRequests: [] });
    Object.assign(squad.knowledge, { tracks: [], noticed: [{ source: "object", id: "bob" }] });
    guard.options.speed = guard.options.turnSpeed = 0.01;
  });
  const restored = earshot.restoreSquad(grid, text, { sameLevel: true });
  expect([NEAR, FAR].map((place) => typesOf(run(restored, 0.2, bodyAt(place))))).toEqual([[], ["noticed"]]);
});
