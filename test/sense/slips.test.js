import * as earshot from "earshot";
import { describe, expect, test } from "vitest";
import { EVERY_NPC } from "../support/every-npc.js";
import { centre, gridOf, openRows } from "../support/maps.js";

const grid = gridOf(openRows(9, 9));
const position = centre(6, 4);
const stepWith = (kind, step) => (input) => step(EVERY_NPC[kind].create(), 0.1, input);
const [squad, crowd] = [stepWith("squad", earshot.stepSquad), stepWith("crowd", earshot.stepCrowd)];
const camera = (input, dt = 0.1, lens = earshot.createSecurityCamera({ position })) =>
  earshot.stepSecurityCamera(grid, lens, dt, { time: 0, targets: [], ...input });

/** By kind of item, every way to pass one with some more fields. */
const TAKERS = {
  target: [squad, crowd, camera].map((step) => (more) => step({ targets: [{ id: "p", position, ...more }] })),
  object: [squad, crowd].map((step) => (more) => step({ objects: [{ id: "o", position, ...more }] })),
  noise: [squad, crowd].map((step) => (more) => step({ noises: [{ position, range: 5, ...more }] })),
  "room noise": [
    (more) =>
      stepWith(
        "stalker",
        earshot.stepStalker,
      )({ noises: [{ spot: { room: "hall", x: 1 }, kind: "run", ...more }] }),
  ],
  thing: [
    (more) =>
      stepWith("companion", earshot.stepCompanion)({ things: [{ id: "b", kind: "bed", position, ...more }] }),
  ],
};

test.each([
  ["target", "tags", "tag Tags tgas atgs tagss"],
  ["target", "acts", "act Acts atcs"],
  ["target", "visibility", "visiblity visability visibilty visibiltiy"],
  ["target", "hidingPlace", "hidingplace hiding_place hiddingPlace"],
  ["object", "kind", "knid Kind kinds"],
  ["noise", "kind", "knid knd"],
  ["noise", "source", "soruce sorce"],
  ["noise", "time", "tiem Time"],
  ["room noise", "range", "rnage rang"],
  ["thing", "facts", "fact fatcs"],
  ["thing", "heardWithin", "hearWithin"],
])("in a %s, a near miss of %s is refused by name", (item, meant, slips) => {
  for (const take of TAKERS[item])
    for (const slip of slips.split(" "))
      expect(() => take({ [slip]: 1 })).toThrow(`[0] "${slip}". Did you mean "${meant}"?`);
});

test("the fields of sprites, meshes and a game's own objects are allowed", () => {
  const names = `type name tint angle rotation visible active scale state data size actor actions alpha anims body
    frame texture flipX depth x y z w uuid up parent children layers userData quaternion timer tile team stats
    rage ranged king mind wind skin bags flags ammo armor target invisibility _tags _visibility hidden force`;
  const own = { ...Object.fromEntries(names.split(/\s+/).map((name) => [name, 1])), act() {} };
  for (const take of Object.values(TAKERS).flat()) expect(() => take(own)).not.toThrow();
  for (const take of TAKERS.target) expect(() => take({ tag: "Player", tags: [], facts: {} })).not.toThrow();
});

test("a misspelt field of a route point, or a required one, is refused by name", () => {
  const patrol = (point) => () =>
    earshot.createSquad(grid, { guards: [{ position, route: [position, point] }] });
  expect(patrol({ x: 1.5, Y: 1.5 })).toThrow('route[1] "Y". Did you mean "y"?');
  expect(patrol({ x: 1.5, y: 1.5, name: "gate", z: 3 })).not.toThrow();
  expect(() => squad({ noises: [{ postion: position, range: 5 }] })).toThrow('Did you mean "position"?');
});

test("beside a valid x and y, a slip is refused, and a marker's or a sprite's own fields are not", () => {
  const patrol = (more) => () =>
    earshot.createSquad(grid, { guards: [{ position, route: [{ ...position, ...more }] }] });
  for (const slip of ["facng", "wiat", "Wait"]) expect(patrol({ [slip]: 1 })).toThrow(`route[0] "${slip}"`);
  expect(
    patrol({ wait: 1, pause: 1, actions: [], fading: true, want: 1, waist: 1, w: 1, X: 1 }),
  ).not.toThrow();
  const horde = (more) => () => earshot.createHorde(grid, { actors: { zombie: [{ ...position, ...more }] } });
  expect(horde({ headng: 1 })).toThrow('"headng". Did you mean "heading"?');
  expect(horde({ hearing: 1, healing: 1, health: 1 })).not.toThrow();
});

test("milliseconds are refused by a restored squad, and by a camera whose time is in them too", () => {
  const played = EVERY_NPC.squad.create();
  earshot.stepSquad(played, 0.1);
  const [restored, lens] = [earshot.restoreSquad(played.grid, earshot.saveSquad(played)), CAMERA.create()];
  for (const step of [() => earshot.stepSquad(restored, 16.7), (i) => camera({ time: 16.7 * i }, 16.7, lens)])
    expect(() => Array.from({ length: 10 }, (_, i) => step(i + 1))).toThrow("not milliseconds");
});

test("a three.js Vector3 is refused wherever a point is taken, and a sprite with a z is not", () => {
  const vector = Object.assign(Object.create({ isVector3: true }), { x: 6.5, y: 0, z: 4.5 });
  const takers = ["target", "object", "noise", "thing"].flatMap((item) => TAKERS[item]);
  takers.push((guard) => earshot.createSquad(grid, { guards: [guard] }));
  takers.push((goal) => earshot.findPath(grid, position, goal.position));
  for (const take of takers) {
    expect(() => take({ position: vector })).toThrow(
      /is a Vector3.* level.toCells\(v\) on a 3D level, or \{ x: v.x, y: v.z \}/,
    );
    expect(() => take({ position: { ...position, z: 0, w: 0 } })).not.toThrow();
  }
});

const CAMERA = {
  create: () => earshot.createSecurityCamera({ position }),
  step: (lens, dt) => camera({}, dt, lens),
  save: JSON.stringify,
};

describe.each(Object.entries({ ...EVERY_NPC, camera: CAMERA }))(
  "the dt of a %s",
  (_, { create, step, save }) => {
    const play = (frames, npcs = create()) => (frames.forEach((dt) => step(npcs, dt)), npcs);
    const times = (count, dt) => Array.from({ length: count }, (_, i) => dt(i));

    test("is refused if it is a date, and changes nothing", () => {
      const npcs = create();
      const before = save(npcs);
      for (const date of [1.8e9, 1.8e12, 1e300]) expect(() => step(npcs, date)).toThrow("not a timestamp");
      expect(save(npcs)).toBe(before);
    });

    test("is refused within a few frames if it is in milliseconds, or is the time so far", () => {
      for (const first of [0, 0.016, 0.2, 1, 60])
        expect(() => play([first, ...times(10, (i) => (i % 2 ? 16 : 17))])).toThrow("not milliseconds or a");
      expect(() => play([0.016, ...times(30, (i) => 3 + i / 60)])).toThrow("not milliseconds or a timestamp");
    });

    test("may be as long as a hidden tab makes it", () => {
      for (const frames of [
        [3600, 0.016, 7 * 86400],
        [...times(12, () => 1.001), ...times(12, (i) => 60 + i / 100)],
        times(12, (i) => (i % 6 ? 17 : 0.016)),
      ])
        expect(() => play(frames)).not.toThrow();
    });
  },
);
