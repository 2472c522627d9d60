// Two squads patrol side by side. In one, colleagues, doors and lamps are changed wherever the walkers cannot sense them.
import {
  action,
  canSee,
  createRandom,
  createSquad,
  distance,
  guard,
  guardTree,
  randomFloat,
  resumeGuard,
  selector,
  setDoor,
  setLight,
  stepSquad,
  suspendGuard,
} from "earshot";
import fc from "fast-check";
import { expect, test } from "vitest";
import { stateOf } from "../support/engine.js";
import { centre } from "../support/maps.js";
import { obeyDoors, TICK } from "../support/squads.js";
import { rooms } from "../world/estate.js";

/** A lamp's light, and a tick's walk, beyond the range of sight. */
const OUT_OF_REACH = 10;
const POSTS = [centre(8, 8), centre(18, 2), centre(28, 8), centre(38, 2)];
const LAMPS = [5, 15, 25, 35].map((x) => ({
  id: `lamp ${x}`,
  position: centre(x, 3),
  radius: 3,
  shouldBe: "on",
  switch: centre(x - 3, 8),
}));

/** The sentries neither see nor move, so that only the walkers sense anything. The first is already down. */
function scene(seed, sharedBelief, treeFor) {
  const scene = { grid: rooms(4, 1, { door: { shouldBe: "closed" }, lights: LAMPS }) };
  const guards = [
    { id: "roamer", position: centre(1 + (seed % 5), 2 + (seed % 7)), roams: true },
    {
      id: "walker",
      position: centre(3, 1),
      route: [centre(3, 1), { ...centre(7, 5), wait: 1, facing: 1, action: "yawn" }],
    },
    ...POSTS.map((position, i) => ({ id: `sentry ${i}`, position, sightRange: 0, speed: 0 })),
  ];
  const options = {
    sightRange: 6,
    patrolSpeed: 3,
    searchSeconds: 3,
    missingSeconds: 3,
    tree: treeFor?.(scene),
  };
  scene.squad = createSquad(scene.grid, { seed, sharedBelief, guards, ...options });
  suspendGuard(scene.squad, "sentry 0");
  setLight(scene.grid, "lamp 5", { on: false });
  setDoor(scene.grid, "west 1,0", { open: true });
  return scene;
}

function changeSecrets(plain, secret, random) {
  const eyes = stateOf(plain.squad).agents.map(({ position }) => position);
  const toss = () => randomFloat(random) < 0.5;
  const isFar = (point) => eyes.slice(0, 2).every((eye) => distance(eye, point) > OUT_OF_REACH);
  for (const { id, cells, open } of plain.grid.doors)
    setDoor(secret.grid, id, { open: isFar(cells[0]) ? toss() : open });
  for (const { id, position, on } of plain.grid.lights)
    setLight(secret.grid, id, { on: isFar(position) ? toss() : on });
  // Team-mates know by radio who is on duty, so only a colleague with a belief of its own is a secret.
  const isHidden = (post) =>
    eyes
      .slice(0, 2)
      .every((eye) => distance(eye, post) > 3 && (isFar(post) || !canSee(plain.grid, eye, post)));
  for (let i = 1; i < POSTS.length && !plain.squad.options.sharedBelief; i++)
    (isHidden(POSTS[i]) && toss() ? suspendGuard : resumeGuard)(secret.squad, `sentry ${i}`);
}

/** The first frame at which the walkers of the two squads part, or -1. */
function partsAt(seed, sharedBelief, { treeFor, seen = new Set() } = {}) {
  const random = createRandom(seed, "secrets");
  const [plain, secret] = [0, 1].map(() => scene(seed, sharedBelief, treeFor));
  for (let frame = 0; frame < 1500; frame++) {
    changeSecrets(plain, secret, random);
    const [a, b] = [plain, secret].map(({ squad, grid }) => {
      const events = stepSquad(squad, TICK).filter((event) => !event.guard.startsWith("sentry"));
      obeyDoors(grid, events);
      for (const { light } of events) if (light) setLight(grid, light, { on: true });
      for (const { type, kind } of events) seen.add(kind ?? type);
      return JSON.stringify([events, squad.guards.slice(0, 2)]);
    });
    if (a !== b) return frame;
  }
  return -1;
}

test.each([true, false])("what no patrol senses changes none of it (shared beliefs: %s)", (sharedBelief) => {
  const seen = new Set();
  fc.assert(
    fc.property(fc.nat(1000), (seed) => {
      expect(partsAt(seed, sharedBelief, { seen })).toBe(-1);
    }),
    { numRuns: 3 },
  );
  expect([...seen]).toEqual(expect.arrayContaining(["began-action", "missing", "close-door", "switch-on"]));
});

test.each([
  ["a colleague", ({ squad }) => squad.guards.at(-1).suspended],
  ["a lamp", ({ grid }) => !grid.lights.at(-1).on],
])("a guard who knows that %s is out without looking fails that test", (_, peek) => {
  const treeFor = (scene) =>
    selector(
      guard(
        "it knows",
        () => peek(scene),
        action("stand", () => "running"),
      ),
      guardTree(),
    );
  expect(partsAt(1, false, { treeFor })).toBeGreaterThan(-1);
});

test("a team-mate who is knocked out changes nothing until its post is seen", () => {
  const [plain, secret] = [0, 1].map(() => {
    const guards = [
      { position: centre(2, 5), route: [centre(2, 5), centre(36, 5)] },
      { id: "sentry", position: POSTS[3] },
    ];
    return createSquad(rooms(4, 1), { guards });
  });
  suspendGuard(secret, "sentry");
  const walkerOf = (squad) => (
    obeyDoors(squad.grid, stepSquad(squad, TICK)),
    JSON.stringify(squad.guards[0])
  );
  while (plain.time < 40 && walkerOf(plain) === walkerOf(secret));
  expect(plain.time).toBeLessThan(40);
  expect(canSee(secret.grid, secret.guards[0].position, POSTS[3])).toBe(true);
});
